// Locates declarations with the query in declarations.scm, whether or not they ever run.
import { countBefore, spanOf, type Offsets, type Span } from "../text/span.ts";
import type { Shape } from "./grammar/grammar.ts";
import { skeletonWithNames } from "./grammar/skeleton.ts";
import { lowerTokens } from "./lower/expression.ts";
import { placeIn } from "./lower/fragment.ts";
import type { Module } from "./lower/module.ts";
import { asSyntaxError } from "./scan/errors.ts";
import type { Line } from "./scan/line.ts";
import { parenthesize, tokenize } from "./scan/tokens.ts";
import type { Expression } from "./tree/ast.ts";

export interface Declaration {
  target: Span;
  value: Span;
  isAnnotated: boolean;
  /** The lines whose blocks it stands in, outermost first. */
  enclosing: Line[];
}

/** The assignments to `name`, which is `metadata` or the name of a block, in source order. */
export function* declarationsOf(
  module: Module,
  name: string,
  isWanted?: (enclosing: Line[]) => boolean,
): Generator<Declaration> {
  const { text } = module;
  for (let at = text.indexOf(name); at >= 0;) {
    const enclosing = linesAround(module.lines, at);
    const line = enclosing.pop();
    const isInLine = line !== undefined && at < line.end;
    const isAssigned = /^\s*[=:]/.test(text.slice(at + name.length, at + name.length + 40));
    if (isInLine && isAssigned && (isWanted?.(enclosing) ?? true)) yield* declarationsIn(module, line, name, enclosing);
    at = text.indexOf(name, isInLine && isAssigned ? line.end : at + 1);
  }
}

/** The last line that starts at or before `offset`, preceded by those that it is nested in. */
export function linesAround(lines: readonly Line[], offset: number): Line[] {
  const line = lines[countBefore(lines, ({ start }) => start <= offset) - 1];
  return line ? [line, ...linesAround(line.block, offset)] : [];
}

function declarationsIn({ file, text, grammar }: Module, line: Line, name: string, enclosing: Line[]): Declaration[] {
  if (line.fault) return [];
  try {
    const tokens = tokenize(text, line);
    const span = ({ first, last }: Shape): Span => spanOf(file, tokens[first]!.start, tokens[last]!.end);
    return grammar
      .declarationsIn(skeletonWithNames(tokens))
      .filter(({ target }) => tokens[target.last]!.text === name)
      .map(({ target, value }) => ({
        target: span(target),
        value: span(value),
        isAnnotated: tokens[target.last + 1]!.text === ":",
        enclosing,
      }));
  } catch (error) {
    // The fault is reported if the line is ever parsed.
    asSyntaxError(error);
    return [];
  }
}

/** Parses a stretch of the file as one expression. */
export const expressionAt = (module: Module, span: Offsets): Expression =>
  lowerTokens(placeIn(module, module.scope), () => parenthesize(tokenize(module.text, span), span), span);
