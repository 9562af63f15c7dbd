// Decodes strings and numbers from their source text.
import { quote } from "../../text/diagnostic.ts";
import { offsets, type Offsets, type Span } from "../../text/span.ts";
import { PythonSyntaxError } from "../scan/errors.ts";
import type { Expression } from "../tree/ast.ts";

const ESCAPE = /\\(?:[0-7]{1,3}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|N\{[\w -]+\}|\r\n|[^])|\r\n/g;

const SINGLE_ESCAPES: Record<string, string> = {
  "\n": "",
  "\r": "",
  "\\": "\\",
  "'": "'",
  '"': '"',
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};

/** Decodes the pieces of one string expression, and notes what a JavaScript string cannot tell. */
export class StringDecoder {
  /** `\N{...}` needs Unicode's table of names, which is not shipped. */
  hasNamedEscape = false;
  /** Python counts `\ud83c\udf0a` as two characters, JavaScript as one. */
  hasSurrogateEscape = false;

  constructor(private readonly text: string) {}

  decode(start: number, end: number, prefix: string): string {
    const body = this.text.slice(start, end);
    const isBytes = prefix.includes("b");
    if (isBytes && /\P{ASCII}/u.test(body)) {
      throw new PythonSyntaxError("A bytes literal may hold only ASCII characters.", offsets(start, end));
    }
    if (!body.includes("\\") || prefix.includes("r")) return body.includes("\r") ? body.replaceAll("\r\n", "\n") : body;
    return body.replace(ESCAPE, (escape, offset: number) => {
      if (escape === "\r\n") return "\n";
      return isBytes && /^\\[uUN]/.test(escape) ? escape : this.unescape(escape, start + offset);
    });
  }

  private unescape(escape: string, at: number): string {
    const letter = escape[1]!;
    if (letter >= "0" && letter <= "7") return String.fromCharCode(parseInt(escape.slice(1), 8));
    if (!"xuUN".includes(letter)) return SINGLE_ESCAPES[letter] ?? escape;
    if (letter === "N" && escape.length > 2) {
      this.hasNamedEscape = true;
      return escape;
    }
    const code = parseInt(escape.slice(2), 16);
    if (Number.isNaN(code) || code > 0x10ffff) throw badEscape(escape, offsets(at, at + escape.length));
    if (code >= 0xd800 && code <= 0xdfff) this.hasSurrogateEscape = true;
    return String.fromCodePoint(code);
  }
}

/** The only escapes that can be wrong. */
export const FALLIBLE_ESCAPE = /\\[xuUN]/;

export function checkEscapes(text: string, { start, end }: Offsets, prefix: string): void {
  if (FALLIBLE_ESCAPE.test(text.slice(start, end))) new StringDecoder(text).decode(start, end, prefix);
}

const badEscape = (escape: string, at: Offsets): PythonSyntaxError =>
  new PythonSyntaxError(
    `${quote(escape)} is not a valid escape. For a backslash, write \`\\\\\` or put \`r\` before the string.`,
    at,
    { fix: { title: "Double the backslash", safe: false, edits: [{ at, text: `\\${escape}` }] } },
  );

const MOST_DECIMAL_DIGITS = 4300;

export function checkNumber(written: string, at: Offsets): void {
  const isSuspect = written.length > MOST_DECIMAL_DIGITS || (written.length > 1 && written.startsWith("0"));
  if (!isSuspect || /[^\d_]/.test(written)) return;
  const digits = written.replaceAll("_", "");
  if (/^0+[1-9]/.test(digits)) throw new PythonSyntaxError("An integer may not start with a zero.", at);
  if (digits.length > MOST_DECIMAL_DIGITS) {
    throw new PythonSyntaxError(`Python allows at most ${MOST_DECIMAL_DIGITS} digits in an integer.`, at);
  }
}

export function decodeNumber(written: string, at: Span): Expression {
  checkNumber(written, at);
  const { file, start, end } = at;
  const digits = written.includes("_") ? written.replaceAll("_", "") : written;
  if (!/^0[xob]/i.test(digits)) {
    if (/j$/i.test(digits)) return { kind: "opaque", file, start, end, what: "complex" };
    if (/[.e]/i.test(digits)) return { kind: "float", file, start, end, value: Number(digits) };
  }
  return { kind: "int", file, start, end, value: BigInt(digits) };
}
