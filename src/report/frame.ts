// A few lines of source, with a range marked below them.

import stringWidth from "fast-string-width";
import type { Colors } from "picocolors/types";
import type { LineIndex } from "../text/line-index.ts";
import type { Position, Range } from "../text/span.ts";
import { printable } from "./printable.ts";

const MOST_LINES = 4;
/** How much of a long line is shown before the mark, under it and after it. */
const [BEFORE, MARKED, AFTER] = [70, 90, 40];

const shown = (text: string): string => printable(text).replaceAll("\t", "    ").replace("\uFEFF", "");
const widthOf = (text: string): number => (/^[ -~]*$/.test(text) ? text.length : stringWidth(text));
const keepStart = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most).replace(/[\ud800-\udbff]$/, "")}…` : text;
const keepEnd = (text: string, most: number): string =>
  text.length > most ? `…${text.slice(-most).replace(/^[\udc00-\udfff]/, "")}` : text;

export interface FrameStyle {
  colors: Colors;
  paint: (text: string) => string;
  mark: string;
  gutterWidth: number;
}

export function frame(lines: LineIndex, { start, end }: Range, label: string, style: FrameStyle): string[] {
  const { colors, paint, mark, gutterWidth } = style;
  const gutter = (number = ""): string => colors.blue(`${number.padStart(gutterWidth)} |`);
  const rows: string[] = [];
  for (let at: Position = start; ;) {
    const text = lines.lineAt(at);
    const from = at === start ? start.character : text.length - text.trimStart().length;
    const to = at.line === end.line ? end.character : text.length;
    const before = shown(keepEnd(text.slice(0, from), BEFORE));
    const marked = shown(keepStart(text.slice(from, to), MARKED));
    const after = to - from > MARKED ? "" : shown(keepStart(text.slice(to), AFTER));
    const isLast = at.line === end.line || at.line - start.line + 1 === MOST_LINES;
    const marks = mark.repeat(Math.max(widthOf(marked), 1)) + (at.line < end.line && isLast ? " …" : "");
    rows.push(
      `${gutter(String(at.line + 1))} ${before}${marked}${after}`.trimEnd(),
      `${gutter()} ${" ".repeat(widthOf(before))}${paint(isLast && label ? `${marks} ${printable(label)}` : marks)}`,
    );
    if (isLast) return [gutter(), ...rows];
    at = lines.nextLine(at);
  }
}
