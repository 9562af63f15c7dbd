/** Offsets in UTF-16 units: `source.slice(start, end)` is the text. */
export interface Span {
  readonly start: number;
  readonly end: number;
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

export const spanOf = (start: number, end: number): Span => ({ start, end });

export const between = (first: Span, last: Span): Span => spanOf(first.start, last.end);

export const contains = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

export const sameSpan = (a: Span, b: Span): boolean => a.start === b.start && a.end === b.end;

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

const inOrder = (a: Span, b: Span): number => a.start - b.start || b.end - a.end;

/** Answers questions about many spans in logarithmic time. */
export class SpanSet {
  private readonly spans: Span[];
  /** For each span, the furthest end of those up to it. */
  private readonly reach: number[];

  constructor(spans: readonly Span[]) {
    this.spans = spans.toSorted(inOrder);
    let furthest = -1;
    this.reach = this.spans.map(({ end }) => (furthest = Math.max(furthest, end)));
  }

  has(span: Span): boolean {
    const found = this.spans[countBefore(this.spans, (each) => inOrder(each, span) < 0)];
    return found !== undefined && sameSpan(found, span);
  }

  /** Whether one of the spans contains `inner`. */
  covers(inner: Span): boolean {
    return (this.reach[countBefore(this.spans, ({ start }) => start <= inner.start) - 1] ?? -1) >= inner.end;
  }

  /** Whether one of the spans starts inside `outer`. */
  hasWithin(outer: Span): boolean {
    return (this.spans[countBefore(this.spans, ({ start }) => start <= outer.start)]?.start ?? Infinity) < outer.end;
  }
}

export const keyOf = ({ start, end }: Span): string => `${start}-${end}`;
