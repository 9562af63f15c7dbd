import { countBefore, type Position, type Range, type Span } from "./span.ts";

/** Turns each lone CR into LF. Offsets are kept, and LF then ends every line. */
export const withoutLoneCr = (source: string): string =>
  source.includes("\r") ? source.replace(/\r(?!\n)/g, "\n") : source;

/** Converts offsets to lines and columns. Lines end in LF, CRLF or CR, as in Python and LSP. */
export class LineIndex {
  private readonly lineStarts = [0];
  private text: string | undefined;

  constructor(private readonly source: string) {}

  position(offset: number): Position {
    const { lineStarts } = this;
    // Lines are indexed only as far as they are asked for.
    const text = (this.text ??= withoutLoneCr(this.source));
    for (let last = lineStarts[lineStarts.length - 1]!; last <= offset;) {
      last = text.indexOf("\n", last) + 1 || Infinity;
      lineStarts.push(last);
    }
    const line = countBefore(lineStarts, (start) => start <= offset) - 1;
    return { line, character: offset - lineStarts[line]!, offset };
  }

  /** The text of a line, without its line break. */
  lineAt({ line, offset }: Position): string {
    this.position(offset);
    return this.source.slice(this.lineStarts[line], this.lineStarts[line + 1]).replace(/\r?\n?$/, "");
  }

  /** The start of the line after this one, which must exist. */
  nextLine({ line }: Position): Position {
    return this.position(this.lineStarts[line + 1]!);
  }

  range({ start, end }: Span): Range {
    return { start: this.position(start), end: this.position(end) };
  }
}
