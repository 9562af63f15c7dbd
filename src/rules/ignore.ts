// `--ignore CODE`, and `# agentmeta: ignore[code]` on the line where a diagnostic starts.
import type { Module } from "../syntax/lower/module.ts";
import { linesAround } from "../syntax/query.ts";
import { afterContinuation, BACKSLASH, endOfLine, HASH, isQuote, LINE_FEED } from "../syntax/scan/characters.ts";
import { endOfString } from "../syntax/scan/strings.ts";
import { countBefore, offsets, type Offsets } from "../text/span.ts";
import type { CheckOptions } from "./options.ts";

export const IGNORE_COMMENT = /#\s*agentmeta:\s*ignore\[([^\]\n]*)\]/;

/** With these, nothing else in the report can be relied on. */
export const canBeIgnored = (code: string): boolean => !/^(?:syntax-error|encoding-error|limit-exceeded)$/.test(code);

/** One statement may have thousands of lines and of diagnostics, so it is scanned once. */
const knownLineEnds = new WeakMap<Offsets, Offsets[]>();

/**
 * Where a comment about `offset` belongs: on its line or, if that ends in a string or a backslash, on the next that does not.
 * `start` is that of the comment which is there already, and equals `end` if there is none.
 */
export function commentSpan({ text, lines }: Module, offset: number): Offsets {
  const line = linesAround(lines, offset).at(-1);
  if (!line || line.error || offset >= line.end) return lineEndsOf(text, offsets(offset, offset))[0]!;
  const ends = knownLineEnds.get(line) ?? lineEndsOf(text, line);
  knownLineEnds.set(line, ends);
  return ends[countBefore(ends, ({ end }) => end < offset)]!;
}

/** The comment or the end of each physical line of `code` that can take a comment. */
function lineEndsOf(text: string, code: Offsets): Offsets[] {
  const ends: Offsets[] = [];
  const beforeCr = (at: number): number => (text[at - 1] === "\r" ? at - 1 : at);
  for (let at = code.start; ;) {
    const character = text.charCodeAt(at);
    if (at >= text.length || character === HASH || character === LINE_FEED) {
      const lineEnd = endOfLine(text, at);
      ends.push(offsets(beforeCr(at), beforeCr(lineEnd)));
      if (lineEnd >= code.end) return ends;
      at = lineEnd + 1;
    } else if (isQuote(character) && at < code.end) at = endOfString(text, at);
    else at = Math.max(at + 1, character === BACKSLASH ? afterContinuation(text, at) : 0);
  }
}

export function ignoring(module: Module, { ignore = [] }: CheckOptions): (code: string, at: Offsets) => boolean {
  let hasComments: boolean | undefined;
  return (code, at) => {
    if (!canBeIgnored(code)) return false;
    if (ignore.includes(code)) return true;
    if (!(hasComments ??= IGNORE_COMMENT.test(module.text))) return false;
    const { start, end } = commentSpan(module, at.start);
    const codes = IGNORE_COMMENT.exec(module.text.slice(start, end))?.[1];
    return codes?.split(",").some((each) => each.trim() === code) ?? false;
  };
}
