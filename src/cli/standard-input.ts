import { decodeBytes } from "../node/read-source.ts";
import type { Decoded } from "../text/encoding.ts";
import { MOST_BYTES } from "../text/size-limit.ts";

export const STANDARD_INPUT = "-";

/** Reads no further than is needed to tell that the input is too large. */
export async function readStandardInput(): Promise<Decoded> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MOST_BYTES) break;
  }
  return decodeBytes(Buffer.concat(chunks));
}
