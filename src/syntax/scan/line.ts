// The outline keeps its lines as rows of numbers. Most are never looked at, so objects are made of them on demand.
import type { Offsets } from "../../text/span.ts";
import type { PythonSyntaxError } from "./errors.ts";

/** In `rows`, each logical line has its start, its end and its depth. A row is known by the index of its start. */
const ROW_LENGTH = 3;
const END = 1;
const DEPTH = 2;

export interface Outline {
  rows: ArrayLike<number>;
  /** The rows, at any depth, that start with `class ` or `__`. */
  classAndDunderLines: number[];
  errors: PythonSyntaxError[];
  /** The rows whose strings or brackets do not close. */
  unclosed?: Map<number, PythonSyntaxError>;
}

/** A logical line, without its indentation and its last comment. */
export class Line implements Offsets {
  readonly start: number;
  readonly end: number;
  /** Set if its strings or brackets do not close. */
  readonly error: PythonSyntaxError | undefined;
  /** The end of the last line of its block, or else its own. */
  readonly blockEnd: number;
  /** The row that follows its block. */
  readonly next: number;
  private lines: Line[] | undefined;

  constructor(
    private readonly outline: Outline,
    private readonly row: number,
  ) {
    const { rows } = outline;
    const depth = rows[row + DEPTH]!;
    let next = row + ROW_LENGTH;
    while (next < rows.length && rows[next + DEPTH]! > depth) next += ROW_LENGTH;
    this.start = rows[row]!;
    this.end = rows[row + END]!;
    this.error = outline.unclosed?.get(row);
    this.blockEnd = rows[next - ROW_LENGTH + END]!;
    this.next = next;
  }

  /** The lines indented below this one. */
  get block(): readonly Line[] {
    const first = this.row + ROW_LENGTH;
    return first === this.next ? NO_LINES : (this.lines ??= linesOf(this.outline, first, this.next));
  }
}

const NO_LINES: readonly Line[] = [];

/** The outermost lines of those rows. */
export function linesOf(outline: Outline, from = 0, to = outline.rows.length): Line[] {
  const lines: Line[] = [];
  for (let row = from; row < to;) {
    const line = new Line(outline, row);
    lines.push(line);
    row = line.next;
  }
  return lines;
}
