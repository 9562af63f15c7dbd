// Recognises the lines that need not be parsed until something reads the name that they bind.
// Saying no is always safe: the line is then parsed at once.
import { offsets, type Offsets } from "../../text/span.ts";
import { COLON, COMMA, endOfMatch, isCloser, isOpener, isQuote, skipTrivia } from "./characters.ts";
import { endOfString, SIMPLE_STRING } from "./strings.ts";
import { token, tokenize, type Token } from "./tokens.ts";

/** The name that the line defines, if it is a `def` with nothing to evaluate: no default, annotation or type parameter. */
export function nameOfBareFunction(text: string, { start, end }: Offsets): string | undefined {
  if (!text.startsWith("def ", start) || text.charCodeAt(end - 1) !== COLON) return undefined;
  const header = text.slice(start + "def ".length, end - 1);
  return /[=:>[]/.test(header) ? undefined : /^[a-z_]\w*(?=\()/i.exec(header)?.[0];
}

const ASSIGNMENT = /[A-Za-z_]\w* *= *(?=[[({])/y;
const SMALLEST_TABLE = 80;

/** If the line assigns a table, which is data whose evaluation can affect nothing, its tokens with one for the table. */
export function tokenizeTable(text: string, line: Offsets): Token[] | undefined {
  if (line.end - line.start < SMALLEST_TABLE) return undefined;
  const start = endOfMatch(ASSIGNMENT, text, line.start);
  if (start === line.start || !holdsOnlyData(text, start, line.end)) return undefined;
  return [...tokenize(text, offsets(line.start, start)), token("table", "", start, line.end)];
}

const SCALAR = String.raw`True|False|None|-?\d[\d_.]*`;
/** Passes many items at once, which `holdsOnlyData` would also pass one by one. */
const SIMPLE_ITEMS = new RegExp(String.raw`(?:[ \t\r\n]*(?:${SIMPLE_STRING}|${SCALAR})[,:]){1,256}`, "y");
const AT_SCALAR = new RegExp(SCALAR, "y");

function holdsOnlyData(text: string, start: number, end: number): boolean {
  let depth = 0;
  let followsValue = false;
  for (let at = start; at < end; at = skipTrivia(text, at, end)) {
    const code = text.charCodeAt(at);
    const isSeparator = code === COMMA || code === COLON;
    if (isQuote(code)) at = endOfString(text, at);
    else if (isSeparator) at = endOfMatch(SIMPLE_ITEMS, text, at + 1);
    else if (isCloser(code)) {
      if (++at < end && --depth === 0) return false;
    }
    // What follows a value directly is a call, a subscript or an operator.
    else if (followsValue) return false;
    else if (isOpener(code)) {
      depth++;
      at = endOfMatch(SIMPLE_ITEMS, text, at + 1);
    } else {
      const after = endOfMatch(AT_SCALAR, text, at);
      if (after === at) return false;
      at = after;
    }
    followsValue = !isSeparator && !isOpener(code);
  }
  return true;
}
