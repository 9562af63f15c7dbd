// The encodings that a coding line may name. `tsx scripts/codecs.ts` writes the table, by asking CPython.
import table from "./codecs.json";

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

/** Only these spellings go with a byte order mark. A suffix is for Emacs, as in `utf-8-unix`. */
export const isPlainUtf8 = (name: string): boolean => /^utf[-_]8(?:$|[-_])/i.test(name);

const LATIN_1 = /^(?:latin[-_]1|iso[-_]8859[-_]1|iso[-_]latin[-_]1)(?:$|[-_])/i;
const UTF_8 = "utf_8 utf8 u8 utf utf8_ucs2 utf8_ucs4 cp65001".split(" ");

/** Finds a name as CPython does. Undefined if it knows none, or if we cannot read that encoding. */
export function codecNamed(written: string): Codec | "utf-8" | undefined {
  if (isPlainUtf8(written)) return "utf-8";
  if (LATIN_1.test(written)) return CODECS.latin_1;
  const name = written.toLowerCase().split(/[-_]+/).filter(Boolean).join("_");
  if (UTF_8.includes(name)) return "utf-8";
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
