// Python files on disk, as text.
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { decode, encode, type Decoded, type Iconv } from "../text/encoding.ts";
import { MOST_BYTES } from "../text/size-limit.ts";

/** `require`, since the import of a sibling file cannot wait for `import()`. */
const loadIconv = (): Iconv => require("iconv-lite") as Iconv;

export const decodeBytes = (bytes: Uint8Array): Decoded => decode(bytes, loadIconv);

/** The bytes of `text` in the encoding of `source`. */
export const encodeText = (text: string, source = text): Uint8Array => encode(text, source, loadIconv);

/** One buffer serves all files. Its last byte only tells that a file is too large. */
const buffer = Buffer.allocUnsafeSlow(MOST_BYTES + 1);

/** Throws the system's error. It waits for a pipe, so a path that the user did not name must pass `isRegularFile` first. */
export function readSource(path: string): Decoded {
  const file = openSync(path, "r");
  try {
    let size = 0;
    for (let read; (read = readSync(file, buffer, size, buffer.length - size, null)) > 0;) size += read;
    return decodeBytes(buffer.subarray(0, size));
  } finally {
    closeSync(file);
  }
}

/** True also for a link to one. */
export function isRegularFile(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
  } catch {
    return false;
  }
}

/** Such as "permission denied". */
export function describeFailure(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return (errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1]) ?? message;
}
