// What several rules need.
import { distance } from "fastest-levenshtein";
import type { FileModel } from "../agent/model.ts";
import type { Repair } from "../text/diagnostic.ts";
import { sameSpan, spanOf, textAt, type Span } from "../text/span.ts";
import type { ToolDefinition } from "../tool/definition.ts";
import { syntaxAt, type JsonNode, type Text } from "../tool/json-node.ts";
import type { Schema } from "../tool/schema.ts";

export function forEachSchema(
  { tools }: Pick<FileModel, "tools">,
  visit: (schema: Schema, tool: ToolDefinition) => void,
): void {
  for (const tool of tools) for (const schema of tool.schemas) visit(schema, tool);
}

/** False if the value comes from a constant or a helper, which may have other users. */
export const isWrittenInPlace = ({ at, origin }: JsonNode): boolean => sameSpan(at, origin);

/** What the value is, in Python's terms, to follow "is". */
export function kindOf(json: JsonNode): string {
  if (json.kind !== "scalar") return `a ${json.kind}`;
  const { value } = json;
  if (value === null || typeof value === "boolean") return value === null ? "`None`" : value ? "`True`" : "`False`";
  return typeof value === "string" ? "a string" : "a number";
}

/** Says that a value is not what it must be. */
export function mismatch(subject: string, wanted: string, json: JsonNode): string {
  // "must be a non-empty list, but is a list" would puzzle.
  const found = kindOf(json);
  const isSameKind = wanted.includes(found.replace("a ", ""));
  return `${subject} must be ${wanted}${isSameKind ? "" : `, but is ${found}`}.`;
}

/** Replaces a string literal's text, in its own quotes. `text` must need no escapes. */
export function replaceText(json: Text, text: string, safe: boolean): Repair | undefined {
  if (syntaxAt(json.origin)?.kind !== "string" || /["'\\\p{C}]/u.test(text)) return undefined;
  const mark = textAt(json.origin).endsWith("'") ? "'" : '"';
  const edits = [{ at: json.origin, text: mark + text + mark }];
  return { title: `Change it to "${text}"`, safe, edits };
}

const LONGEST_COMPARED = 100;

/** The candidate that `word` is most likely a misspelling of. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  if (word.length > LONGEST_COMPARED || candidates.length > 1000) return undefined;
  let best: string | undefined;
  let least = Math.max(2, word.length / 3) + 0.5;
  for (const candidate of candidates) {
    const changes = distance(word.toLowerCase(), candidate.slice(0, 2 * LONGEST_COMPARED).toLowerCase());
    if (changes < least && changes < word.length) [best, least] = [candidate, changes];
  }
  return best;
}

/** The opening bracket of a display, to stand for all of it. */
export const headOf = ({ origin }: JsonNode): Span =>
  syntaxAt(origin)?.kind === "dict" ? spanOf(origin.file, origin.start, origin.start + 1) : origin;
