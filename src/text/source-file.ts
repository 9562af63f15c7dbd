import { LineIndex, withoutLoneCr } from "./line-index.ts";

/** One version of one file. */
export class SourceFile {
  /** The source, with LF for each lone CR. */
  readonly text: string;
  readonly lines: LineIndex;

  constructor(
    source: string,
    /** Empty if the caller gave no name. */
    readonly path = "",
  ) {
    this.text = withoutLoneCr(source);
    this.lines = new LineIndex(this.text);
  }
}
