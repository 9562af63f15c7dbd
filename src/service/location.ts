import { rangeOf } from "../text/diagnostic.ts";
import type { SourceFile } from "../text/source-file.ts";
import type { Range, Span } from "../text/span.ts";

/** `file` is set if the range lies in another file than the inspected one. It is a path as `readFile` was given it. */
export interface Location {
  range: Range;
  file?: string;
}

export const locationOf = (span: Span, inspected: SourceFile): Location =>
  span.file === inspected ? { range: rangeOf(span) } : { range: rangeOf(span), file: span.file.path };
