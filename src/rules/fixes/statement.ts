// The tokens of one logical line, for fixes that must know what stands around a value.
import type { Module } from "../../syntax/lower/module.ts";
import { linesAround } from "../../syntax/query.ts";
import { isCloser, isOpener } from "../../syntax/scan/characters.ts";
import { asSyntaxError } from "../../syntax/scan/errors.ts";
import type { Line } from "../../syntax/scan/line.ts";
import { tokenize, type Token } from "../../syntax/scan/tokens.ts";
import { countBefore, type Span } from "../../text/span.ts";

export class Statement {
  readonly tokens: Token[];
  /** For each token, the index of the bracket that it stands in. */
  readonly openers: (number | undefined)[] = [];
  /** For each opening bracket, the index of the one that closes it. */
  readonly closers = new Map<number, number>();

  constructor(
    private readonly text: string,
    readonly line: Line,
  ) {
    this.tokens = tokensOf(text, line);
    const open: number[] = [];
    for (const [index, token] of this.tokens.entries()) {
      if (isCloser(token.text.charCodeAt(0))) this.closers.set(open.pop()!, index);
      this.openers.push(open.at(-1));
      if (isOpener(token.text.charCodeAt(0))) open.push(index);
    }
  }

  /** A token as it is written, or the empty string beyond the ends of the line. */
  word(index: number): string {
    const token = this.tokens[index];
    return token ? this.text.slice(token.start, token.end) : "";
  }

  /** The text of the string at `index`, if it has no prefix and no escape. */
  plainString(index: number): string | undefined {
    return /^["']([^"'\\]*)["']$/.exec(this.word(index))?.[1];
  }
}

/** Empty if the line has a syntax error. */
function tokensOf(text: string, line: Line): Token[] {
  try {
    return line.error ? [] : tokenize(text, line, false);
  } catch (error) {
    asSyntaxError(error);
    return [];
  }
}

const statements = new WeakMap<Line, Statement>();

export function statementOf({ text }: Module, line: Line): Statement {
  if (!statements.has(line)) statements.set(line, new Statement(text, line));
  return statements.get(line)!;
}

/** The tokens from `first` to `last`. */
export interface Place {
  statement: Statement;
  first: number;
  last: number;
}

/** Undefined if `span` lies in another file, or is only part of a token, as in a field of an f-string. */
export function placeOf(module: Module, span: Span): Place | undefined {
  const line = span.file === module.file ? linesAround(module.lines, span.start).at(-1) : undefined;
  if (!line) return undefined;
  const statement = statementOf(module, line);
  const first = countBefore(statement.tokens, ({ start }) => start < span.start);
  const last = countBefore(statement.tokens, ({ end }) => end < span.end);
  return statement.tokens[first]?.start === span.start ? { statement, first, last } : undefined;
}
