// `--ignore CODE`, and `# agentmeta: ignore[code]` on the line where a diagnostic starts.
import { endOfLine, isQuote } from "../syntax/characters.ts";
import { linesAround } from "../syntax/declarations.ts";
import type { Module } from "../syntax/module.ts";
import { endOfString } from "../syntax/strings.ts";
import type { Span } from "../text/span.ts";
import type { CheckOptions } from "./rule.ts";

export const IGNORE_COMMENT = /#\s*agentmeta:\s*ignore\[([^\]\n]*)\]/;

/** With these, nothing else in the report can be relied on. */
export const canBeIgnored = (code: string): boolean => !/^(?:syntax-error|encoding-error|limit-exceeded)$/.test(code);

/**
 * Where a comment about `offset` belongs: on its line or, if that ends inside a string, after the string.
 * `start` is that of the comment which is there already, and equals `end` if there is none.
 */
export function commentSpan(module: Module, offset: number): Span {
  const { text } = module;
  const line = linesAround(module.lines, offset).at(-1);
  let at = line && !line.fault && offset < line.end ? line.start : offset;
  while (at < text.length) {
    const isStop = text[at] === "#" || text[at] === "\n";
    const lineEnd = isStop ? endOfLine(text, at) : at;
    if (isStop && lineEnd >= offset) return { start: text[at - 1] === "\r" ? at - 1 : at, end: text[lineEnd - 1] === "\r" ? lineEnd - 1 : lineEnd };
    at = isQuote(text.charCodeAt(at)) && line && !line.fault && at < line.end ? endOfString(text, at) : lineEnd + 1;
  }
  return { start: text.length, end: text.length };
}

export function ignoring(module: Module, { ignore = [] }: CheckOptions): (code: string, at: Span) => boolean {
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
