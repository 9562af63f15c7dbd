// What the tokens beside an expression say about it.
import type { Place, Statement } from "./statement.ts";

const BEFORE_WHOLE_VALUE = new Set(["", "(", "[", "{", ",", ":", "=", "return"]);
const AFTER_WHOLE_VALUE = new Set(["", ")", "]", "}", ","]);

/** Whether the expression is handed on as it is, and is no operand. */
export const isWholeValue = ({ statement, first, last }: Place): boolean =>
  BEFORE_WHOLE_VALUE.has(statement.word(first - 1)) && AFTER_WHOLE_VALUE.has(statement.word(last + 1));

/** The `["key"]` or `.get("key")` that follows. */
export function lookupAfter({ statement, last }: Place): { key: string; last: number } | undefined {
  const isGet = statement.word(last + 1) === "." && statement.word(last + 2) === "get";
  const opener = isGet ? last + 3 : last + 1;
  const key = statement.word(opener) === (isGet ? "(" : "[") ? statement.plainString(opener + 1) : undefined;
  const isWholeKey = AFTER_WHOLE_VALUE.has(statement.word(opener + 2));
  return key !== undefined && isWholeKey ? { key, last: statement.closers.get(opener)! } : undefined;
}

export const isTestedForNone = ({ statement, last }: Place): boolean =>
  statement.word(last + 1) === "is" && [statement.word(last + 2), statement.word(last + 3)].includes("None");

/** The key in a dict, or the keyword in a call, whose value this is. */
export function keyBefore({ statement, first }: Place): string | undefined {
  if (statement.word(first - 1) === "=") return statement.word(first - 2);
  return statement.word(first - 1) === ":" ? statement.plainString(first - 2) : undefined;
}

export function startOfDottedName(statement: Statement, last: number): number {
  let first = last;
  while (statement.word(first - 1) === "." && statement.tokens[first - 2]?.kind === "name") first -= 2;
  return first;
}

export function nameDefinedBy(statement: Statement): string | undefined {
  const index = statement.word(0) === "async" ? 1 : 0;
  return statement.word(index) === "def" ? statement.word(index + 1) : undefined;
}

/** Whether the name is given a value here, as a target, a keyword, a parameter or a function. */
export function isBinding(statement: Statement, index: number): boolean {
  const [before, after] = [statement.word(index - 1), statement.word(index + 1)];
  if (after === "=" || before === "def") return true;
  if (after === ":" && startOfDottedName(statement, index) === 0) return true;
  return nameDefinedBy(statement) !== undefined && statement.openers[index] === 2 && /^[(,]$/.test(before);
}
