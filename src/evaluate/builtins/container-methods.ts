import { causeAmong, forget, readOnly } from "../effects/give-up.ts";
import { equals } from "../operations/compare.ts";
import {
  append,
  findEntry,
  itemsOf,
  mergeInto,
  newDict,
  newSet,
  putEntry,
  removeEntry,
} from "../operations/containers.ts";
import { collect, iterate, toList, visitEntries } from "../operations/iteration.ts";
import { isAtom } from "../operations/mistakes.ts";
import { asIndex } from "../operations/numbers.ts";
import { combineSets, extend } from "../operations/operators.ts";
import { positionIn } from "../operations/subscripts.ts";
import {
  becauseOf,
  isUnknown,
  none,
  slot,
  str,
  tuple,
  type Container,
  type Dict,
  type Entry,
  type Invocation,
  type List,
  type PySet,
  type Slot,
  type Value,
} from "../state/values.ts";
import { fits, method, table, type Method } from "./model.ts";
import { sortedItems } from "./sorting.ts";

/** A method that changes a list whose items are known. `change` gives undefined before it calls `edit`, or not at all. */
const editing = (
  least: number,
  most: number,
  change: (items: readonly Slot[], edit: () => Slot[], invocation: Invocation, ...values: Value[]) => Value | undefined,
): Method<List> =>
  method(least, most, ({ contents }, invocation, ...values) => {
    const { state } = contents;
    if (isUnknown(state)) return undefined;
    invocation.machine.budget.spend(state.length >> 4);
    return change(state, () => invocation.machine.heap.edit(contents, state), invocation, ...values);
  });

/** A method that returns None. */
const acting = <Self>(
  least: number,
  most: number,
  act: (self: Self, invocation: Invocation, ...values: Value[]) => void,
): Method<Self> =>
  method(least, most, (self, invocation, ...values) => {
    act(self, invocation, ...values);
    return none(invocation.at);
  });

const clear: Method<Container> = method(0, 0, (self, { machine, at }) => {
  if (isUnknown(self.contents.state)) return undefined;
  machine.heap.set<unknown>(self.contents, self.kind === "list" ? [] : new Map());
  return none(at);
});

export const LIST_METHODS = table<Method<List>>({
  append: acting(1, 1, (self, { machine, positional }) => append(machine, self, positional[0]!)),
  clear,
  copy: method(0, 0, (self, { machine, at }) => toList(machine, self, at)),
  extend: acting(1, 1, (self, { machine, at }, iterable) => extend(machine, self, iterable, at)),
  insert: editing(2, 2, (_items, edit, { positional, at }, index) => {
    const position = asIndex(index);
    if (position === undefined || Math.abs(position) >= 2 ** 31) return undefined;
    edit().splice(position, 0, positional[1]!);
    return none(at);
  }),
  pop: editing(0, 1, (items, edit, { machine, at }, index?: Value) => {
    if (items.length === 0 && !index) return machine.fail("IndexError", "takes from an empty list", at);
    const position = index ? positionIn(items.length, index) : items.length - 1;
    return position === undefined || position < 0 ? undefined : edit().splice(position, 1)[0]!.value;
  }),
  remove: editing(1, 1, (items, edit, { machine, at }, unwanted) => {
    const position = items.findIndex(({ value }) => equals(machine, value, unwanted) !== false);
    if (position < 0) return machine.fail("ValueError", "asks for an item that the list lacks", at);
    if (!equals(machine, items[position]!.value, unwanted)) return undefined;
    edit().splice(position, 1);
    return none(at);
  }),
  reverse: editing(0, 0, (_items, edit, { at }) => {
    edit().reverse();
    return none(at);
  }),
  sort(self, invocation) {
    const { machine, at } = invocation;
    const items = itemsOf(self);
    if (!fits(invocation, 0, 0, ["key", "reverse"]) || isUnknown(items)) return undefined;
    // While it is sorted, a key function would see the list as empty.
    const meanwhile = causeAmong([], at);
    const snapshot = tuple([...items], at);
    forget(machine, self, [], meanwhile);
    const before = self.contents.state;
    const sorted = sortedItems(invocation, snapshot);
    if (!isUnknown(sorted) && self.contents.state === before) machine.heap.set(self.contents, sorted);
    else machine.mayRaise(at);
    return none(at);
  },
});

/** Does what `dict.update` and `dict()` do with their arguments. */
export function fillDict(dict: Dict, { machine, at, positional, keywords }: Invocation): void {
  const source = positional[0]?.value;
  if (source?.kind === "list" || source?.kind === "tuple" || source?.kind === "stream") {
    iterate(machine, source, at, (item) => {
      const pair = collect(machine, item.value, at);
      if (!isUnknown(pair) && pair.length === 2) return putEntry(machine, dict, pair[0]!.value, pair[1]!);
      if (!isUnknown(pair)) machine.fail("ValueError", "is given an item that is not a pair", at);
      forget(machine, dict, [item.value], causeAmong([item.value], at));
      readOnly(machine, [item.value], at);
    });
  } else if (source && isAtom(source)) machine.fail("TypeError", "cannot be looped over", at);
  else if (source) mergeInto(machine, dict, source, at);
  for (const [keyword, value] of keywords) putEntry(machine, dict, str(keyword, value.at), value);
}

const view = (present: (entry: Entry) => Slot): Method<Dict> =>
  method(0, 0, (self, { machine, at }) => ({
    kind: "stream",
    at,
    holds: [self],
    isLazy: false,
    each: (visit) => visitEntries(machine, self, at, present, visit),
  }));

function copyOf(self: Dict | PySet, { machine, at }: Invocation): Value {
  const copy = self.kind === "dict" ? newDict(machine, at, self.isOrdered) : newSet(machine, at, self.isFrozen);
  mergeInto(machine, copy, self, at);
  return copy;
}

export const DICT_METHODS = table<Method<Dict>>({
  clear,
  copy: method(0, 0, copyOf),
  get: method(1, 2, (self, { machine, at }, key, fallback: Value = none(at)) => {
    const entry = findEntry(machine, self, key, at);
    return isUnknown(entry) ? becauseOf(entry, [entry, fallback]) : (entry?.value ?? fallback);
  }),
  items: view((entry) => slot(tuple([slot(entry.key), slot(entry.value, entry.at)], entry.at))),
  keys: view(({ key }) => slot(key)),
  pop: method(1, 2, (self, { machine, at }, key, fallback?: Value) => {
    const entry = findEntry(machine, self, key, at);
    if (!entry) return fallback ?? machine.fail("KeyError", "asks for a key that the dict lacks", at);
    if (isUnknown(entry)) return undefined;
    removeEntry(machine, self, entry);
    return entry.value;
  }),
  setdefault: method(1, 2, (self, { machine, at, positional }, key) => {
    const entry = findEntry(machine, self, key, at);
    if (entry) return isUnknown(entry) ? undefined : entry.value;
    const fallback = positional[1] ?? slot(none(at));
    putEntry(machine, self, key, fallback);
    return fallback.value;
  }),
  update(self, invocation) {
    if (invocation.positional.length > 1) return undefined;
    fillDict(self, invocation);
    return none(invocation.at);
  },
  values: view(({ value, at }) => slot(value, at)),
});

export function fillSet(set: PySet, { machine, at }: Invocation, source: Value | undefined): PySet {
  if (source?.kind === "set") mergeInto(machine, set, source, at);
  else if (source) iterate(machine, source, at, (item) => putEntry(machine, set, item.value, item));
  return set;
}

const combining = (operator: string): Method<PySet> =>
  method(1, 1, (self, invocation, other) => {
    const { machine, at } = invocation;
    if (other.kind === "stream" && other.isLazy) return undefined;
    return combineSets(machine, operator, self, fillSet(newSet(machine, at), invocation, other), at);
  });

export const FROZEN_SET_METHODS = table<Method<PySet>>({
  copy: method(0, 0, copyOf),
  difference: combining("-"),
  intersection: combining("&"),
  union: combining("|"),
});

export const SET_METHODS = table<Method<PySet>>({
  ...Object.fromEntries(FROZEN_SET_METHODS),
  add: acting(1, 1, (self, { machine, positional }, member) => putEntry(machine, self, member, positional[0]!)),
  clear,
  update: acting(1, 1, (self, invocation, source) => void fillSet(self, invocation, source)),
});
