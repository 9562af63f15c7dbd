import { createReadStream, readFileSync, statSync } from "node:fs";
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

export async function readSource(path: string): Promise<Decoded> {
  if (path === STANDARD_INPUT) return decodeSource(await readStream(process.stdin));
  const status = statSync(path);
  return decodeSource(status.isFile() && status.size <= MOST_BYTES ? readFileSync(path) : await readStream(createReadStream(path)));
}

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
