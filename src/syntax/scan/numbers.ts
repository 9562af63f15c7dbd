import { quote } from "../../text/diagnostic.ts";
import { offsets } from "../../text/span.ts";
import { endOfMatch } from "./characters.ts";
import { PythonSyntaxError } from "./errors.ts";

const DIGITS = String.raw`\d+(?:_\d+)*`;
const RADIX_INTEGER = String.raw`0x(?:_?[\da-f]+(?![\da-f]))+|0o(?:_?[0-7]+(?![0-7]))+|0b(?:_?[01]+(?![01]))+`;
const DECIMAL = String.raw`(?:${DIGITS}(?:\.(?:${DIGITS})?)?|\.${DIGITS})(?:e[+-]?${DIGITS})?j?`;
const NUMBER = new RegExp(`${RADIX_INTEGER}|${DECIMAL}`, "iy");
/** CPython still lets these keywords follow a number without a space. */
const GLUED_TO_NUMBER = /(?!and|else|for|i[fns]|not|or)\w+/y;

export function endOfNumber(text: string, start: number): number {
  const afterNumber = endOfMatch(NUMBER, text, start);
  const end = endOfMatch(GLUED_TO_NUMBER, text, afterNumber);
  if (end === afterNumber) return end;
  throw new PythonSyntaxError(`${quote(text.slice(start, end))} is neither a number nor a name.`, offsets(start, end));
}
