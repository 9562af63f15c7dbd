import { access, constants, readFile } from "node:fs/promises";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import writeFileAtomic from "write-file-atomic";
import { printable, printableLines } from "../report/printable.ts";
import type { Decoded } from "../text/encoding.ts";

export function diffOf(file: string, before: string, after: string): string {
  const name = printable(file);
  return printableLines(
    createTwoFilesPatch(name, name, before, after, undefined, undefined, {
      context: 3,
      headerOptions: FILE_HEADERS_ONLY,
    }),
  );
}

/** Keeps the file's encoding, mode and owner, and writes through a symbolic link. */
export async function writeFixed(file: string, { text: before, encode }: Decoded, after: string): Promise<void> {
  // A rename would replace even a read-only file.
  await access(file, constants.W_OK);
  if (!(await readFile(file)).equals(encode(before))) {
    throw new Error("not fixed, since it has just been changed or its encoding does not keep every byte");
  }
  await writeFileAtomic(file, Buffer.from(encode(after)));
}
