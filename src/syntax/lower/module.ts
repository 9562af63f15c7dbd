import { MOST_BYTES, TOO_LARGE } from "../../text/size-limit.ts";
import type { SourceFile } from "../../text/source-file.ts";
import { offsets, type Offsets } from "../../text/span.ts";
import type { Grammar } from "../grammar/grammar.ts";
import { ParseBudget } from "../scan/budget.ts";
import { LimitExceeded, type PythonSyntaxError } from "../scan/errors.ts";
import type { FeatureName } from "../scan/features.ts";
import { Line, linesOf } from "../scan/line.ts";
import { outline } from "../scan/outline.ts";
import type { Comprehension, FormattedString, Import, Suite } from "../tree/ast.ts";
import { LexicalScope } from "../tree/lexical-scope.ts";
import { importsAnnotations } from "./annotations.ts";
import { suiteOf } from "./blocks.ts";
import { contextIn } from "./fragment.ts";
import type { ValidityCache } from "./validity-cache.ts";

/** One Python file: outlined at once, and parsed piece by piece as the pieces are asked for. */
export class Module {
  readonly text: string;
  readonly lines: readonly Line[];
  /** The lines, at any depth, that start with `class ` or `__`. */
  readonly classAndDunderLines: Line[];
  readonly scope = new LexicalScope("module");
  readonly body: Suite;
  readonly budget = new ParseBudget();
  /** The f-strings and comprehensions parsed so far. */
  readonly computed: (FormattedString | Comprehension)[] = [];
  /** The first use so far of each feature that some version of Python lacks. */
  readonly features = new Map<FeatureName, Offsets>();
  readonly futureImports: Import[] = [];
  /** The pieces that were put off. */
  readonly deferred: { at: Offsets; scope: LexicalScope; parse: () => unknown }[] = [];
  /** The earliest error so far. Those after it are mostly its echoes. */
  syntaxError: PythonSyntaxError | undefined;
  /** Set by `parseWholeFile`, so that it does its work once. */
  isWhole = false;
  /** For each name of a type parameter, the definitions in which it is visible. */
  typeParameters: Map<string, Offsets[]> | undefined;
  /** How deep the expression being lowered is. */
  nesting = 0;

  constructor(
    readonly grammar: Grammar,
    readonly file: SourceFile,
    /** Whether tables and the headers of functions wait until they are needed, as bodies always do. */
    readonly isLazy: boolean,
    readonly validityCache?: ValidityCache,
  ) {
    if (file.text.length > MOST_BYTES) throw new LimitExceeded(TOO_LARGE, offsets(0, 0));
    this.text = file.text;
    const outlined = outline(this.text);
    this.lines = linesOf(outlined);
    this.classAndDunderLines = outlined.classAndDunderLines.map((row) => new Line(outlined, row));
    this.body = suiteOf(contextIn(this, this.scope), this.lines, offsets(0, this.text.length));
    for (const error of outlined.errors) this.record(error);
  }

  /** @deprecated Use `classAndDunderLines`. */
  get landmarks(): Line[] {
    return this.classAndDunderLines;
  }

  /** Whether the file has `from __future__ import annotations`. */
  get postponesAnnotations(): boolean {
    this.body.statements();
    return this.futureImports.some(importsAnnotations);
  }

  defer<T>(at: Offsets, scope: LexicalScope, parse: () => T): () => T {
    let parsed: T | undefined;
    const once = (): T => (parsed ??= parse());
    this.deferred.push({ at, scope, parse: once });
    return once;
  }

  noteFeature(name: FeatureName, at: Offsets): void {
    // The cache knows nothing of versions, so it must not vouch for this code.
    this.validityCache?.noteError(at);
    if (at.start < (this.features.get(name)?.start ?? Infinity)) this.features.set(name, offsets(at.start, at.end));
  }

  record(error: PythonSyntaxError): PythonSyntaxError {
    this.validityCache?.noteError(error.at);
    if (!this.syntaxError || error.at.start < this.syntaxError.at.start) this.syntaxError = error;
    this.budget.countSyntaxError(this.syntaxError);
    return error;
  }
}
