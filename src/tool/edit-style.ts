// Tells the style of a file from the text at and around one display.
import { declaredEncoding } from "../text/coding-line.ts";
import { spanOf, textAt, type Span } from "../text/span.ts";
import type { Display } from "./edit-display.ts";
import { DEFAULT_STYLE, type Style } from "./edit-literal.ts";

/** No line that people read is longer, and a search to the start of one that is would make many fixes quadratic. */
const LONGEST_LINE = 1000;

/** The text between the start of the line and `span`. */
export function textBefore({ file, start }: Span): string {
  const before = file.text.slice(Math.max(0, start - LONGEST_LINE), start);
  return before.slice(before.lastIndexOf("\n") + 1);
}

export const indentAt = (span: Span): string => /^[ \t]*/.exec(textBefore(span))![0];

export const startsLine = (span: Span): boolean => /^[ \t]*$/.test(textBefore(span));

const textBetween = (first: Span, second: Span): string => textAt(spanOf(first.file, first.end, second.start));

export const areOnOneLine = (first: Span, second: Span): boolean => !textBetween(first, second).includes("\n");

/** The style of a place that is in no display. */
export function styleAt(span: Span): Style {
  const head = span.file.text.slice(0, 2 * LONGEST_LINE);
  const before = textBefore(span);
  const quote = /["']/.exec(textAt(span)) ?? /["']/.exec(before);
  return {
    ...DEFAULT_STYLE,
    quote: quote?.[0] === "'" ? "'" : '"',
    step: before.startsWith("\t") ? "\t" : DEFAULT_STYLE.step,
    newline: /\r?\n/.exec(head)?.[0] ?? DEFAULT_STYLE.newline,
    isAsciiOnly: !/^utf[-_]?8/i.test(declaredEncoding(head)?.name ?? "utf-8"),
  };
}

export function styleOf({ kind, opener, entries, firstString }: Display): Style {
  const style = styleAt(firstString ?? opener);
  const [first, second] = entries;
  if (!first) return style;
  if (kind === "braces" && first.key && textBetween(first.key, first.value) === ":") style.colon = ":";
  if (second && textBetween(first.at, second.at) === ",") style.comma = ",";
  if (startsLine(first.at)) {
    style.hasTrailingComma = entries.at(-1)!.comma !== undefined;
    style.step = indentAt(first.at).slice(indentAt(opener).length) || style.step;
  }
  return style;
}
