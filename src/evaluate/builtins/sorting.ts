import { causeAmong, handOver, readOnly } from "../effects/give-up.ts";
import { order } from "../operations/compare.ts";
import { entriesOf } from "../operations/containers.ts";
import { collect } from "../operations/iteration.ts";
import { isInteger } from "../operations/numbers.ts";
import {
  becauseOf,
  isScalar,
  isUnknown,
  slot,
  valuesOf,
  type Invocation,
  type Slot,
  type Unknown,
  type Value,
} from "../state/values.ts";

/** The items in order, by the call's `key` and `reverse`. Equal items keep their order. */
export function sortedItems(invocation: Invocation, iterable: Value, isReversed = false): Slot[] | Unknown {
  const { machine, at, keywords } = invocation;
  const key = keywords.get("key")?.value;
  const reverse = keywords.get("reverse")?.value;
  const hasKey = key !== undefined && key.kind !== "none";
  // Sorting makes a set's own order irrelevant, unless a key is involved.
  const members = iterable.kind === "set" && !hasKey ? entriesOf(machine, iterable) : undefined;
  const items =
    members instanceof Map ? [...members.values()].map((entry) => slot(entry.key)) : collect(machine, iterable, at);
  if (isUnknown(items) || (reverse && !isInteger(reverse))) {
    const operands = isUnknown(items) ? [items] : valuesOf(items);
    if (hasKey) handOver(machine, [key, ...operands], at);
    return readOnly(machine, reverse ? [...operands, reverse] : operands, at, "keeps");
  }

  const direction = isReversed || (reverse && Number(reverse.value) !== 0) ? -1 : 1;
  const ranked = items.map((item) => ({ item, rank: hasKey ? machine.callWith(key, [item.value], at) : item.value }));
  let isComparable = true;
  ranked.sort((a, b) => {
    const sign = isComparable ? order(machine, a.rank, b.rank) : 0;
    isComparable &&= sign !== undefined;
    return (sign ?? 0) * direction;
  });
  if (isComparable) return ranked.map(({ item }) => item);
  const ranks = ranked.map(({ rank }) => rank);
  if (ranks.every(isScalar)) return machine.fail("TypeError", "is given items that cannot be compared", at);
  readOnly(machine, ranks, at, "keeps");
  return becauseOf(causeAmong(ranks, at), valuesOf(items));
}
