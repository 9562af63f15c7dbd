import { SpanSet } from "../../text/span-set.ts";
// Remembers which functions and tables had no syntax error, so that a keystroke need not parse them again.
import type { Offsets } from "../../text/span.ts";
import type { LexicalScope } from "../tree/lexical-scope.ts";

/** Serves one version of a file. */
export class ValidityCache {
  private readonly pieces = new Map<number, { key: string; at: Offsets }>();
  private readonly errors: Offsets[] = [];

  /** `earlier` is what `cleanPieces` gave for another version. */
  constructor(private readonly earlier: ReadonlySet<string> = new Set()) {}

  vouchesFor(text: string, at: Offsets, within: LexicalScope): boolean {
    let piece = this.pieces.get(at.start);
    // Of all that surrounds a piece, only the name of its class has a say in its syntax.
    piece ??= { key: `${within.className ?? ""} ${text.slice(at.start, at.end)}`, at };
    this.pieces.set(at.start, piece);
    return this.earlier.has(piece.key);
  }

  noteError(at: Offsets): void {
    this.errors.push(at);
  }

  /** Only valid once the whole file has been parsed. */
  cleanPieces(): Set<string> {
    const errors = new SpanSet(this.errors);
    const isClean = ({ start, end }: Offsets): boolean => !errors.hasWithin({ start: start - 1, end: end + 1 });
    return new Set([...this.pieces.values()].filter(({ at }) => isClean(at)).map(({ key }) => key));
  }
}
