// Recognises the lines that need not be parsed until something reads the name that they bind.
// Saying no is always safe: the line is then parsed at once.
import type { Span } from "../text/span.ts";
import { COLON, COMMA, isCloser, isOpener, isQuote, skipTrivia } from "./characters.ts";
import { endOfString } from "./strings.ts";

const NAMES = String.raw`[\w\s,*:.|[\]]*`;
const LITERAL_DEFAULT = String.raw`= ?(?:None|True|False|[\d.]+|"[^"\\]*"|'[^'\\]*')(?=\s*[,)])`;
const QUIET_FUNCTION = new RegExp(
  String.raw`def ([A-Za-z_]\w*)\(${NAMES}(?:${LITERAL_DEFAULT}${NAMES})*\)(?: ?->${NAMES})?:`,
  "y",
);
const LONGEST_HEADER = 2000;

/** The name that the line defines, if it is a `def` whose defaults and annotations can affect nothing. */
export function nameOfQuietFunction(text: string, { start, end }: Span): string | undefined {
  if (end - start > LONGEST_HEADER || !text.startsWith("def ", start)) return undefined;
  QUIET_FUNCTION.lastIndex = 0;
  const [header, name] = QUIET_FUNCTION.exec(text.slice(start, end)) ?? [];
  return header?.length === end - start ? name : undefined;
}

const ASSIGNMENT = /[A-Za-z_]\w* *= *(?=[[({])/y;
const SCALAR = /True|False|None|-?\d[\d_.]*/y;
const SMALLEST_TABLE = 80;

/** Where the line's value starts, if it is a table: data whose evaluation can affect nothing. */
export function startOfTable(text: string, line: Span): number | undefined {
  ASSIGNMENT.lastIndex = line.start;
  if (line.end - line.start < SMALLEST_TABLE || !ASSIGNMENT.test(text)) return undefined;
  return holdsOnlyData(text, ASSIGNMENT.lastIndex, line.end) ? ASSIGNMENT.lastIndex : undefined;
}

function holdsOnlyData(text: string, start: number, end: number): boolean {
  let depth = 0;
  let followsValue = false;
  for (let at = start; at < end; at = skipTrivia(text, at, end)) {
    const code = text.charCodeAt(at);
    const isSeparator = code === COMMA || code === COLON;
    if (isQuote(code)) at = endOfString(text, at);
    else if (isSeparator) at++;
    else if (isCloser(code)) {
      if (++at < end && --depth === 0) return false;
    }
    // What follows a value directly is a call, a subscript or an operator.
    else if (followsValue) return false;
    else if (isOpener(code)) {
      depth++;
      at++;
    } else {
      SCALAR.lastIndex = at;
      if (!SCALAR.test(text)) return false;
      at = SCALAR.lastIndex;
    }
    followsValue = !isSeparator && !isOpener(code);
  }
  return true;
}
