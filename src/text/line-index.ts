import { countBefore, type Position, type Range, type Offsets } from "./span.ts";

/** Turns each lone CR into LF. Offsets are kept, and LF then ends every line. */
export const withoutLoneCr = (source: string): string =>
  source.includes("\r") ? source.replace(/\r(?!\n)/g, "\n") : source;

/** Stands after the last line's start. It is past every offset, and still a small integer to the engine. */
const PAST_THE_END = 2 ** 30 - 1;

/** Converts offsets to lines and columns. Lines end in LF, CRLF or CR, as in Python and LSP. */
export class LineIndex {
  private readonly starts = [0];
  private text: string | undefined;

  constructor(private readonly source: string) {}

  /** Lines are indexed only as far as they are asked for. */
  private startsPast(offset: number): number[] {
    const { starts } = this;
    const text = (this.text ??= withoutLoneCr(this.source));
    for (let last = starts[starts.length - 1]!; last <= offset; starts.push(last)) {
      last = text.indexOf("\n", last) + 1 || PAST_THE_END;
    }
    return starts;
  }

  position(offset: number): Position {
    const starts = this.startsPast(offset);
    const line = countBefore(starts, (start) => start <= offset) - 1;
    return { line, character: offset - starts[line]!, offset };
  }

  /** The text of a line, without its line break. */
  lineAt({ line, offset }: Position): string {
    const starts = this.startsPast(offset);
    return this.source.slice(starts[line], starts[line + 1]).replace(/\r?\n?$/, "");
  }

  /** The start of the line after this one, which must exist. */
  nextLine({ line, offset }: Position): Position {
    return this.position(this.startsPast(offset)[line + 1]!);
  }

  range({ start, end }: Offsets): Range {
    return { start: this.position(start), end: this.position(end) };
  }
}
