import { MOST_BYTES, TOO_LARGE } from "../text/encoding.ts";
import { withoutLoneCr } from "../text/line-index.ts";
import type { Comprehension, FormattedString, Import, Suite } from "./ast.ts";
import { suiteOf } from "./blocks.ts";
import { LimitExceeded, type SyntaxFault } from "./fault.ts";
import type { Grammar } from "./grammar.ts";
import { LexicalScope } from "./lexical-scope.ts";
import { outline, type Line } from "./outline.ts";
import { placeIn } from "./phrase.ts";

/** One Python file: outlined at once, and parsed piece by piece as the pieces are asked for. */
export class Module {
  /** The source, with LF for each lone CR. */
  readonly text: string;
  readonly lines: Line[];
  readonly landmarks: Line[];
  readonly scope = new LexicalScope("module");
  readonly body: Suite;
  /** The f-strings and comprehensions parsed so far. */
  readonly computed: (FormattedString | Comprehension)[] = [];
  readonly futureImports: Import[] = [];
  /** Each parses a piece that was put off. */
  readonly deferred: (() => unknown)[] = [];
  /** The earliest fault so far. Those after it are mostly its echoes. */
  fault: SyntaxFault | undefined;
  /** The tree does not show where these names are bound. */
  typeParameters: Set<string> | undefined;
  /** How deep the expression being lowered is. */
  nesting = 0;

  constructor(
    readonly grammar: Grammar,
    source: string,
    /** Whether tables and the headers of functions wait until they are needed, as bodies always do. */
    readonly isLazy: boolean,
  ) {
    if (source.length > MOST_BYTES) throw new LimitExceeded(TOO_LARGE.message, TOO_LARGE.at);
    this.text = withoutLoneCr(source);
    const { lines, landmarks, faults } = outline(this.text);
    this.lines = lines;
    this.landmarks = landmarks;
    this.body = suiteOf(placeIn(this, this.scope), lines);
    for (const fault of faults) this.record(fault);
  }

  defer<T>(parse: () => T): () => T {
    let parsed: T | undefined;
    const once = (): T => (parsed ??= parse());
    this.deferred.push(once);
    return once;
  }

  record(fault: SyntaxFault): SyntaxFault {
    if (!this.fault || fault.at.start < this.fault.at.start) this.fault = fault;
    return fault;
  }
}
