// Remembers which functions and tables had no syntax error, so that a keystroke need not parse them again.
import { SpanSet, type Span } from "../text/span.ts";
import type { LexicalScope } from "./lexical-scope.ts";

/** Serves one version of a file. */
export class Ledger {
  private readonly pieces = new Map<number, { key: string; at: Span }>();
  private readonly faults: Span[] = [];

  /** `earlier` is what `cleanPieces` gave for another version. */
  constructor(private readonly earlier: ReadonlySet<string> = new Set()) {}

  vouchesFor(text: string, at: Span, within: LexicalScope): boolean {
    let piece = this.pieces.get(at.start);
    // Of all that surrounds a piece, only the name of its class has a say in its syntax.
    piece ??= { key: `${within.className ?? ""} ${text.slice(at.start, at.end)}`, at };
    this.pieces.set(at.start, piece);
    return this.earlier.has(piece.key);
  }

  noteFault(at: Span): void {
    this.faults.push(at);
  }

  /** Only valid once the whole file has been parsed. */
  cleanPieces(): Set<string> {
    const faults = new SpanSet(this.faults);
    const isClean = ({ start, end }: Span): boolean => !faults.hasWithin({ start: start - 1, end: end + 1 });
    return new Set([...this.pieces.values()].filter(({ at }) => isClean(at)).map(({ key }) => key));
  }
}
