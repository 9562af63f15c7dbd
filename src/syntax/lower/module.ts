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
import { suiteOf, type LazySuite } from "./blocks.ts";
import { contextIn } from "./fragment.ts";

/** A table, or a `def` with its header, that is lowered when first asked for. */
export interface Deferred {
  kind: "table" | "function";
  at: Offsets;
  scope: LexicalScope;
  parse: () => unknown;
  isLowered: boolean;
}

/** One Python file. It is outlined at once, and each part of it is parsed when it is asked for. */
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
  /** Every block whose header has been lowered. */
  readonly suites: LazySuite[] = [];
  readonly deferred: Deferred[] = [];
  hasStarImport = false;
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
    /** If false, `parseWholeFile` builds the tree of every line. The results are the same. */
    readonly isLazy: boolean,
  ) {
    if (file.text.length > MOST_BYTES) throw new LimitExceeded(TOO_LARGE, offsets(0, 0));
    this.text = file.text;
    const outlined = outline(this.text);
    this.lines = linesOf(outlined);
    this.classAndDunderLines = outlined.classAndDunderLines.map((row) => new Line(outlined, row));
    this.body = suiteOf(contextIn(this, this.scope), this.lines, offsets(0, this.text.length));
    for (const error of outlined.errors) this.record(error);
  }

  /** Whether the file has `from __future__ import annotations`. */
  get postponesAnnotations(): boolean {
    this.body.statements();
    return this.futureImports.some(importsAnnotations);
  }

  defer<T>(kind: Deferred["kind"], at: Offsets, scope: LexicalScope, lower: () => T): () => T {
    let lowered: T | undefined;
    const parse = (): T => {
      code.isLowered = true;
      return (lowered ??= lower());
    };
    const code: Deferred = { kind, at, scope, parse, isLowered: false };
    this.deferred.push(code);
    return parse;
  }

  noteFeature(name: FeatureName, at: Offsets): void {
    if (at.start < (this.features.get(name)?.start ?? Infinity)) this.features.set(name, offsets(at.start, at.end));
  }

  record(error: PythonSyntaxError): PythonSyntaxError {
    if (!this.syntaxError || error.at.start < this.syntaxError.at.start) this.syntaxError = error;
    this.budget.countSyntaxError(this.syntaxError);
    return error;
  }
}
