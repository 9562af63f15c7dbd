import { Budget } from "../../../src/evaluate/state/budget.ts";
import { Heap } from "../../../src/evaluate/state/heap.ts";
import { Paths } from "../../../src/evaluate/state/paths.ts";
import { slot, str, unknown } from "../../../src/evaluate/state/values.ts";
import { SourceFile } from "../../../src/text/source-file.ts";
import { spanOf } from "../../../src/text/span.ts";

export const at = spanOf(new SourceFile(""), 0, 0);

/** Why there is more than one path. */
export const cause = unknown("outside", at);

export const text = (value) => slot(str(value, at));

export function newState() {
  const budget = new Budget(0);
  const heap = new Heap(budget);
  return { budget, heap, paths: new Paths(heap, budget) };
}

/** The strings that a slot may hold, or "anything". */
export function possibleIn({ value }) {
  if (value.kind !== "unknown") return [value.value];
  return value.options?.map((option) => option.value) ?? "anything";
}
