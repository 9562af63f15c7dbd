import type { Span } from "../../text/span.ts";
import { causeAmong, escape, handOver, readOnly, runUnknownCode } from "../effects/escape.ts";
import { TOO_LONG } from "../state/budget.ts";
import type { Machine } from "../state/machine.ts";
import {
  becauseOf,
  isUnknown,
  slot,
  str,
  unknown,
  type Dict,
  type Entry,
  type List,
  type PySet,
  type Slot,
  type Stream,
  type Unknown,
  type Value,
} from "../state/values.ts";
import { append, entriesOf, itemsOf, newList } from "./containers.ts";

export type Visit = (item: Slot) => void;

/** Runs `body` any number of times, zero included. */
export function repeatUnknown(machine: Machine, cause: Unknown, body: () => void): void {
  machine.paths.repeat(cause, body, (objects) => escape(machine, objects, cause));
}

/** Visits any number of items, each of which may be anything in `source`. */
function visitUnknown(machine: Machine, source: Unknown, at: Span, visit: Visit): void {
  readOnly(machine, [source], at);
  repeatUnknown(machine, source, () => {
    visit(slot(becauseOf(source, [source]), at));
    runUnknownCode(machine, at);
  });
}

/** Visits `itemAt(0)`, `itemAt(1)` and so on, as long as they are known and the budget lasts. */
export function visitIndexed(
  machine: Machine,
  source: Value,
  at: Span,
  itemAt: (index: number) => Slot | Unknown | undefined,
  visit: Visit,
): void {
  for (let index = 0; ; index++) {
    machine.budget.spend(1);
    const item = itemAt(index);
    if (!item) return;
    if (isUnknown(item)) return visitUnknown(machine, becauseOf(item, [source]), at, visit);
    if (machine.budget.isLow) return visitUnknown(machine, unknown(TOO_LONG, at, [source]), at, visit);
    visit(item);
  }
}

/** Visits what Python's `for` would. Where that is unknown, `visit` runs on unknown items. */
export function iterate(machine: Machine, iterable: Value, at: Span, visit: Visit): void {
  switch (iterable.kind) {
    case "list":
    case "tuple": {
      const itemAt = (index: number): Slot | Unknown | undefined => {
        const items = itemsOf(iterable);
        return isUnknown(items) ? items : items[index];
      };
      return visitIndexed(machine, iterable, at, itemAt, visit);
    }
    case "str": {
      machine.budget.spendOnText(iterable.value.length);
      const characters = iterable.value[Symbol.iterator]();
      const next = (): Slot | undefined => {
        const { value } = characters.next();
        return value === undefined ? undefined : slot(str(value, at));
      };
      return visitIndexed(machine, iterable, at, next, visit);
    }
    case "dict":
    case "set":
      return visitEntries(machine, iterable, at, ({ key }) => slot(key), visit);
    case "stream":
      return iterable.each(visit);
    default:
      if (!isUnknown(iterable)) handOver(machine, [iterable], at);
      return visitUnknown(machine, becauseOf(causeAmong([iterable], at), [iterable]), at, visit);
  }
}

export function visitEntries(
  machine: Machine,
  container: Dict | PySet,
  at: Span,
  present: (entry: Entry) => Slot,
  visit: Visit,
): void {
  const entries = entriesOf(machine, container);
  if (isUnknown(entries)) return visitUnknown(machine, entries, at, visit);
  if (container.kind === "set" && entries.size > 1) {
    return visitUnknown(machine, unknown("depends on the order of a set, which varies", at, [container]), at, visit);
  }
  const keys = [...entries.keys()];
  const itemAt = (index: number): Slot | Unknown | undefined => {
    const now = container.contents.state;
    if (isUnknown(now)) return now;
    const entry = now.get(keys[index]!);
    const isIntact = now.size === keys.length && (index === keys.length || (entry && !entry.maybe));
    if (!isIntact) return unknown("changes what it loops over", at);
    return index < keys.length ? present(entry!) : undefined;
  };
  visitIndexed(machine, container, at, itemAt, visit);
}

/** A new list of the items. Its contents are unknown if their number or order is. */
export function toList(machine: Machine, iterable: Value, at: Span): List {
  if (iterable.kind === "list" || iterable.kind === "tuple") {
    const items = itemsOf(iterable);
    if (!isUnknown(items)) machine.budget.spend(items.length);
    return newList(machine, isUnknown(items) ? items : [...items], at);
  }
  const list = newList(machine, [], at);
  iterate(machine, iterable, at, (item) => append(machine, list, item));
  return list;
}

export const collect = (machine: Machine, iterable: Value, at: Span): readonly Slot[] | Unknown =>
  itemsOf(iterable.kind === "tuple" ? iterable : toList(machine, iterable, at));

/** An iterator: it gives its items once. What is left of it after that is not followed. */
export function singleUse(machine: Machine, holds: Value[], at: Span, each: (visit: Visit) => void): Stream {
  // A list stands for its position, so that branches and unknown code affect it like any object.
  const position = newList(machine, [], at);
  const stream: Stream = {
    kind: "stream",
    at,
    isLazy: true,
    holds: [position, ...holds],
    each(visit) {
      const { state } = position.contents;
      if (isUnknown(state)) return visitUnknown(machine, becauseOf(state, [stream]), at, visit);
      machine.heap.set(position.contents, unknown("is an iterator that was already used", at));
      machine.paths.meet((end) =>
        each((item) => {
          visit(item);
          const after = position.contents.state as Unknown;
          if (!after.isShared) return;
          // The loop's body may have taken items too.
          visitUnknown(machine, becauseOf(after, [stream]), at, visit);
          machine.paths.jump(end);
        }),
      );
    },
  };
  return stream;
}
