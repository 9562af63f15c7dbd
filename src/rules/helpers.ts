// What several rules need.
import { distance } from "fastest-levenshtein";
import type { FileModel } from "../agent/model.ts";
import type { Repair } from "../text/diagnostic.ts";
import { sameSpan, spanOf, textAt, type Span } from "../text/span.ts";
import type { ToolDefinition } from "../tool/definition.ts";
import { syntaxAt, type JsonNode, type Text } from "../tool/json-node.ts";
import type { Schema } from "../tool/schema.ts";

export function forEachSchema({ tools }: FileModel, visit: (schema: Schema, tool: ToolDefinition) => void): void {
  for (const tool of tools) for (const schema of tool.schemas) visit(schema, tool);
}

/** Changing a constant could affect its other users, so only a change in place is safe. */
export const isWrittenInPlace = ({ at, origin }: JsonNode): boolean => sameSpan(at, origin);

/** What the json is, in Python's terms, to follow "is". */
export function kindOf(json: JsonNode): string {
  if (json.kind !== "scalar") return `a ${json.kind}`;
  const { value } = json;
  if (value === null || typeof value === "boolean") return value === null ? "`None`" : value ? "`True`" : "`False`";
  return typeof value === "string" ? "a string" : "a number";
}

/** Replaces a string literal's text, in its own quotes. `text` must need no escapes. */
export function replaceText(json: Text, text: string, safe: boolean): Repair | undefined {
  if (syntaxAt(json.origin)?.kind !== "string" || /["'\\\p{C}]/u.test(text)) return undefined;
  const mark = textAt(json.origin).endsWith("'") ? "'" : '"';
  const edits = [{ at: json.origin, text: mark + text + mark }];
  return { title: `Change it to "${text}"`, safe: safe && isWrittenInPlace(json), edits };
}

/** Turns a tuple or a set, written with its brackets, into a list. */
export function makeList(json: JsonNode): Repair | undefined {
  const node = syntaxAt(json.origin);
  if (node?.kind !== "tuple" && node?.kind !== "set") return undefined;
  const { start, end, items } = node;
  // `("a"), ("b")` starts and ends with brackets that are not its own.
  const hasBrackets = /^[({]/.test(textAt(node)) && /[)}]$/.test(textAt(node));
  const inner = items[0] && textAt(spanOf(node.file, start + 1, items[1]?.start ?? end - 1));
  if (!hasBrackets || (items[0] && /\)/.test(inner!.slice(items[0].end - start - 1)))) return undefined;
  const edits = [
    { at: spanOf(node.file, start, start + 1), text: "[" },
    { at: spanOf(node.file, end - 1, end), text: "]" },
  ];
  return { title: "Make it a list", safe: isWrittenInPlace(json), edits };
}

const LONGEST_COMPARED = 100;

/** The candidate that `word` is most likely a misspelling of. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  if (word.length > LONGEST_COMPARED || candidates.length > 1000) return undefined;
  let best: string | undefined;
  let least = Math.max(2, word.length / 3) + 0.5;
  for (const candidate of candidates) {
    const gap = distance(word.toLowerCase(), candidate.slice(0, 2 * LONGEST_COMPARED).toLowerCase());
    if (gap < least && gap < word.length) [best, least] = [candidate, gap];
  }
  return best;
}

/** The opening bracket of a display, to stand for all of it. */
export const headOf = ({ origin }: JsonNode): Span =>
  syntaxAt(origin)?.kind === "dict" ? spanOf(origin.file, origin.start, origin.start + 1) : origin;
