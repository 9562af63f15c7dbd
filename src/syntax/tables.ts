// Recognises `NAME = <literal data>`, which need not be parsed until something reads NAME.
import type { Span } from "../text/span.ts";
import { isCloser, isDigit, isOpener, isQuote, skipTrivia } from "./characters.ts";
import { endOfString } from "./strings.ts";

const ASSIGNMENT = /[A-Za-z_]\w* *= *(?=[[({])/y;
const CONSTANT = /True|False|None/y;
const SMALLEST_TABLE = 80;

/** Where the line's value starts, if it is a table: data whose evaluation can affect nothing. */
export function startOfTable(text: string, line: Span): number | undefined {
  ASSIGNMENT.lastIndex = line.start;
  if (line.end - line.start < SMALLEST_TABLE || !ASSIGNMENT.test(text)) return undefined;
  return holdsOnlyData(text, ASSIGNMENT.lastIndex, line.end) ? ASSIGNMENT.lastIndex : undefined;
}

function holdsOnlyData(text: string, start: number, end: number): boolean {
  const openers: string[] = [];
  let previous = ",";
  for (let at = start; at < end; at = skipTrivia(text, at, end)) {
    const code = text.charCodeAt(at);
    const character = text[at]!;
    if (isQuote(code)) at = endOfString(text, at);
    else if (isOpener(code)) {
      // Anywhere else a bracket is a call, a subscript or a key that may not be hashable.
      if (!(openers.at(-1) === "{" ? ":" : ",([").includes(previous)) return false;
      openers.push(text[at++]!);
    } else if (isCloser(code)) {
      openers.pop();
      if (++at < end && openers.length === 0) return false;
    } else if (character === "," || character === ":" || character === "." || isDigit(code)) at++;
    else if (character === "-" && ",:([".includes(previous) && isDigit(text.charCodeAt(at + 1))) at++;
    else {
      CONSTANT.lastIndex = at;
      if (!",:([".includes(previous) || !CONSTANT.test(text)) return false;
      at = CONSTANT.lastIndex;
    }
    previous = character;
  }
  return true;
}
