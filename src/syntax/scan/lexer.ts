// Steps through the words of a stretch of code, one at a time.
import type { Offsets } from "../../text/span.ts";
import {
  codeAt,
  COLON,
  COMMA,
  DOT,
  endOfMatch,
  EQUALS,
  isCloser,
  isDigit,
  isOpener,
  isQuote,
  isWordPart,
  skipTrivia,
} from "./characters.ts";
import { endOfNumber } from "./numbers.ts";
import { strayCharacter } from "./stray-character.ts";
import { endOfString, prefixOf } from "./strings.ts";
import { codeOf, KEYWORDS } from "./symbols.ts";

/** A `symbol` is a keyword or punctuation. */
export type WordKind = "name" | "constant" | "number" | "string" | "symbol";

interface ReservedWord {
  kind: WordKind;
  text: string;
  code: number;
}

const RESERVED_WORDS: ReservedWord[] = [
  ...KEYWORDS.map((text) => ({ kind: "symbol" as const, text, code: codeOf(text) })),
  ...["True", "False", "None"].map((text) => ({ kind: "constant" as const, text, code: 0 })),
];

/** To look a name up by its text, V8 would first enter it in its table of strings, which costs more than lexing it. */
const signatureOf = (initial: number, length: number): number => length * 0x10000 + initial;
const RESERVED_BY_SIGNATURE = Map.groupBy(RESERVED_WORDS, ({ text }) => signatureOf(codeAt(text, 0), text.length));

const OPERATOR = /\.\.\.|->|[:!]=|(?:\*\*|\/\/|<<|>>|[-+*/%&|^@<>=])=?|[~:.;]/y;
const NOT_IN_A_NAME = /^[^\p{XID_Start}_]|\P{XID_Continue}/u;

/** Its fields describe the current word. */
export class Lexer implements Offsets {
  kind: WordKind = "symbol";
  /** Empty for a string. */
  text = "";
  /** Meaningful only for a symbol. */
  code = 0;
  start: number;
  /** Set it to read on from another place. */
  end: number;
  private readonly limit: number;

  constructor(
    private readonly source: string,
    { start, end }: Offsets,
  ) {
    this.start = this.end = start;
    this.limit = end;
  }

  /** Moves to the next word, if there is one. Throws a `PythonSyntaxError` if it is none of Python's. */
  next(): boolean {
    const { source } = this;
    const start = (this.start = skipTrivia(source, this.end, this.limit));
    if (start >= this.limit) return false;
    const code = codeAt(source, start);
    if (isQuote(code)) this.takeString(start);
    else if (isDigit(code) || (code === DOT && isDigit(codeAt(source, start + 1)))) {
      this.take("number", endOfNumber(source, start));
    } else if (isWordPart(code)) this.takeWord();
    else if (this.standsAlone(code)) {
      this.kind = "symbol";
      this.text = source[start]!;
      this.code = code;
      this.end = start + 1;
    } else this.takeOperator();
    return true;
  }

  private take(kind: WordKind, end: number): void {
    this.kind = kind;
    this.text = this.source.slice(this.start, end);
    this.end = end;
  }

  private takeString(quoteAt: number): void {
    this.kind = "string";
    this.text = "";
    this.end = endOfString(this.source, quoteAt);
  }

  private takeWord(): void {
    const { source, start, limit } = this;
    let end = start;
    let allBits = 0;
    for (let code; end < limit && isWordPart((code = codeAt(source, end))); end++) allBits |= code;
    if (end < limit && isQuote(codeAt(source, end)) && prefixOf(source, end) !== "") return this.takeString(end);
    this.take("name", end);
    const candidates = RESERVED_BY_SIGNATURE.get(signatureOf(codeAt(source, start), end - start));
    const reserved = candidates?.find(({ text }) => text === this.text);
    if (reserved) {
      this.kind = reserved.kind;
      this.text = reserved.text;
      this.code = reserved.code;
    } else if (allBits > 127) {
      const stray = NOT_IN_A_NAME.exec(this.text);
      if (stray) throw strayCharacter(source, start + stray.index);
      this.text = this.text.normalize("NFKC");
    }
  }

  /** The commonest punctuation needs no pattern. */
  private standsAlone(code: number): boolean {
    if (code === COMMA || isOpener(code) || isCloser(code)) return true;
    const next = codeAt(this.source, this.start + 1);
    return code === DOT ? next !== DOT : (code === COLON || code === EQUALS) && next !== EQUALS;
  }

  private takeOperator(): void {
    const end = endOfMatch(OPERATOR, this.source, this.start);
    if (end === this.start) throw strayCharacter(this.source, end);
    this.take("symbol", end);
    this.code = codeOf(this.text);
  }
}
