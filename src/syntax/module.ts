import { withoutLoneCr } from "../text/line-index.ts";
import { MOST_BYTES, TOO_LARGE } from "../text/size-limit.ts";
import type { Span } from "../text/span.ts";
import { Allowance } from "./allowance.ts";
import type { Comprehension, FormattedString, Import, Suite } from "./ast.ts";
import { suiteOf } from "./blocks.ts";
import { LimitExceeded, type SyntaxFault } from "./fault.ts";
import type { Grammar } from "./grammar.ts";
import type { Ledger } from "./ledger.ts";
import { LexicalScope } from "./lexical-scope.ts";
import { Line, linesOf } from "./line.ts";
import { outline } from "./outline.ts";
import { placeIn } from "./phrase.ts";
import type { Survey } from "./survey.ts";

/** One Python file: outlined at once, and parsed piece by piece as the pieces are asked for. */
export class Module {
  /** The source, with LF for each lone CR. */
  readonly text: string;
  readonly lines: readonly Line[];
  readonly landmarks: Line[];
  readonly scope = new LexicalScope("module");
  readonly body: Suite;
  readonly allowance = new Allowance();
  /** The f-strings and comprehensions parsed so far. */
  readonly computed: (FormattedString | Comprehension)[] = [];
  readonly futureImports: Import[] = [];
  /** The pieces that were put off. */
  readonly deferred: { at: Span; scope: LexicalScope; parse: () => unknown }[] = [];
  /** The earliest fault so far. Those after it are mostly its echoes. */
  fault: SyntaxFault | undefined;
  /** Set by `parseWholeFile`, so that it does its work once. */
  isWhole = false;
  /** For each name of a type parameter, the definitions in which it is visible. */
  typeParameters: Map<string, Span[]> | undefined;
  /** How deep the expression being lowered is. */
  nesting = 0;

  constructor(
    readonly grammar: Grammar,
    source: string,
    /** Whether tables and the headers of functions wait until they are needed, as bodies always do. */
    readonly isLazy: boolean,
    readonly ledger?: Ledger,
    /** Of this very source, if one has been made. */
    readonly survey?: Survey,
  ) {
    if (source.length > MOST_BYTES) throw new LimitExceeded(TOO_LARGE.message, TOO_LARGE.at);
    this.text = withoutLoneCr(source);
    const outlined = survey?.outline ?? outline(this.text);
    this.lines = linesOf(outlined);
    this.landmarks = outlined.landmarks.map((row) => new Line(outlined, row));
    this.body = suiteOf(placeIn(this, this.scope), this.lines);
    for (const fault of outlined.faults) this.record(fault);
  }

  defer<T>(at: Span, scope: LexicalScope, parse: () => T): () => T {
    let parsed: T | undefined;
    const once = (): T => (parsed ??= parse());
    this.deferred.push({ at, scope, parse: once });
    return once;
  }

  record(fault: SyntaxFault): SyntaxFault {
    this.ledger?.noteFault(fault.at);
    if (!this.fault || fault.at.start < this.fault.at.start) this.fault = fault;
    this.allowance.countFault(this.fault);
    return fault;
  }
}
