// The unified diff of a file's fixes. The edits say which lines stay, so no search for them is needed.
import type { Edit } from "../text/diagnostic.ts";
import { countBefore } from "../text/span.ts";

const CONTEXT = 3;

interface Row {
  sign: " " | "-" | "+";
  /** With its line end, if it has one. */
  text: string;
  /** How many lines of each version come before it. */
  before: number;
  after: number;
}

/** Git ends a line at LF only. */
const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

function startsOf(lines: string[]): number[] {
  const starts = [0];
  for (const line of lines) starts.push(starts.at(-1)! + line.length);
  return starts.slice(0, -1);
}

/** Where these offsets are once the edits have been made. */
function shifted(starts: number[], edits: Edit[]): number[] {
  const growth = [0];
  for (const { range, text } of edits)
    growth.push(growth.at(-1)! + text.length - (range.end.offset - range.start.offset));
  return starts.map((start) => start + growth[countBefore(edits, ({ range }) => range.end.offset <= start)]!);
}

function rowsOf(before: string, after: string, rounds: Edit[][]): Row[] {
  const [oldLines, newLines] = [linesOf(before), linesOf(after)];
  const newLineAt = new Map(startsOf(newLines).map((start, index) => [start, index]));
  const moved = rounds.reduce(shifted, startsOf(oldLines));
  const rows: Row[] = [];
  let done = 0;
  const addUpTo = (end: number, oldCount: number): void => {
    for (; done < end; done++) rows.push({ sign: "+", text: newLines[done]!, before: oldCount, after: done });
  };
  oldLines.forEach((text, index) => {
    const match = newLineAt.get(moved[index]!) ?? -1;
    if (match >= done && newLines[match] === text) {
      addUpTo(match, index);
      rows.push({ sign: " ", text, before: index, after: done++ });
    } else rows.push({ sign: "-", text, before: index, after: done });
  });
  addUpTo(newLines.length, oldLines.length);
  return rows;
}

function renderHunk(rows: Row[]): string {
  const extent = (linesBefore: number, absent: Row["sign"]): string => {
    const count = rows.filter(({ sign }) => sign !== absent).length;
    return `${count === 0 ? linesBefore : linesBefore + 1},${count}`;
  };
  const body = rows.map(
    ({ sign, text }) => sign + text + (text.endsWith("\n") ? "" : "\n\\ No newline at end of file\n"),
  );
  return `@@ -${extent(rows[0]!.before, "+")} +${extent(rows[0]!.after, "-")} @@\n${body.join("")}`;
}

/** `rounds` are the edits that turned `before` into `after`, as `fixAll` gives them. */
export function hunksOf(before: string, after: string, rounds: Edit[][]): string {
  const rows = rowsOf(before, after, rounds);
  const hunks: { start: number; end: number }[] = [];
  rows.forEach(({ sign }, index) => {
    if (sign === " ") return;
    const hunk = { start: Math.max(index - CONTEXT, 0), end: index + 1 + CONTEXT };
    const last = hunks.at(-1);
    if (last && hunk.start <= last.end) last.end = hunk.end;
    else hunks.push(hunk);
  });
  return hunks.map(({ start, end }) => renderHunk(rows.slice(start, end))).join("");
}
