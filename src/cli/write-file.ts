import { accessSync, constants, statSync, truncateSync, writeFileSync } from "node:fs";
import { decodeBytes, encodeText, readSource } from "../node/read-source.ts";
import { nextTurn } from "./schedule.ts";

const WRITABLE_BY_ANYONE = 0o222;

/** Keeps the file's encoding, mode, owner and links. Call it inside `deferringSignals`. */
export async function replaceText(file: string, before: string, after: string): Promise<void> {
  const status = statSync(file);
  // A rename would replace even a read-only file.
  if ((status.mode & WRITABLE_BY_ANYONE) === 0) throw new Error("it is read-only");
  accessSync(file, constants.W_OK);
  const bytes = Buffer.from(encodeText(after));
  if (decodeBytes(bytes).text !== after) throw new Error("its encoding lacks a character that a fix needs");
  const { default: writeFileAtomic } = await import("write-file-atomic");
  if (readSource(file).text !== before) throw new Error("it has changed since it was read");
  if (status.nlink === 1) return writeFileAtomic.sync(file, bytes);

  // A rename would part the file from its other names.
  try {
    overwrite(file, bytes);
  } catch (error) {
    overwrite(file, encodeText(before));
    throw error;
  }
}

/** It does not empty the file first, so that the old text still has room if the disk is full. */
function overwrite(file: string, bytes: Uint8Array): void {
  writeFileSync(file, bytes, { flag: "r+" });
  truncateSync(file, bytes.length);
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Lets Ctrl-C end the process only between synchronous steps, so that it leaves no temporary or half-written file. */
export async function deferringSignals(work: () => Promise<void>): Promise<void> {
  const stopListening = (): void => SIGNALS.forEach((signal) => process.off(signal, onSignal));
  function onSignal(signal: NodeJS.Signals): void {
    stopListening();
    process.kill(process.pid, signal);
  }
  for (const signal of SIGNALS) process.on(signal, onSignal);
  try {
    await work();
  } finally {
    await nextTurn();
    stopListening();
  }
}
