// Judges one line by its shape. So that shapes are short and recur, each call, display and item between brackets
// is judged first, and then stands as a literal in what is around it: `x = f(a + 1, [b])` is valid because
// `n0 + 0`, `[ 0 ]`, `n0 ( 0 , 0 )` and `n0 = 0` are.
import type { Offsets } from "../../text/span.ts";
import { checkEscapes, checkNumber, FALLIBLE_ESCAPE } from "../lower/literals.ts";
import type { Module } from "../lower/module.ts";
import type { ParseBudget } from "../scan/budget.ts";
import {
  CLOSE_BRACKET,
  CLOSE_PARENTHESIS,
  COLON,
  COMMA,
  DOT,
  EQUALS,
  isCloser,
  isOpener,
  isQuote,
  OPEN_PARENTHESIS,
} from "../scan/characters.ts";
import { Lexer } from "../scan/lexer.ts";
import { hasFields, openingOf, segmentsOf, type Segment } from "../scan/strings.ts";
import { codeOf } from "../scan/symbols.ts";
import type { LexicalScope } from "../tree/lexical-scope.ts";
import { ATTRIBUTE, LITERAL, NAME, shapeOf, type Shape } from "./shapes.ts";

/** A longer shape is unlikely to recur. */
const MOST_WORDS = 300;
/** Code may be read again for each bracket around it. */
const MOST_DEPTH = 20;

const [FOR, LAMBDA, WALRUS, AWAIT, SEMICOLON, ELLIPSIS] = ["for", "lambda", ":=", "await", ";", "..."].map(codeOf);

const endsOperand = (word: number): boolean => word >= NAME || word === ATTRIBUTE || word === LITERAL || isCloser(word);

/** A bracket that is open, or the line itself. */
interface Level {
  outer: Level | undefined;
  depth: number;
  /** The index of the first word in it. */
  first: number;
  /** That of the operand which it ends: the callee of a call, or else the bracket itself. */
  operand: number;
  /** That of its current item, or of the item's part after a `:` or `=`. */
  item: number;
  /** If false, no literal takes the place of anything in it. */
  reduces: boolean;
  /** How things stood at its start, so that it can be read again. */
  offset: number;
  reads: number;
  binds: number;
}

export class LineSkimmer {
  /** Only the first `length` count. */
  private readonly words: number[] = [];
  private length = 0;
  /** The text of each word that is a name. */
  private readonly names: string[] = [];
  /** The names of the shape that is being judged, by their numbers. */
  private readonly numbered: string[] = [];
  /** The names that the line binds. Those that it reads go straight to the scope, and are taken back on a doubt. */
  private binds: string[] = [];
  private level!: Level;
  /** Where the latest operand starts. */
  private operand = 0;
  private mayBeAnnotation = false;
  private isDoubtful = false;
  private line!: Offsets;
  private scope!: LexicalScope;
  private readonly hasEscapes: boolean;
  private readonly doubt = (): void => void (this.isDoubtful = true);

  constructor(
    private readonly module: Module,
    private readonly budget: ParseBudget,
  ) {
    this.hasEscapes = FALLIBLE_ESCAPE.test(module.text);
  }

  /** If the line is valid, enters its names in `scope` and gives its shape. Throws if one of its words is not. */
  skim(line: Offsets, scope: LexicalScope): Shape | undefined {
    this.line = line;
    this.scope = scope;
    // Brackets that hold targets, as in `for a, (b, c) in d`, cannot stand as a literal.
    const shape = this.attempt(true) ?? this.attempt(false);
    if (!shape) return undefined;
    for (const name of this.binds) scope.bound.add(name);
    return shape;
  }

  private attempt(reduces: boolean): Shape | undefined {
    this.length = 0;
    const reads = this.scope.skimmedReads.length;
    this.binds = [];
    this.isDoubtful = this.mayBeAnnotation = false;
    const offset = this.line.start;
    this.level = { outer: undefined, depth: 0, first: 0, operand: 0, item: 0, reduces, offset, reads, binds: 0 };
    this.addCode(this.line);
    const shape = this.isDoubtful ? undefined : this.judge(0, false);
    if (!shape) this.scope.skimmedReads.length = reads;
    return shape;
  }

  private add(word: number): void {
    this.words[this.length++] = word;
  }

  private get lastWord(): number {
    return this.length > 0 ? this.words[this.length - 1]! : 0;
  }

  private addCode(at: Offsets): void {
    const lexer = new Lexer(this.module.text, at);
    let followsString = false;
    while (!this.isDoubtful && lexer.next()) {
      const { kind } = lexer;
      if (kind === "symbol") this.addSymbol(lexer);
      else if (kind === "name") this.addName(lexer.text);
      else {
        if (kind !== "string" || !followsString) this.addOperand(LITERAL);
        if (kind === "string") this.addFieldsOf(lexer);
        else if (kind === "number") checkNumber(lexer.text, lexer);
      }
      followsString = kind === "string";
    }
  }

  private addOperand(word: number): void {
    this.operand = this.length;
    this.add(word);
  }

  private addName(name: string): void {
    // These are the only names whose spelling Python's compiler looks at.
    if (name === "__debug__" || name === "__future__") this.isDoubtful = true;
    if (this.lastWord === DOT) return this.add(ATTRIBUTE);
    while (this.names.length < this.length) this.names.push("");
    this.names[this.length] = this.scope.mangle(name);
    this.addOperand(NAME);
  }

  private addSymbol(lexer: Lexer): void {
    const { code } = lexer;
    const { level } = this;
    if (isOpener(code)) this.open(code, lexer.end);
    else if (isCloser(code)) this.close(code);
    else if (code === COMMA || code === COLON || code === EQUALS) {
      if (code !== EQUALS) this.reduceItem();
      this.add(code);
      if (!level.outer) this.mayBeAnnotation ||= code === COLON;
      else if (code === COMMA) this.dropRepeatedItem();
      level.item = this.length;
    } else if (level.reduces && (code === LAMBDA || (code === FOR && level.outer))) {
      // Its variables may be read in what has been reduced already.
      this.readAgainWhole(lexer);
    } else {
      if (this.wouldBeMisjudged(code)) this.isDoubtful = true;
      this.add(code);
    }
  }

  private wouldBeMisjudged(symbol: number): boolean {
    // Judged alone, `a ;` is an expression, and nothing shows that `( a := 0 )` stands in an annotation.
    if (symbol === SEMICOLON) return this.level.outer !== undefined;
    if (symbol === WALRUS || symbol === AWAIT) return this.mayBeAnnotation;
    // What follows it is taken for part of the operand before it.
    if (symbol === DOT) return !endsOperand(this.lastWord);
    // It is an operand, except in an import.
    return symbol === ELLIPSIS;
  }

  private open(opener: number, offset: number): void {
    const outer = this.level;
    const operand = endsOperand(this.lastWord) ? this.operand : this.length;
    this.add(opener);
    if (outer.depth === MOST_DEPTH) this.isDoubtful = true;
    const first = this.length;
    this.level = {
      outer,
      depth: outer.depth + 1,
      first,
      operand,
      item: first,
      reduces: outer.reduces,
      offset,
      reads: this.scope.skimmedReads.length,
      binds: this.binds.length,
    };
  }

  private close(closer: number): void {
    const { outer, first, operand } = this.level;
    this.reduceItem();
    this.add(closer);
    this.level = outer!;
    this.operand = operand;
    // An index stays, because it may be a target.
    const isIndex = closer === CLOSE_BRACKET && operand < first - 1;
    if (outer!.reduces && !isIndex) this.reduce(operand);
  }

  private readAgainWhole(lexer: Lexer): void {
    const { level } = this;
    level.reduces = false;
    lexer.end = level.offset;
    this.length = level.first;
    this.scope.skimmedReads.length = level.reads;
    this.binds.length = level.binds;
  }

  private reduceItem(): void {
    const { outer, item, reduces } = this.level;
    const isLiteral = item + 1 === this.length && this.words[item] === LITERAL;
    if (outer && reduces && item < this.length && !isLiteral) this.reduce(item);
  }

  /** Puts a literal in place of the words from `start` on, if they are an expression. */
  private reduce(start: number): void {
    // The commonest item is a name alone, which needs no shape.
    if (start + 1 === this.length && this.words[start]! >= NAME) this.scope.skimmedReads.push(this.names[start]!);
    else if (!this.judge(start, true)) return;
    this.length = start;
    this.add(LITERAL);
  }

  /** If the words from `start` on are valid, notes their names and gives their shape. */
  private judge(start: number, wantsExpression: boolean): Shape | undefined {
    const { words, numbered, length } = this;
    if (length - start > MOST_WORDS) return undefined;
    this.numberNames(start);
    const shape = shapeOf(this.module.grammar, this.scope.kind, words, start, length);
    this.budget.spend(shape.text, length - start, this.line);
    if (wantsExpression ? shape.kind !== "expression" : !shape.kind) return undefined;
    for (const number of shape.reads) this.scope.skimmedReads.push(numbered[number]!);
    for (const number of shape.binds) this.binds.push(numbered[number]!);
    return shape;
  }

  private numberNames(start: number): void {
    const { words, names, numbered, length } = this;
    let count = 0;
    for (let at = start; at < length; at++) {
      if (words[at]! < NAME) continue;
      let number = 0;
      while (number < count && numbered[number] !== names[at]) number++;
      if (number === count) numbered[count++] = names[at]!;
      words[at] = NAME + number;
    }
  }

  /** Between brackets, `0 , 0 ,` is as valid as `0 ,`, and `0 : 0 , 0 : 0 ,` as `0 : 0 ,`. */
  private dropRepeatedItem(): void {
    const { words, length, level } = this;
    const size = length > 3 && words[length - 3] === COLON ? 4 : 2;
    const start = length - 2 * size;
    if (start < level.first || (start > level.first && words[start - 1] !== COMMA)) return;
    for (let at = start; at < start + size; at += 2) {
      if (words[at] !== LITERAL || words[at + size] !== LITERAL || words[at + 1] !== words[at + 1 + size]) return;
    }
    this.length -= size;
  }

  private addFieldsOf(string: Offsets): void {
    const { text } = this.module;
    if (!this.hasEscapes && isQuote(text.charCodeAt(string.start))) return;
    const { quoteAt, prefix } = openingOf(text, string);
    if (this.hasEscapes) checkEscapes(text, string, prefix);
    // Bytes and template strings have rules of their own.
    if (prefix.includes("b") || prefix.includes("t")) this.isDoubtful = true;
    else if (hasFields(prefix)) this.addFields(segmentsOf(text, quoteAt, prefix, this.doubt));
  }

  /** Each field stands as a call of the string: `f"{a}"` as `0 ( ( n0 ) )`. */
  private addFields(segments: Segment[]): void {
    for (const segment of segments) {
      if (!("expression" in segment)) continue;
      const { expression, format } = segment;
      this.open(OPEN_PARENTHESIS, expression.start);
      this.open(OPEN_PARENTHESIS, expression.start);
      this.addCode(expression);
      if (this.length === this.level.first) this.isDoubtful = true;
      if (this.isDoubtful) return;
      this.close(CLOSE_PARENTHESIS);
      this.close(CLOSE_PARENTHESIS);
      if (format) this.addFields(format);
    }
  }
}
