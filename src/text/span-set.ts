import { countBefore, type Offsets } from "./span.ts";

const inOrder = (a: Offsets, b: Offsets): number => a.start - b.start || b.end - a.end;

/** Answers questions about many spans of one file in logarithmic time. */
export class SpanSet {
  private readonly spans: Offsets[];
  /** For each span, the furthest end of those up to it. */
  private readonly reach: number[];

  constructor(spans: readonly Offsets[]) {
    this.spans = spans.toSorted(inOrder);
    let furthest = -1;
    this.reach = this.spans.map(({ end }) => (furthest = Math.max(furthest, end)));
  }

  has(span: Offsets): boolean {
    const found = this.spans[countBefore(this.spans, (each) => inOrder(each, span) < 0)];
    return found !== undefined && inOrder(found, span) === 0;
  }

  /** Whether one of the spans contains `inner`. */
  covers(inner: Offsets): boolean {
    return (this.reach[countBefore(this.spans, ({ start }) => start <= inner.start) - 1] ?? -1) >= inner.end;
  }

  /** Whether one of the spans starts inside `outer`. */
  hasWithin(outer: Offsets): boolean {
    return (this.spans[countBefore(this.spans, ({ start }) => start <= outer.start)]?.start ?? Infinity) < outer.end;
  }
}
