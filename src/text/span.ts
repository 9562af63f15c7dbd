import type { SourceFile } from "./source-file.ts";

/** In UTF-16 units: `source.slice(start, end)` is the text. The scanner, which sees one text at a time, uses these. */
export interface Offsets {
  readonly start: number;
  readonly end: number;
}

/** A stretch of one file. */
export interface Span extends Offsets {
  readonly file: SourceFile;
}

/** Zero-based, in UTF-16 units. */
export interface Position {
  line: number;
  character: number;
  offset: number;
}

export interface Range {
  start: Position;
  end: Position;
}

export const offsets = (start: number, end: number): Offsets => ({ start, end });

export const between = (first: Offsets, last: Offsets): Offsets => offsets(first.start, last.end);

export const spanOf = (file: SourceFile, start: number, end: number): Span => ({ file, start, end });

export const spanIn = (file: SourceFile, { start, end }: Offsets): Span => ({ file, start, end });

export const textAt = ({ file, start, end }: Span): string => file.text.slice(start, end);

export const contains = (outer: Span, inner: Span): boolean =>
  outer.file === inner.file && outer.start <= inner.start && inner.end <= outer.end;

export const sameSpan = (a: Span, b: Span): boolean => a.file === b.file && a.start === b.start && a.end === b.end;

/** How many leading items satisfy `isBefore`, which must hold for a prefix of `items`. */
export function countBefore<T>(items: ArrayLike<T>, isBefore: (item: T) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(items[middle]!)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const keyOf = ({ file, start, end }: Span): string => `${file.path}:${start}-${end}`;
