import { offsets, type Offsets } from "./span.ts";

/** PEP 263: a comment on the first line, or on the second after a blank line or another comment. */
const CODING_LINE = /^\uFEFF?(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)/;

/** The encoding that a file names, as written. */
export function declaredEncoding(text: string): { name: string; at: Offsets } | undefined {
  const [line, name] = CODING_LINE.exec(text) ?? [];
  return line && name ? { name, at: offsets(line.length - name.length, line.length) } : undefined;
}
