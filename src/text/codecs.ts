// The encodings that a coding line may name. `node scripts/codecs.ts` writes the table, by asking CPython.
import table from "./codecs.json";
import { isUtf8, normalized } from "./coding-line.ts";

export interface Codec {
  /** iconv-lite's name for it. */
  library: string;
  /** CPython's other names for it, with spaces between them. */
  aliases: string;
  /** The codes that CPython refuses or reads as another character, such as "81 8d-90 a145". */
  differences: string;
}

export const CODECS: Record<string, Codec> = table;

/** Without it, iconv-lite writes `?` for some characters that it can read. */
export const ENCODE_OPTIONS = { encodeLegacyChars: true };

const LATIN_1 = /^(?:latin[-_]1|iso[-_]8859[-_]1|iso[-_]latin[-_]1)(?:$|[-_])/i;

/** Finds a name as CPython does. Undefined if it knows none, or if we cannot read that encoding. */
export function codecNamed(written: string): Codec | "utf-8" | undefined {
  if (isUtf8(written)) return "utf-8";
  if (LATIN_1.test(written)) return CODECS.latin_1;
  const name = normalized(written);
  const isMeant = (alias: string): boolean => alias === name || alias === name.replaceAll(".", "_");
  const byAlias = Object.values(CODECS).find(({ aliases }) => aliases !== "" && aliases.split(" ").some(isMeant));
  return byAlias ?? (Object.hasOwn(CODECS, name) ? CODECS[name] : undefined);
}

/** The bytes of one character as a number. */
export const codeOf = (bytes: Uint8Array): number => bytes.reduce((code, byte) => code * 256 + byte, 0);

/** Tells whether CPython reads the bytes of one character as iconv-lite does. */
export function agreementWithPython({ differences }: Codec): (bytes: Uint8Array) => boolean {
  const ranges = (differences.match(/\S+/g) ?? []).map((range) => range.split("-").map((code) => parseInt(code, 16)));
  return (bytes) => {
    const code = codeOf(bytes);
    return !ranges.some((range) => range[0]! <= code && code <= range.at(-1)!);
  };
}
