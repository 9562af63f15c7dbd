// Finds where a string ends, and where the fields of an f-string lie.
import { offsets, type Offsets } from "../../text/span.ts";
import { MOST_FIELDS } from "./budget.ts";
import {
  afterContinuation,
  BACKSLASH,
  CLOSE_BRACE,
  COLON,
  endOfLine,
  endOfMatch,
  HASH,
  isCloser,
  isOpener,
  isQuote,
  isWordPart,
  LINE_FEED,
  OPEN_BRACE,
  skipTrivia,
} from "./characters.ts";
import { nestedTooDeeply, PythonSyntaxError, tooMany } from "./errors.ts";
import type { FeatureName } from "./features.ts";

/** One `{expression=!conversion:format}`. */
export interface FieldLayout {
  /** Includes the `=` of `{name=}`. */
  expression: Offsets;
  conversion: string | undefined;
  format: Segment[] | undefined;
}

/** A stretch of an f-string: text still to be decoded, or a field. */
export type Segment = Offsets | FieldLayout;

function simpleString(quote: string, otherQuote: string): string {
  const text = String.raw`[^${quote}\\\n{}]*`;
  const escape = String.raw`\\[^\rN{}]`;
  const key = String.raw`(?:\w*|${otherQuote}\w*${otherQuote})`;
  const field = String.raw`\{[\w.]+(?:\[${key}\]|\(${key}\)){0,3}(?::[\w.,]*)?\}`;
  return `${quote}(?!${quote}${quote})${text}(?:(?:${escape}|${field})${text}){0,64}${quote}`;
}

/** A pattern for the common strings, which end at the same place whatever their prefix. */
export const SIMPLE_STRING = `${simpleString('"', "'")}|${simpleString("'", '"')}`;

const AT_SIMPLE_STRING = new RegExp(SIMPLE_STRING, "y");
const ORDINARY_TEXT = /[^"'\\\n{}]*/y;
const ORDINARY_CODE = /[^"'#!:()[\]{}]*/y;
const PREFIX = /^(?:[rubft]|r[bft]|[bft]r)$/;
const MOST_NESTED_FIELDS = 150;
const MOST_LEVELS = 3;
const CONVERSION = /![sra]/y;

/** The prefix, in lower case, of the string whose opening quote is at `quoteAt`. */
export function prefixOf(text: string, quoteAt: number): string {
  let start = quoteAt;
  while (start > 0 && quoteAt - start < 3 && isWordPart(text.charCodeAt(start - 1))) start--;
  if (start === quoteAt) return "";
  if (start === quoteAt - 1 && text[start] === "f") return "f";
  const word = text.slice(start, quoteAt).toLowerCase();
  return PREFIX.test(word) ? word : "";
}

/** Where the quote of a string's token stands, and its prefix in lower case. */
export function openingOf(text: string, { start }: Offsets): { quoteAt: number; prefix: string } {
  let quoteAt = start;
  while (!isQuote(text.charCodeAt(quoteAt))) quoteAt++;
  return { quoteAt, prefix: quoteAt === start ? "" : text.slice(start, quoteAt).toLowerCase() };
}

export const hasFields = (prefix: string): boolean => prefix !== "" && (prefix.includes("f") || prefix.includes("t"));

export function quoteLength(text: string, quoteAt: number): number {
  const quote = text.charCodeAt(quoteAt);
  return text.charCodeAt(quoteAt + 1) === quote && text.charCodeAt(quoteAt + 2) === quote ? 3 : 1;
}

/** The offset after the string that opens at `quoteAt`. */
export function endOfString(text: string, quoteAt: number, depth = 0): number {
  const end = depth < MOST_NESTED_FIELDS ? endOfMatch(AT_SIMPLE_STRING, text, quoteAt) : quoteAt;
  if (end > quoteAt) return end;
  const prefix = prefixOf(text, quoteAt);
  if (hasFields(prefix)) return new FieldScanner(text, quoteAt, prefix, depth).scan(undefined);
  return quoteLength(text, quoteAt) === 3 ? endOfLongString(text, quoteAt) : endOfShortString(text, quoteAt);
}

type OnFeature = (feature: FeatureName, at: Offsets) => void;

/** `onFeature` is told of what Python refused in an f-string before 3.12. */
export function segmentsOf(text: string, quoteAt: number, prefix: string, onFeature: OnFeature): Segment[] {
  const segments: Segment[] = [];
  new FieldScanner(text, quoteAt, prefix, 0, onFeature).scan(segments);
  return segments;
}

function endOfShortString(text: string, quoteAt: number): number {
  const quote = text.charCodeAt(quoteAt);
  for (let at = quoteAt + 1; (at = endOfMatch(ORDINARY_TEXT, text, at)) < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === quote) return at + 1;
    if (code === LINE_FEED) break;
    if (code === BACKSLASH) at = Math.max(at + 1, afterContinuation(text, at) - 1);
  }
  throw neverClosed(text, quoteAt);
}

function endOfLongString(text: string, quoteAt: number): number {
  const quotes = text.slice(quoteAt, quoteAt + 3);
  for (let at = text.indexOf(quotes, quoteAt + 3); at >= 0; at = text.indexOf(quotes, at + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(at - 1 - backslashes) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return at + 3;
  }
  throw neverClosed(text, quoteAt);
}

function neverClosed(text: string, quoteAt: number): PythonSyntaxError {
  const quotes = text.slice(quoteAt, quoteAt + quoteLength(text, quoteAt));
  const restOfLine = text.slice(quoteAt, endOfLine(text, quoteAt)).trimEnd();
  const where = quotes.length === 1 ? "before the line ends" : "where it should end";
  return new PythonSyntaxError(
    `This string is never closed. Add \`${quotes}\` ${where}.`,
    offsets(quoteAt, quoteAt + restOfLine.length),
  );
}

class FieldScanner {
  private at: number;
  private fields = 0;
  /** How many fields of this string are open. */
  private level = 0;
  private readonly quote: number;
  private readonly quotes: number;

  constructor(
    private readonly text: string,
    private readonly quoteAt: number,
    private readonly prefix: string,
    private depth: number,
    private readonly onFeature?: OnFeature,
  ) {
    this.quote = text.charCodeAt(quoteAt);
    this.quotes = quoteLength(text, quoteAt);
    this.at = quoteAt + this.quotes;
  }

  /** Returns the offset after the string. Fills `segments`, if the caller wants them. */
  scan(segments: Segment[] | undefined): number {
    this.scanText(segments, false);
    return this.at + this.quotes;
  }

  /** Stops at the closing quote or, inside a format, at the `}` of its field. */
  private scanText(segments: Segment[] | undefined, inFormat: boolean): void {
    const { text } = this;
    let start = this.at;
    for (;;) {
      this.at = endOfMatch(ORDINARY_TEXT, text, this.at);
      const code = text.charCodeAt(this.at);
      if (this.at >= text.length || (code === LINE_FEED && this.quotes === 1)) throw neverClosed(text, this.quoteAt);
      if (code === BACKSLASH) this.skipEscape();
      else if (code === this.quote && (this.quotes === 1 || quoteLength(text, this.at) === 3)) break;
      else if (code !== OPEN_BRACE && code !== CLOSE_BRACE) this.at++;
      else if (!inFormat && text.charCodeAt(this.at + 1) === code) {
        segments?.push(offsets(start, this.at + 1));
        start = this.at += 2;
      } else if (code === OPEN_BRACE) {
        segments?.push(offsets(start, this.at));
        this.scanField(segments);
        start = this.at;
      } else if (inFormat) break;
      else throw new PythonSyntaxError("In an f-string, write `}}` for a single `}`.", offsets(this.at, this.at + 1));
    }
    segments?.push(offsets(start, this.at));
  }

  private skipEscape(): void {
    const { text, at } = this;
    const next = text.charCodeAt(at + 1);
    if (next === OPEN_BRACE || next === CLOSE_BRACE) this.at++;
    else if (text.startsWith("N{", at + 1) && !this.prefix.includes("r")) {
      this.at = Math.max(at + 3, text.indexOf("}", at) + 1);
    } else this.at = Math.max(at + 2, afterContinuation(text, at));
  }

  private scanField(segments: Segment[] | undefined): void {
    const { text } = this;
    const braceAt = this.at++;
    if (++this.depth > MOST_NESTED_FIELDS) {
      throw nestedTooDeeply("f-string fields", MOST_NESTED_FIELDS, offsets(braceAt, this.at));
    }
    if (++this.fields > MOST_FIELDS) throw tooMany("fields in one f-string", MOST_FIELDS, offsets(braceAt, this.at));
    if (++this.level > MOST_LEVELS) {
      throw new PythonSyntaxError("This field is nested too deeply in a format.", offsets(braceAt, this.at));
    }
    if (this.level === MOST_LEVELS) this.onFeature?.("deepField", offsets(braceAt, this.at));
    this.skipExpression(braceAt);
    const end = this.at;
    if (this.onFeature) this.findFeatures(braceAt + 1, end, this.onFeature);
    const conversion = text[end] === "!" ? this.scanConversion() : undefined;
    let format: Segment[] | undefined;
    if (text.charCodeAt(this.at) === COLON) {
      this.at++;
      format = segments && [];
      this.scanText(format, true);
    }
    if (text.charCodeAt(this.at++) !== CLOSE_BRACE) throw fieldNeverClosed(braceAt);
    this.depth--;
    this.level--;
    segments?.push({ expression: offsets(braceAt + 1, end), conversion, format });
  }

  /** Older versions find the end of the string first, and only then look at its fields. */
  private findFeatures(start: number, end: number, onFeature: OnFeature): void {
    const code = this.text.slice(start, end);
    const find = (feature: FeatureName, written: string): void => {
      const index = code.indexOf(written);
      if (index >= 0) onFeature(feature, offsets(start + index, start + index + written.length));
    };
    find("backslashInField", "\\");
    find("quoteInField", this.text.slice(this.quoteAt, this.quoteAt + this.quotes));
    if (this.quotes === 1 && code.includes("\n")) onFeature("lineBreakInField", offsets(start - 1, start));
  }

  private scanConversion(): string {
    const { text, at } = this;
    if (endOfMatch(CONVERSION, text, at) === at) {
      throw new PythonSyntaxError("In an f-string, `!` must be followed by `s`, `r` or `a`.", offsets(at, at + 1));
    }
    this.at = skipTrivia(text, at + 2, text.length);
    if (this.at > at + 2) this.onFeature?.("spaceAfterConversion", offsets(at, at + 2));
    return text[at + 1]!;
  }

  private skipExpression(braceAt: number): void {
    const { text } = this;
    for (let brackets = 0; (this.at = endOfMatch(ORDINARY_CODE, text, this.at)) < text.length;) {
      const code = text.charCodeAt(this.at);
      const isConversion = text[this.at] === "!" && text[this.at + 1] !== "=";
      if (brackets === 0 && (isCloser(code) || code === COLON || isConversion)) return;
      if (isOpener(code)) brackets++;
      else if (isCloser(code)) brackets--;
      else if (code === HASH) this.onFeature?.("commentInField", offsets(this.at, this.at + 1));
      if (isQuote(code)) this.skipInnerString(braceAt);
      else this.at = code === HASH ? endOfLine(text, this.at) : this.at + 1;
    }
    throw fieldNeverClosed(braceAt);
  }

  private skipInnerString(braceAt: number): void {
    try {
      this.at = endOfString(this.text, this.at, this.depth);
    } catch (error) {
      // What looked like an inner string was most likely the end of the outer one.
      throw error instanceof PythonSyntaxError ? fieldNeverClosed(braceAt) : error;
    }
  }
}

const fieldNeverClosed = (braceAt: number): PythonSyntaxError =>
  new PythonSyntaxError(
    "This `{` in an f-string is never closed. Add `}`, or write `{{` for a single `{`.",
    offsets(braceAt, braceAt + 1),
  );
