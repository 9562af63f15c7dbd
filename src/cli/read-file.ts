import { closeSync, openSync, readSync, statSync } from "node:fs";
import type { Readable } from "node:stream";
import { getSystemErrorMap } from "node:util";
import { decodeSource, type Decoded } from "../text/encoding.ts";
import { MOST_BYTES } from "../text/size-limit.ts";

export const STANDARD_INPUT = "-";

/** Reads no further than is needed to tell that the input is too large. */
async function readStream(stream: Readable): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    if ((size += chunk.length) > MOST_BYTES) break;
  }
  return Buffer.concat(chunks);
}

/** One buffer serves all files, which spares the system an allocation for each. */
const buffer = Buffer.allocUnsafeSlow(MOST_BYTES + 1);

/** The bytes are valid until the next call. */
function readFile(path: string): Uint8Array {
  const file = openSync(path, "r");
  try {
    let size = 0;
    for (let read; (read = readSync(file, buffer, size, buffer.length - size, null)) > 0;) size += read;
    return buffer.subarray(0, size);
  } finally {
    closeSync(file);
  }
}

export const readSource = async (path: string): Promise<Decoded> =>
  decodeSource(path === STANDARD_INPUT ? await readStream(process.stdin) : readFile(path));

/** Zero if the file cannot be read, which is reported when its turn comes. */
export function sizeOf(path: string): number {
  try {
    return statSync(path).size;
  } catch {
    return 0;
  }
}

/** Such as "permission denied". */
export function describeFailure(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return (errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1]) ?? message;
}
