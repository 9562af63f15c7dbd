// Splits one logical line into words, so that tree-sitter can be given its shape alone.
import { offsets, type Offsets } from "../../text/span.ts";
import { MOST_BRACKETS } from "./brackets.ts";
import { MOST_TOKENS } from "./budget.ts";
import { isCloser, isOpener, OPEN_BRACE, OPEN_BRACKET } from "./characters.ts";
import { nestedTooDeeply, tooMany } from "./errors.ts";
import { Lexer, type WordKind } from "./lexer.ts";

export interface Token extends Offsets {
  /** A `group` is a whole display, `arguments` a call's parentheses, and an `alias` the name after `type`. */
  kind: WordKind | "group" | "arguments" | "table" | "alias";
  /** Empty for strings and for what has brackets. */
  text: string;
  /** A group's tokens with its brackets, or the pieces of adjacent strings if there are several. */
  inner: Token[] | undefined;
}

/** In lines that start with these, a name and parentheses need not be a call. */
const HEADS_WITHOUT_CALLS = new Set(["def", "class", "async", "match"]);
const LONGEST_FLAT_ARGUMENTS = 3;

export const token = (kind: Token["kind"], text: string, start: number, end: number, inner?: Token[]): Token => ({
  kind,
  text,
  start,
  end,
  inner,
});

export const isSymbol = (candidate: Token | undefined, text: string): boolean =>
  candidate?.kind === "symbol" && candidate.text === text;

/** Makes one expression of tokens that may hold commas. The parentheses take no room. */
export const parenthesize = (tokens: Token[], { start, end }: Offsets): Token[] => [
  token("symbol", "(", start, start),
  ...tokens,
  token("symbol", ")", end, end),
];

/**
 * Adjacent strings become one token. So does each list, `{...}` and longer list of arguments: they mean the same
 * wherever they stand, and short skeletons recur more often. So does a parenthesis after a leading `*`, which the
 * grammar would refuse. `folds: false` keeps brackets flat.
 */
export const tokenize = (text: string, at: Offsets, folds = true): Token[] =>
  new Tokenizer(new Lexer(text, at), folds).read([], 0);

/** The tokens of a logical line, with `match` and `case` as keywords where they are such. */
export function tokenizeLine(text: string, line: Offsets, inMatch: boolean): Token[] {
  const isCase = inMatch && /^case\b/.test(text.slice(line.start, line.start + 5));
  // In a pattern or after `except*`, brackets do not mean what they would alone.
  const tokens = tokenize(text, line, !isCase && !text.startsWith("except", line.start));
  const head = tokens[0]!;
  if (isCase || (head.text === "match" && isSymbol(tokens.at(-1), ":"))) head.kind = "symbol";
  return tokens;
}

class Tokenizer {
  private count = 0;

  constructor(
    private readonly lexer: Lexer,
    private readonly folds: boolean,
  ) {}

  /** Adds to `tokens` up to the end or, inside a group, up to the bracket that closes it. */
  read(tokens: Token[], groupDepth: number): Token[] {
    const { lexer } = this;
    let depth = 0;
    while (lexer.next()) {
      const { kind, text, start, end } = lexer;
      if (++this.count > MOST_TOKENS) throw tooMany("tokens", MOST_TOKENS, offsets(start, start + 1));
      const word = token(kind, text, start, end);
      const code = kind === "symbol" ? lexer.code : 0;
      if (kind === "string") addString(tokens, word);
      else if (isOpener(code)) {
        if (groupDepth + depth >= MOST_BRACKETS) throw nestedTooDeeply("brackets", MOST_BRACKETS, word);
        const folded = this.folds ? foldedKind(tokens, code) : undefined;
        if (folded) {
          const inner = this.read([word], groupDepth + depth + 1);
          if (folded === "arguments" && inner.length <= LONGEST_FLAT_ARGUMENTS) tokens.push(...inner);
          else tokens.push(token(folded, "", start, lexer.end, inner));
        } else {
          tokens.push(word);
          depth++;
        }
      } else {
        tokens.push(word);
        if (isCloser(code) && depth-- === 0 && groupDepth > 0) break;
      }
    }
    return tokens;
  }
}

function addString(tokens: Token[], piece: Token): void {
  const previous = tokens.length > 0 ? tokens[tokens.length - 1]! : undefined;
  if (previous?.kind === "string") {
    const pieces = previous.inner ?? [previous];
    pieces.push(piece);
    tokens[tokens.length - 1] = token("string", "", previous.start, piece.end, pieces);
  } else tokens.push(piece);
}

/** Whether an operand can end with this token. */
export const endsOperand = ({ kind, text }: Token): boolean =>
  kind !== "symbol" || text === "..." || isCloser(text.charCodeAt(0));

const followsOperand = (tokens: Token[], index: number): boolean => index > 0 && endsOperand(tokens[index - 1]!);

/** What the bracket that comes next is folded into, if anything. */
function foldedKind(tokens: Token[], opener: number): "group" | "arguments" | undefined {
  const { length } = tokens;
  if (opener === OPEN_BRACE) return "group";
  if (opener === OPEN_BRACKET) return followsOperand(tokens, length) ? undefined : "group";
  if (followsOperand(tokens, length)) return HEADS_WITHOUT_CALLS.has(tokens[0]!.text) ? undefined : "arguments";
  return length > 0 && isSymbol(tokens[length - 1], "*") && !followsOperand(tokens, length - 1) ? "group" : undefined;
}
