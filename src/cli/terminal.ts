// Results go to standard output, and everything else to standard error.
import { fstatSync } from "node:fs";
import { printable } from "../report/printable.ts";

export const EXIT = { errorsFound: 1, couldNotRun: 2 };

const BUFFER_SIZE = 64 * 1024;
const BAR_WIDTH = 30;
const QUIET_START_MS = 700;

/** Bytes, since joining the texts would take longer than encoding them. */
const pending: Uint8Array[] = [];
let pendingSize = 0;
let isOutputClosed = false;
let hasBar = false;

function raiseStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

export const noteErrors = (): void => raiseStatus(EXIT.errorsFound);

export const hasFailed = (): boolean => process.exitCode === EXIT.couldNotRun;

/** A stream that is closed must not end the run: its fixes, its other stream and its exit status still count. */
export function tolerateErrors(stream: NodeJS.WriteStream): void {
  if (stream.listenerCount("error", ignoreError) === 0) stream.on("error", ignoreError);
}

function write(
  stream: NodeJS.WriteStream,
  data: string | Uint8Array,
): Promise<NodeJS.ErrnoException | null | undefined> {
  tolerateErrors(stream);
  return new Promise((resolve) => stream.write(data, resolve));
}

function ignoreError(): void {}

export function explain(text: string): void {
  clearProgress();
  void write(process.stderr, text);
}

/** Says that something could not be done. */
export function reportFailure(message: string): void {
  explain(`agentmeta: ${printable(message)}\n`);
  raiseStatus(EXIT.couldNotRun);
}

/** Despite its usual type, `isTTY` is absent from a pipe, and picocolors would then decide by itself. */
export function hasColor({ isTTY = false }: { isTTY?: boolean }): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : TERM !== "dumb" && isTTY;
}

export function outputKind(): "terminal" | "file" | "pipe" {
  if (process.stdout.isTTY) return "terminal";
  return fstatSync(process.stdout.fd).isFile() ? "file" : "pipe";
}

function hold(data: string | Uint8Array): void {
  if (data.length === 0 || isOutputClosed) return;
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  pending.push(bytes);
  pendingSize += bytes.length;
}

/** The last call must be followed by `flush`. */
export async function print(data: string | Uint8Array): Promise<void> {
  hold(data);
  if (process.stdout.isTTY || pendingSize >= BUFFER_SIZE) await flush();
}

/** Waits while the reader is slower than we are, so that output does not pile up in memory. */
export async function flush(): Promise<void> {
  if (pendingSize === 0) return;
  clearProgress();
  pendingSize = 0;
  const error = await write(process.stdout, Buffer.concat(pending.splice(0)));
  if (!error) return;
  isOutputClosed = true;
  // A reader such as `head` may simply have seen enough.
  if (error.code !== "EPIPE" && error.code !== "ECONNRESET") reportFailure(`cannot write the output: ${error.message}`);
}

/** Prints a JSON array whose items arrive one by one, as `toJsonItem` gives them. */
export class ArrayPrinter {
  count = 0;

  add(item: string): Promise<void> {
    hold(this.count++ === 0 ? "[\n" : ",\n");
    return print(item);
  }

  close(): Promise<void> {
    hold(this.count === 0 ? "[]\n" : "\n]\n");
    return flush();
  }
}

export function showProgress(done: number, total: number): void {
  if (process.uptime() * 1000 < QUIET_START_MS || !process.stderr.isTTY || process.env.TERM === "dumb") return;
  const filled = Math.round((BAR_WIDTH * done) / total);
  void write(process.stderr, `\r${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${done}/${total} files`);
  hasBar = true;
}

export function clearProgress(): void {
  if (hasBar) void write(process.stderr, "\r\u001b[K");
  hasBar = false;
}
