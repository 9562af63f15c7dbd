// Results go to standard output, and everything else to standard error.
import { once } from "node:events";
import { isatty } from "node:tty";
import { printable } from "../report/printable.ts";

export const EXIT = { errorsFound: 1, couldNotRun: 2 };

const BUFFER_SIZE = 64 * 1024;
const BAR_WIDTH = 30;
const QUIET_START_MS = 700;

/** Bytes, since joining the texts would take longer than encoding them. */
const pending: Buffer[] = [];
let pendingSize = 0;
let hasBar = false;

function raiseStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

export const noteErrors = (): void => raiseStatus(EXIT.errorsFound);

export function explain(text: string): void {
  clearProgress();
  process.stderr.write(text);
}

/** Says that something could not be done. */
export function complain(message: string): void {
  explain(`agentmeta: ${printable(message)}\n`);
  raiseStatus(EXIT.couldNotRun);
}

export function hasColor(stream: { fd: number }): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : TERM !== "dumb" && isatty(stream.fd);
}

function onOutputError(error: NodeJS.ErrnoException): never {
  // A reader such as `head` has seen enough.
  if (error.code === "EPIPE") process.exit(0);
  complain(`cannot write the output: ${error.message}`);
  process.exit(EXIT.couldNotRun);
}

function hold(text: string): void {
  if (text === "") return;
  const bytes = Buffer.from(text);
  pending.push(bytes);
  pendingSize += bytes.length;
}

/** Waits while the reader is slower than we are, so that output does not pile up in memory. */
export async function print(text: string, isLast = false): Promise<void> {
  const { stdout } = process;
  hold(text);
  if (pendingSize === 0 || (!isLast && !stdout.isTTY && pendingSize < BUFFER_SIZE)) return;
  clearProgress();
  if (stdout.listenerCount("error", onOutputError) === 0) stdout.on("error", onOutputError);
  const hasRoom = stdout.write(Buffer.concat(pending.splice(0)));
  pendingSize = 0;
  if (!hasRoom) await once(stdout, "drain");
}

/** Prints a JSON array whose items arrive one by one, as `toJsonItem` gives them. */
export class ArrayPrinter {
  private count = 0;

  add(item: string): Promise<void> {
    hold(this.count++ === 0 ? "[\n" : ",\n");
    return print(item);
  }

  close(): Promise<void> {
    return print(this.count === 0 ? "[]\n" : "\n]\n", true);
  }
}

export function showProgress(done: number, total: number): void {
  if (!process.stderr.isTTY || process.env.TERM === "dumb" || performance.now() < QUIET_START_MS) return;
  const filled = Math.round((BAR_WIDTH * done) / total);
  process.stderr.write(`\r${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${done}/${total} files`);
  hasBar = true;
}

export function clearProgress(): void {
  if (hasBar) process.stderr.write("\r\u001b[K");
  hasBar = false;
}
