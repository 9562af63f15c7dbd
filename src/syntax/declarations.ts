// Locates declarations with the query in declarations.scm, whether or not they ever run.
import { textAt, type Offsets, type Span } from "../text/span.ts";
import declarationsQuery from "./grammar/declarations.scm?raw";
import { lowerTokens } from "./lower/expression.ts";
import { contextIn } from "./lower/fragment.ts";
import type { Module } from "./lower/module.ts";
import { LineQuery, linesMatching } from "./query.ts";
import type { Line } from "./scan/line.ts";
import { parenthesize, tokenize } from "./scan/tokens.ts";
import type { Expression } from "./tree/ast.ts";
import { LexicalScope } from "./tree/lexical-scope.ts";

export interface Declaration {
  target: Span;
  value: Span;
  isAnnotated: boolean;
  /** The lines whose blocks it stands in, outermost first. */
  enclosing: Line[];
}

const DECLARATIONS = new LineQuery(declarationsQuery, false);
const BEFORE_VALUE = /[\s\\]*[=:]/;

/** The assignments to `name`, which is `metadata` or the name of a block, in source order. */
export function* declarationsOf(
  module: Module,
  name: string,
  isWanted?: (enclosing: Line[]) => boolean,
): Generator<Declaration> {
  for (const found of linesMatching(module, new RegExp(name + BEFORE_VALUE.source))) {
    const { enclosing } = found;
    if (isWanted && !isWanted(enclosing)) continue;
    for (const { target, value, annotation } of DECLARATIONS.run(module, found)) {
      if (!textAt(target!).endsWith(name)) continue;
      yield { target: target!, value: value!, isAnnotated: annotation !== undefined, enclosing };
    }
  }
}

/** Parses a stretch of the file as one expression. Its scope is its own, so that the file's learns nothing from it. */
export const expressionAt = (module: Module, span: Offsets): Expression =>
  lowerTokens(
    contextIn(module, new LexicalScope("module")),
    () => parenthesize(tokenize(module.text, span), span),
    span,
  );
