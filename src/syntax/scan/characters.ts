export const TAB = 9;
export const LINE_FEED = 10;
export const FORM_FEED = 12;
export const CARRIAGE_RETURN = 13;
export const SPACE = 32;
const DOUBLE_QUOTE = 34;
export const HASH = 35;
const SINGLE_QUOTE = 39;
export const OPEN_PARENTHESIS = 40;
export const CLOSE_PARENTHESIS = 41;
export const COMMA = 44;
export const DOT = 46;
export const COLON = 58;
export const EQUALS = 61;
export const OPEN_BRACKET = 91;
export const BACKSLASH = 92;
export const CLOSE_BRACKET = 93;
export const OPEN_BRACE = 123;
export const CLOSE_BRACE = 125;

// oxlint-disable-next-line typescript/unbound-method
const { charCodeAt } = String.prototype;

/** For the hot loops. V8 has many kinds of string, so `text.charCodeAt` is looked up anew for each character. */
export const codeAt = (text: string, at: number): number => charCodeAt.call(text, at);

export const isQuote = (code: number): boolean => code === DOUBLE_QUOTE || code === SINGLE_QUOTE;

export const isDigit = (code: number): boolean => code >= 48 && code <= 57;

export const isOpener = (code: number): boolean =>
  code === OPEN_PARENTHESIS || code === OPEN_BRACKET || code === OPEN_BRACE;

export const isCloser = (code: number): boolean =>
  code === CLOSE_PARENTHESIS || code === CLOSE_BRACKET || code === CLOSE_BRACE;

export const closerOf = (opener: number): number => (opener === OPEN_PARENTHESIS ? CLOSE_PARENTHESIS : opener + 2);

export const isBlank = (code: number): boolean =>
  code === SPACE || code === TAB || code === CARRIAGE_RETURN || code === FORM_FEED;

/** Counts all of non-ASCII in, as CPython does before it checks a name. */
export const isWordPart = (code: number): boolean =>
  (code >= 97 && code <= 122) || code === 95 || (code >= 65 && code <= 90) || isDigit(code) || code > 127;

export function endOfLine(text: string, from: number): number {
  const end = text.indexOf("\n", from);
  return end < 0 ? text.length : end;
}

/** Where a match of the sticky `pattern` at `at` ends, or `at` if there is none. It outruns a loop over characters. */
export function endOfMatch(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

/** Where the next line starts, if the backslash at `at` is the last thing on its own; else -1. */
export function afterContinuation(text: string, at: number): number {
  const next = text.charCodeAt(at + 1) === CARRIAGE_RETURN ? at + 2 : at + 1;
  return text.charCodeAt(next) === LINE_FEED ? next + 1 : -1;
}

/** The first offset from `at` on that is not white space, a comment or a line continuation. */
export function skipTrivia(text: string, at: number, end: number): number {
  while (at < end) {
    const code = codeAt(text, at);
    if (code > HASH && code !== BACKSLASH) break;
    if (isBlank(code) || code === LINE_FEED) at++;
    else if (code === HASH) at = endOfLine(text, at);
    else if (code === BACKSLASH && afterContinuation(text, at) >= 0) at++;
    else break;
  }
  return at;
}
