// Runs a tree-sitter query on one logical line. A search of the text picks the lines, so that the rest is not parsed.
import { countBefore, spanOf, type Span } from "../text/span.ts";
import { spell } from "./grammar/skeleton.ts";
import type { Module } from "./lower/module.ts";
import { tokenizeTable } from "./scan/deferral.ts";
import { asSyntaxError } from "./scan/errors.ts";
import type { Line } from "./scan/line.ts";
import { tokenizeLine, type Token } from "./scan/tokens.ts";

/** The captures of one match, by their names in the query. */
export type Captures = Partial<Record<string, Span>>;

export interface FoundLine {
  line: Line;
  /** The lines whose blocks it stands in, outermost first. */
  enclosing: Line[];
}

/** The last line that starts at or before `offset`, preceded by those that it is nested in. */
export function linesAround(lines: readonly Line[], offset: number): Line[] {
  const line = lines[countBefore(lines, ({ start }) => start <= offset) - 1];
  return line ? [line, ...linesAround(line.block, offset)] : [];
}

/** Each logical line in which `pattern` matches at a wanted offset, once and in source order. */
export function* linesMatching(
  { text, lines }: Module,
  pattern: RegExp,
  isWanted?: (offset: number) => boolean,
): Generator<FoundLine> {
  const search = new RegExp(pattern, "g");
  for (let match; (match = search.exec(text));) {
    if (isWanted && !isWanted(match.index)) continue;
    const enclosing = linesAround(lines, match.index);
    const line = enclosing.pop();
    if (!line || match.index >= line.end) continue;
    search.lastIndex = line.end;
    yield { line, enclosing };
  }
}

const ONE_WORD_STRING = /^[rfu]*("""|'''|"|')(\w+)\1$/i;

/**
 * A query is compiled when it first runs. It sees the skeleton of a line, with a space between any two tokens. Only
 * the names and strings that stand in quotes in the query are spelled out; any other operand is the identifier `a`.
 */
export class LineQuery {
  private readonly words: Set<string>;

  constructor(
    private readonly source: string,
    /** If false, a display is one operand, so a syntax error in it does not hide the line. */
    private readonly looksInBrackets: boolean,
  ) {
    const quoted = source.replaceAll(/;.*/g, "").match(/"[^"]*"/g) ?? [];
    this.words = new Set(quoted.join("").match(/\w+/g));
  }

  /** Gives nothing for a line that does not parse. */
  run({ file, text, grammar }: Module, { line, enclosing }: FoundLine): Captures[] {
    if (line.error) return [];
    const reveal = (token: Token): string | undefined => this.spellingOf(text, token);
    const unfold = (token: Token): Token[] => {
      const inner = token.kind === "string" ? undefined : token.inner?.flatMap(unfold);
      return inner?.some(reveal) ? inner : [token];
    };
    try {
      const header = enclosing.at(-1);
      const inMatch = header !== undefined && text.startsWith("match", header.start);
      const tokens = this.looksInBrackets
        ? tokenizeLine(text, line, inMatch).flatMap(unfold)
        : (tokenizeTable(text, line) ?? tokenizeLine(text, line, inMatch));
      // The text search may have matched inside a long string.
      if (this.words.size > 0 && !tokens.some(reveal)) return [];
      return grammar.query(this.source, spell(tokens, reveal)).map((match) => {
        const captures: Captures = {};
        for (const { name, first, last } of match)
          captures[name] = spanOf(file, tokens[first]!.start, tokens[last]!.end);
        return captures;
      });
    } catch (error) {
      // It is reported if the line is ever lowered.
      asSyntaxError(error);
      return [];
    }
  }

  private spellingOf(text: string, token: Token): string | undefined {
    if (token.kind === "name") return this.words.has(token.text) ? token.text : undefined;
    const word = token.kind === "string" ? ONE_WORD_STRING.exec(text.slice(token.start, token.end))?.[2] : undefined;
    return word !== undefined && this.words.has(word) ? `"${word}"` : undefined;
  }
}
