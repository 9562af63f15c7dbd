// Making, reading and filling lists, dicts and sets.
import type { Span } from "../../text/span.ts";
import { words } from "../../text/wording.ts";
import { causeAmong, forget, itemsIn, readOnly } from "../effects/give-up.ts";
import { hasHooks } from "../effects/hooks.ts";
import { MOST_ITEMS } from "../state/budget.ts";
import type { Machine } from "../state/machine.ts";
import {
  becauseOf,
  importedName,
  isUnknown,
  unknown,
  type Dict,
  type Entries,
  type Entry,
  type Key,
  type List,
  type PySet,
  type Slot,
  type Tuple,
  type Unknown,
  type Value,
} from "../state/values.ts";
import { failOnKey } from "./mistakes.ts";

export function newList(machine: Machine, items: Slot[] | Unknown, at: Span): List {
  return { kind: "list", at, contents: machine.heap.create(items) };
}

export function newDict(machine: Machine, at: Span, isOrdered = false): Dict {
  return { kind: "dict", at, contents: machine.heap.create<Entries | Unknown>(new Map()), isOrdered };
}

export function newSet(machine: Machine, at: Span, isFrozen = false): PySet {
  return { kind: "set", at, contents: machine.heap.create<Entries | Unknown>(new Map()), isFrozen };
}

export function itemsOf(sequence: List | Tuple): readonly Slot[] | Unknown {
  if (sequence.kind === "tuple") return sequence.items;
  const { state } = sequence.contents;
  return isUnknown(state) ? becauseOf(state, [sequence]) : state;
}

/** The entries, provided that it is certain which keys there are. */
export function entriesOf(machine: Machine, container: Dict | PySet): Entries | Unknown {
  const { state } = container.contents;
  if (isUnknown(state)) return becauseOf(state, [container]);
  machine.budget.spend(state.size >> 2);
  for (const { maybe } of state.values()) if (maybe) return becauseOf(maybe, [container]);
  return state;
}

const BUILTIN_TYPES = new Set(
  words("str int float bool list dict tuple set frozenset").map((name) => `builtins.${name}`),
);
const LONGEST_TUPLE_KEY = 16;

/** Such as `str`, if the value is that class itself. */
export function builtinTypeName(value: Value): string | undefined {
  const name = importedName(value);
  return name && BUILTIN_TYPES.has(name) ? name.slice("builtins.".length) : undefined;
}

/** Undefined if the value is unknown, cannot be a key, or hashes in a way that is not modelled. */
export function keyOf(value: Value): Key | undefined {
  switch (value.kind) {
    case "str":
      // Keys of other types are spelt with a leading NUL.
      return value.value.startsWith("\0") ? `\0${value.value}` : value.value;
    case "none":
      return null;
    case "bool":
    case "int":
      return BigInt(value.value);
    case "float":
      return Number.isInteger(value.value) ? BigInt(value.value) : value.value;
    case "function":
      return value;
    case "class":
      return value.foreign ? undefined : value;
    case "unknown":
      return builtinTypeName(value) && `\0${builtinTypeName(value)}`;
    case "member":
      return hasHooks(value.type) ? undefined : value.isMixed ? keyOf(value.value) : value;
    case "tuple": {
      if (value.items.length > LONGEST_TUPLE_KEY) return undefined;
      const keys = value.items.map((item) => (item.value.kind === "tuple" ? undefined : keyOf(item.value)));
      if (keys.some((key) => key === undefined || (typeof key === "object" && key !== null))) return undefined;
      return `\0${JSON.stringify(keys.map((key) => (typeof key === "bigint" ? [String(key)] : key)))}`;
    }
    default:
      return undefined;
  }
}

/** The entry for `key`, undefined if there is none, or an unknown if that cannot be told. */
export function findEntry(
  machine: Machine,
  container: Dict | PySet,
  key: Value,
  at: Span,
): Entry | Unknown | undefined {
  const { state } = container.contents;
  const hashed = keyOf(key);
  if (isUnknown(state) || hashed === undefined) {
    // A set is looked for in another as if it were frozen.
    if (key.kind === "set" || !failOnKey(machine, key, at)) readOnly(machine, [key], at);
    return becauseOf(causeAmong([container, key], at), itemsIn(container));
  }
  const entry = state.get(hashed);
  return entry?.maybe ? becauseOf(entry.maybe, [entry.value]) : entry;
}

export function putEntry(machine: Machine, container: Dict | PySet, key: Value, { value, at }: Slot): void {
  const { contents } = container;
  const { state } = contents;
  const hashed = keyOf(key);
  if (isUnknown(state) || hashed === undefined) {
    if (hashed === undefined && !failOnKey(machine, key, at)) readOnly(machine, [key], at);
    forget(machine, container, [key, value], causeAmong([key], key.at));
    return;
  }
  const old = state.get(hashed);
  // A key that was there on some paths only has no certain place in the order.
  if (old?.maybe) forget(machine, container, [key, value], old.maybe);
  else if (state.size >= MOST_ITEMS) forget(machine, container, [key, value], unknown("too-large", container.at));
  else machine.heap.edit(contents, state).set(hashed, { key: old?.key ?? key, value, at, maybe: undefined });
}

export function removeEntry(machine: Machine, container: Dict | PySet, { key }: Entry): void {
  machine.heap.edit(container.contents, container.contents.state as Entries).delete(keyOf(key)!);
}

export function append(machine: Machine, list: List, item: Slot): void {
  const { state } = list.contents;
  if (isUnknown(state) || state.length >= MOST_ITEMS)
    forget(machine, list, [item.value], unknown("too-large", list.at));
  else machine.heap.edit(list.contents, state).push(item);
}

/** Copies the entries of `source`, as `{**source}` does. */
export function mergeInto(machine: Machine, target: Dict | PySet, source: Value, at: Span): void {
  const isMapping = source.kind === target.kind;
  const entries = isMapping ? entriesOf(machine, source) : causeAmong([source], at);
  if (isUnknown(entries)) {
    readOnly(machine, [source], at);
    forget(machine, target, [source], entries);
  } else {
    machine.budget.spend(entries.size);
    for (const entry of entries.values()) putEntry(machine, target, entry.key, entry);
  }
}
