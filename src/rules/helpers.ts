// What several rules need.
import { distance } from "fastest-levenshtein";
import { syntaxAt, type Datum, type Text } from "../agent/datum.ts";
import type { AgentModel, FileModel } from "../agent/model.ts";
import type { Schema } from "../agent/schema.ts";
import type { Repair } from "../text/diagnostic.ts";
import { sameSpan, spanOf, type Span } from "../text/span.ts";

export function forEachSchema({ agents }: FileModel, visit: (schema: Schema, agent: AgentModel) => void): void {
  for (const agent of agents) for (const schema of agent.schemas) visit(schema, agent);
}

export const sourceOf = ({ module }: FileModel, { start, end }: Span): string => module.text.slice(start, end);

/** Changing a constant could affect its other users, so only a change in place is safe. */
export const isWrittenInPlace = ({ at, origin }: Datum): boolean => sameSpan(at, origin);

/** What the datum is, in Python's terms, to follow "is". */
export function kindOf(datum: Datum): string {
  if (datum.kind !== "scalar") return `a ${datum.kind}`;
  const { value } = datum;
  if (value === null || typeof value === "boolean") return value === null ? "`None`" : value ? "`True`" : "`False`";
  return typeof value === "string" ? "a string" : "a number";
}

/** Replaces a string literal's text, in its own quotes. `text` must need no escapes. */
export function replaceText(file: FileModel, datum: Text, text: string, safe: boolean): Repair | undefined {
  if (syntaxAt(datum.origin)?.kind !== "string" || /["'\\\p{C}]/u.test(text)) return undefined;
  const mark = sourceOf(file, datum.origin).endsWith("'") ? "'" : '"';
  const edits = [{ at: datum.origin, text: mark + text + mark }];
  return { title: `Change it to "${text}"`, safe: safe && isWrittenInPlace(datum), edits };
}

/** Turns a tuple or a set, written with its brackets, into a list. */
export function makeList(file: FileModel, datum: Datum): Repair | undefined {
  const node = syntaxAt(datum.origin);
  if (node?.kind !== "tuple" && node?.kind !== "set") return undefined;
  const { start, end, items } = node;
  // `("a"), ("b")` starts and ends with brackets that are not its own.
  const hasBrackets = /^[({]/.test(sourceOf(file, node)) && /[)}]$/.test(sourceOf(file, node));
  const inner = items[0] && sourceOf(file, spanOf(start + 1, items[1]?.start ?? end - 1));
  if (!hasBrackets || (items[0] && /\)/.test(inner!.slice(items[0].end - start - 1)))) return undefined;
  const edits = [
    { at: spanOf(start, start + 1), text: "[" },
    { at: spanOf(end - 1, end), text: "]" },
  ];
  return { title: "Make it a list", safe: isWrittenInPlace(datum), edits };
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
export const headOf = ({ origin }: Datum): Span =>
  syntaxAt(origin)?.kind === "dict" ? spanOf(origin.start, origin.start + 1) : origin;
