import { offsets, type Offsets } from "./span.ts";

/** PEP 263: a comment on the first line, or on the second after a blank line or another comment. */
const CODING_LINE = /^\uFEFF?(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)/;

/** The encoding that a file names, as written. */
export function declaredEncoding(text: string): { name: string; at: Offsets } | undefined {
  const [line, name] = CODING_LINE.exec(text) ?? [];
  return line && name ? { name, at: offsets(line.length - name.length, line.length) } : undefined;
}

/** The form in which CPython looks a name up. */
export const normalized = (name: string): string => name.toLowerCase().split(/[-_]+/).filter(Boolean).join("_");

/** Only these spellings go with a byte order mark. A suffix is for Emacs, as in `utf-8-unix`. */
export const isPlainUtf8 = (name: string): boolean => /^utf[-_]8(?:$|[-_])/i.test(name);

export const isUtf8 = (name: string): boolean =>
  isPlainUtf8(name) || /^(?:utf_8|utf8|u8|utf|utf8_ucs[24]|cp65001)$/.test(normalized(name));
