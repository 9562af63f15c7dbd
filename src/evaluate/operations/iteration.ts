import type { Span } from "../../text/span.ts";
import { escape } from "../effects/escape.ts";
import { causeAmong, handOver, itemsIn, readOnly } from "../effects/give-up.ts";
import { isForeign } from "../effects/hooks.ts";
import type { Machine } from "../state/machine.ts";
import { DATA } from "../state/origin.ts";
import {
  becauseOf,
  isContainer,
  isScalar,
  isUnknown,
  slot,
  str,
  tuple,
  unknown,
  type Dict,
  type Entry,
  type EnumMember,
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
    visit(slot(becauseOf(source, [source], source.holds.length === 0 && !isForeign(source) ? DATA : undefined), at));
    handOver(machine, [], at);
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
    if (machine.budget.isLow) return visitUnknown(machine, unknown("too-long", at, [source]), at, visit);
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
    default: {
      const members = membersOfEnum(iterable);
      if (members)
        return iterate(
          machine,
          tuple(
            members.map((member) => slot(member, at)),
            at,
          ),
          at,
          visit,
        );
      if (isScalar(iterable)) machine.fail("TypeError", "cannot be looped over", at);
      else if (!isUnknown(iterable)) handOver(machine, [iterable], at);
      return visitUnknown(
        machine,
        isUnknown(iterable) ? iterable : becauseOf(causeAmong([], at), [iterable]),
        at,
        visit,
      );
    }
  }
}

/** Without the aliases. Undefined if the value is no enum. */
export const membersOfEnum = (value: Value): EnumMember[] | undefined =>
  value.kind === "class" && value.members ? [...new Set(value.members.values())] : undefined;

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
    return visitUnknown(machine, unknown("set-order", at, itemsIn(container)), at, visit);
  }
  const keys = [...entries.keys()];
  const itemAt = (index: number): Slot | Unknown | undefined => {
    const now = container.contents.state;
    if (isUnknown(now)) return now;
    const entry = now.get(keys[index]!);
    const isIntact = now.size === keys.length && (index === keys.length || (entry && !entry.maybe));
    if (!isIntact) return unknown("not-modelled", at);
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
  // An iterator over a dict or its view raises if the dict has grown or shrunk since the iterator was made.
  const sizes = (): string =>
    holds
      .flatMap((held) => (held.kind === "stream" && !held.isLazy ? held.holds : [held]))
      .map((held) => (isContainer(held) && held.contents.state instanceof Map ? held.contents.state.size : ""))
      .join();
  const sizesAtFirst = sizes();
  const stream: Stream = {
    kind: "stream",
    at,
    isLazy: true,
    holds: [position, ...holds],
    each(visit) {
      const { state } = position.contents;
      if (isUnknown(state)) return visitUnknown(machine, becauseOf(state, [stream]), at, visit);
      if (sizes() !== sizesAtFirst) return visitUnknown(machine, unknown("not-modelled", at, [stream]), at, visit);
      machine.heap.set(position.contents, unknown("used-iterator", at));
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

/** Whether Python is certain to get an iterator from the value without running any code. */
export const isIterable = (value: Value): boolean =>
  isContainer(value) ||
  value.kind === "tuple" ||
  value.kind === "str" ||
  value.kind === "stream" ||
  membersOfEnum(value) !== undefined;
