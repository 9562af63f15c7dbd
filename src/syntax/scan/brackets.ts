// What to say about brackets that do not pair up, and where to resume after them.
import { offsets, type Offsets } from "../../text/span.ts";
import {
  BACKSLASH,
  closerOf,
  endOfLine,
  HASH,
  isBlank,
  isCloser,
  isOpener,
  isQuote,
  LINE_FEED,
  skipTrivia,
} from "./characters.ts";
import { asSyntaxError, PythonSyntaxError } from "./errors.ts";
import { endOfString, quoteLength } from "./strings.ts";

export const MOST_BRACKETS = 200;

const characterAt = (offset: number): Offsets => offsets(offset, offset + 1);

class BracketLeftOpen extends PythonSyntaxError {}

export function unbalanced(
  text: string,
  openerAt: number | undefined,
  closerAt: number | undefined,
): PythonSyntaxError {
  if (openerAt === undefined) {
    return new PythonSyntaxError(`This \`${text[closerAt!]}\` closes nothing.`, characterAt(closerAt!));
  }
  const opener = text[openerAt];
  const wanted = String.fromCharCode(closerOf(text.charCodeAt(openerAt)));
  if (closerAt === undefined) {
    return new BracketLeftOpen(`This \`${opener}\` is never closed. Add \`${wanted}\`.`, characterAt(openerAt));
  }
  return new BracketLeftOpen(
    `This \`${text[closerAt]}\` cannot close a \`${opener}\`, which needs \`${wanted}\`.`,
    characterAt(closerAt),
    { related: [{ message: `The \`${opener}\` is opened here.`, at: characterAt(openerAt) }] },
  );
}

export interface RecoveredLine {
  end: number;
  /** The first bracket that stays open although the indentation says that it has ended. */
  suspectAt: number | undefined;
}

/**
 * When a closer is missing, each later one closes the wrong bracket, and CPython marks the outermost. That can be
 * hundreds of lines away, so the bracket that the indentation points to is marked instead.
 */
export function withLikelyBracket(
  text: string,
  error: PythonSyntaxError,
  suspectAt: number | undefined,
): PythonSyntaxError {
  const { at } = error;
  if (!(error instanceof BracketLeftOpen) || suspectAt === undefined || suspectAt === at.start) return error;
  if (isCloser(text.charCodeAt(at.start)) && suspectAt > at.start) return error;
  const { message } = unbalanced(text, suspectAt, undefined);
  const related = [{ message: "Python notices it only here.", at }];
  return new PythonSyntaxError(`${message} By the indentation, this is the one left open.`, characterAt(suspectAt), {
    related,
  });
}

/** Finds the end of the logical line at `start` by its indentation, without trusting its brackets. */
export function recoverLine(text: string, start: number): RecoveredLine {
  const lineIndent = indentAt(text, start);
  const open: { at: number; indent: number }[] = [];
  let indent = lineIndent;
  let suspectAt: number | undefined;
  let isBalanced = true;
  let at = start;
  while (at < text.length) {
    const code = text.charCodeAt(at);
    if (code === LINE_FEED || code === HASH) {
      const innermost = open.at(-1);
      const next = skipTrivia(text, at, text.length);
      if ((!innermost && isBalanced) || next >= text.length) break;
      indent = indentAt(text, next);
      const reach = isCloser(text.charCodeAt(next)) ? indent + 1 : indent;
      if (innermost && reach <= innermost.indent) suspectAt ??= innermost.at;
      if (reach <= lineIndent) break;
      at = next;
    } else if (isQuote(code)) at = afterString(text, at);
    else {
      if (isOpener(code)) open.push({ at, indent });
      else if (isCloser(code) && !open.pop()) isBalanced = false;
      at = code === BACKSLASH ? Math.max(at + 1, skipTrivia(text, at, text.length)) : at + 1;
    }
  }
  return { end: Math.min(at, text.length), suspectAt };
}

function indentAt(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && isBlank(text.charCodeAt(start - 1))) start--;
  return offset - start;
}

/** A string that is never closed ends with its line or, if it has triple quotes, with the file. */
export function afterString(text: string, quoteAt: number): number {
  try {
    return endOfString(text, quoteAt);
  } catch (error) {
    asSyntaxError(error);
    return quoteLength(text, quoteAt) === 3 ? text.length : endOfLine(text, quoteAt);
  }
}
