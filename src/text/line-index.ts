import { countBefore, type Position, type Range, type Span } from "./span.ts";

/** Turns each lone CR into LF. Offsets are kept, and LF then ends every line. */
export const withoutLoneCr = (source: string): string =>
  source.includes("\r") ? source.replace(/\r(?!\n)/g, "\n") : source;

/** Lines end in LF, CRLF or CR, as in Python and LSP. */
export function lineStartsOf(source: string): number[] {
  const text = withoutLoneCr(source);
  const starts = [0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  return starts;
}

/** Converts offsets to lines and columns. */
export class LineIndex {
  constructor(
    private readonly source: string,
    private knownStarts?: ArrayLike<number>,
  ) {}

  private get starts(): ArrayLike<number> {
    return (this.knownStarts ??= lineStartsOf(this.source));
  }

  position(offset: number): Position {
    // A file that is too large is refused at its start, and must not be indexed for that.
    const starts = offset === 0 ? [0] : this.starts;
    const line = countBefore(starts, (start) => start <= offset) - 1;
    return { line, character: offset - starts[line]!, offset };
  }

  /** The text of a line, without its line break. */
  lineAt({ line }: Position): string {
    return this.source.slice(this.starts[line], this.starts[line + 1]).replace(/\r?\n?$/, "");
  }

  /** The start of the line after this one, which must exist. */
  nextLine({ line }: Position): Position {
    return this.position(this.starts[line + 1]!);
  }

  range({ start, end }: Span): Range {
    return { start: this.position(start), end: this.position(end) };
  }
}
