// Splits one logical line into words, so that tree-sitter can be given its shape alone.
import { offsets, type Offsets } from "../../text/span.ts";
import { MOST_BRACKETS } from "./brackets.ts";
import { MOST_TOKENS } from "./budget.ts";
import {
  DOT,
  endOfMatch,
  isCloser,
  isDigit,
  isOpener,
  isQuote,
  isWordPart,
  OPEN_BRACE,
  OPEN_BRACKET,
  skipTrivia,
} from "./characters.ts";
import { nestedTooDeeply, tooMany } from "./errors.ts";
import { endOfNumber } from "./numbers.ts";
import { strayCharacter } from "./stray-character.ts";
import { endOfString, prefixOf } from "./strings.ts";

export interface Token extends Offsets {
  /** A `symbol` is a keyword or punctuation. A `group` is a whole display, and `arguments` a call's parentheses. An `alias` is the name after `type`. */
  kind: "name" | "alias" | "constant" | "number" | "string" | "symbol" | "group" | "arguments" | "table";
  /** Empty for strings and for what has brackets. */
  text: string;
  /** A group's tokens with its brackets, or the pieces of adjacent strings if there are several. */
  inner: Token[] | undefined;
}

const KEYWORDS = `and as assert async await break class continue def del elif else except finally for from global
  if import in is lambda nonlocal not or pass raise return try while with yield`.split(/\s+/);

const WORD_KINDS = new Map<string, Token["kind"]>([
  ...KEYWORDS.map((word) => [word, "symbol"] as const),
  ...["True", "False", "None"].map((word) => [word, "constant"] as const),
]);

/** In lines that start with these, a name and parentheses need not be a call. */
const HEADS_WITHOUT_CALLS = new Set(["def", "class", "async", "match"]);
const LONGEST_FLAT_ARGUMENTS = 3;

const OPERATOR = /\.\.\.|->|[:!]=|(?:\*\*|\/\/|<<|>>|[-+*/%&|^@<>=])=?|[~:.;]/y;
const NOT_IN_A_NAME = /^[^\p{XID_Start}_]|\P{XID_Continue}/u;

export const token = (kind: Token["kind"], text: string, start: number, end: number, inner?: Token[]): Token => ({
  kind,
  text,
  start,
  end,
  inner,
});

export const isSymbol = (candidate: Token | undefined, text: string): boolean =>
  candidate?.text === text && candidate.kind === "symbol";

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
export const tokenize = (text: string, { start, end }: Offsets, folds = true): Token[] =>
  new Tokenizer(text, start, end, folds).read(0);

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
    private readonly text: string,
    private at: number,
    private readonly end: number,
    private readonly folds: boolean,
  ) {}

  /** Reads to the end or, inside a group, to the bracket that closes it. */
  read(groupDepth: number): Token[] {
    const { text, end } = this;
    const tokens: Token[] = [];
    let depth = 0;
    while ((this.at = skipTrivia(text, this.at, end)) < end) {
      const start = this.at;
      const code = text.charCodeAt(start);
      if (++this.count > MOST_TOKENS) throw tooMany("tokens", MOST_TOKENS, offsets(start, start + 1));
      if (isQuote(code)) this.readString(tokens, start);
      else if (isDigit(code) || (code === DOT && isDigit(text.charCodeAt(start + 1)))) {
        tokens.push(this.take("number", endOfNumber(text, start)));
      } else if (isWordPart(code)) this.readWord(tokens);
      else if (isOpener(code)) {
        const isOwnOpener = groupDepth > 0 && tokens.length === 0;
        if (!isOwnOpener && groupDepth + depth >= MOST_BRACKETS)
          throw nestedTooDeeply("brackets", MOST_BRACKETS, offsets(start, end));
        const kind = this.folds && !isOwnOpener ? foldedKind(tokens, code) : undefined;
        if (kind) {
          const inner = this.read(groupDepth + depth + 1);
          if (kind === "arguments" && inner.length <= LONGEST_FLAT_ARGUMENTS) tokens.push(...inner);
          else tokens.push(token(kind, "", start, this.at, inner));
        } else {
          tokens.push(this.take("symbol", start + 1));
          if (!isOwnOpener) depth++;
        }
      } else if (isCloser(code)) {
        tokens.push(this.take("symbol", start + 1));
        if (depth-- === 0 && groupDepth > 0) break;
      } else tokens.push(this.take("symbol", this.endOfOperator()));
    }
    return tokens;
  }

  private take(kind: Token["kind"], end: number): Token {
    const start = this.at;
    this.at = end;
    return token(kind, this.text.slice(start, end), start, end);
  }

  private readString(tokens: Token[], quoteAt: number): void {
    const piece = token("string", "", this.at, endOfString(this.text, quoteAt));
    this.at = piece.end;
    const previous = tokens.length > 0 ? tokens[tokens.length - 1]! : undefined;
    if (previous?.kind === "string") {
      const pieces = previous.inner ?? [previous];
      pieces.push(piece);
      tokens[tokens.length - 1] = token("string", "", previous.start, piece.end, pieces);
    } else tokens.push(piece);
  }

  private readWord(tokens: Token[]): void {
    const { text, at: start } = this;
    let end = start;
    let allBits = 0;
    for (let code; end < this.end && isWordPart((code = text.charCodeAt(end))); end++) allBits |= code;
    if (end < this.end && isQuote(text.charCodeAt(end)) && prefixOf(text, end) !== "") {
      this.readString(tokens, end);
      return;
    }
    const word = this.take("name", end);
    if (allBits <= 127) word.kind = WORD_KINDS.get(word.text) ?? "name";
    else {
      const stray = NOT_IN_A_NAME.exec(word.text);
      if (stray) throw strayCharacter(text, start + stray.index);
      word.text = word.text.normalize("NFKC");
    }
    tokens.push(word);
  }

  private endOfOperator(): number {
    const { text, at } = this;
    const first = text[at];
    const second = text[at + 1];
    if (first === "," || (first === "." && second !== ".") || ((first === ":" || first === "=") && second !== "="))
      return at + 1;
    const end = endOfMatch(OPERATOR, text, at);
    if (end === at) throw strayCharacter(text, at);
    return end;
  }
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
