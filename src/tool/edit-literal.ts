// Writes JSON values as Python literals.
import { isJsonObject, type Json } from "./json.ts";

export interface Style {
  quote: '"' | "'";
  /** Between a key and its value, and between entries on one line, with any space. */
  colon: string;
  comma: string;
  hasTrailingComma: boolean;
  /** One level of indentation. */
  step: string;
  newline: string;
  /** For a file whose encoding may not hold other characters. */
  isAsciiOnly: boolean;
}

export const DEFAULT_STYLE: Style = {
  quote: '"',
  colon: ": ",
  comma: ", ",
  hasTrailingComma: true,
  step: "    ",
  newline: "\n",
  isAsciiOnly: false,
};

/** The usual limit of Python's formatters. */
const WIDTH = 88;

const SHORT_ESCAPES: Record<string, string> = { "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t" };

function escape(character: string): string {
  const code = character.codePointAt(0)!;
  const [prefix, digits] = code > 0xffff ? ["\\U", 8] : ["\\u", 4];
  return SHORT_ESCAPES[character] ?? prefix + code.toString(16).padStart(digits, "0");
}

function stringLiteral(text: string, style: Style): string {
  const other = style.quote === '"' ? "'" : '"';
  const quote = text.includes(style.quote) && !text.includes(other) ? other : style.quote;
  const escaped = text.replace(style.isAsciiOnly ? /\\|[^ -~]/gu : /[\\\p{C}\p{Zl}\p{Zp}]/gu, escape);
  return quote + escaped.replaceAll(quote, `\\${quote}`) + quote;
}

/** The value on one line. */
export function pythonLiteral(value: Json, style = DEFAULT_STYLE): string {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "number") return String(value);
  if (typeof value === "string") return stringLiteral(value, style);
  const entries = entriesOf(value, style).map(([head, item]) => head + pythonLiteral(item, style));
  return bracketed(value, entries.join(style.comma));
}

/** The value with a line for each entry, for a place whose own line starts with `indent`. */
export function expandedLiteral(value: Json, style: Style, indent: string): string {
  const inner = indent + style.step;
  const lines = entriesOf(value, style).map(([head, item]) => {
    const flat = inner + head + pythonLiteral(item, style);
    return style.newline + (fitsOnLine(flat) ? flat : inner + head + expandedLiteral(item, style, inner));
  });
  if (lines.length === 0) return pythonLiteral(value, style);
  return bracketed(value, lines.join(",") + (style.hasTrailingComma ? "," : "") + style.newline + indent);
}

export const fitsOnLine = (line: string): boolean => line.length < WIDTH;

/** Each value that `value` holds, after the text that leads up to it. */
function entriesOf(value: Json, style: Style): [head: string, item: Json][] {
  if (Array.isArray(value)) return value.map((item) => ["", item]);
  if (!isJsonObject(value)) return [];
  return Object.entries(value).map(([key, item]) => [stringLiteral(key, style) + style.colon, item]);
}

const bracketed = (value: Json, inner: string): string => (Array.isArray(value) ? `[${inner}]` : `{${inner}}`);
