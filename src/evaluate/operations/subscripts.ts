// `object[index]`: reading, assigning and deleting.
import type { Span } from "../../text/span.ts";
import { causeAmong, forget, handOver, readOnly } from "../effects/give-up.ts";
import { isForeign } from "../effects/hooks.ts";
import { behaviourOf } from "../effects/outside.ts";
import { definesAny, doubtAbout } from "../state/lineage.ts";
import type { Machine } from "../state/machine.ts";
import { standard } from "../state/origin.ts";
import { becauseOf, isContainer, isUnknown, str, tuple, valuesOf, type Slot, type Value } from "../state/values.ts";
import { builtinTypeName, findEntry, itemsOf, newList, putEntry, removeEntry } from "./containers.ts";
import { failOnChangeItem, failOnGetItem } from "./mistakes.ts";
import { asIndex } from "./numbers.ts";
import { versionTuples } from "./version-info.ts";

/** The position that `index` means among `length` items, if it is within them. */
export function positionIn(length: number, index: Value | undefined): number | undefined {
  const written = asIndex(index);
  return written !== undefined && written >= -length && written < length ? (written + length) % length : undefined;
}

function charactersOf(machine: Machine, text: string): string | string[] {
  machine.budget.spendOnText(text.length);
  return /[\ud800-\udfff]/.test(text) ? Array.from(text) : text;
}

export function getItem(machine: Machine, object: Value, index: Value, at: Span): Value {
  if (object.kind === "dict") {
    const entry = findEntry(machine, object, index, at);
    if (!entry) return machine.fail("KeyError", "asks for a key that the dict lacks", at);
    if (!isUnknown(entry)) return entry.value;
    machine.mayRaise(at);
    return entry;
  }
  if ((object.kind === "str" || object.kind === "list" || object.kind === "tuple") && asIndex(index) !== undefined) {
    const items = object.kind === "str" ? charactersOf(machine, object.value) : itemsOf(object);
    if (!isUnknown(items)) {
      const item = items[positionIn(items.length, index) ?? -1];
      if (item === undefined) return machine.fail("IndexError", "asks for an item past the end", at);
      return typeof item === "string" ? str(item, at) : item.value;
    }
  }
  const failure = failOnGetItem(machine, object, index, at);
  if (failure) return failure;
  const options = isUnknown(object) && (object.options ?? versionTuples(machine, object));
  if (options) {
    return machine.paths.choose(
      object,
      options.map((option) => () => getItem(machine, option, index, at)),
    );
  }
  if (object.kind === "class" && object.members && index.kind === "str")
    return object.members.get(index.value) ?? machine.fail("KeyError", "is not a member of the enum", at);
  if (object.kind === "class") {
    const runsCode = doubtAbout(object) || definesAny(object, ["__class_getitem__"]);
    if (runsCode) handOver(machine, [object, index], at);
  } else if (isUnknown(object) && behaviourOf(object).isGeneric) {
    // `Generic[T]` behaves as `Generic` does, but `list[str]` is not `list`.
    const origin = builtinTypeName(object) ? standard("types.GenericAlias") : object.origin;
    return becauseOf(object, [readOnly(machine, typesIn(index), at, "keeps"), index], origin);
  } else if (isForeign(object)) handOver(machine, [index], at);
  return readOnly(machine, [object, index], at, isContainer(object) ? "items" : "keeps");
}

/** A class in a type's brackets is only kept, even a foreign one. */
const typesIn = (index: Value): Value[] =>
  (index.kind === "tuple" ? valuesOf(index.items) : [index]).filter(({ kind }) => kind !== "class");

/** The positions that a slice selects. A bound is a value, or undefined where it is left out. */
function slicePositions(length: number, bounds: readonly (Value | undefined)[]): number[] | undefined {
  const given = bounds.map((bound) => (bound?.kind === "none" ? undefined : bound));
  if (given.some((bound) => bound && asIndex(bound) === undefined)) return undefined;
  const [start, stop, step = 1] = given.map(asIndex);
  if (step === 0) return undefined;
  const [low, high] = step > 0 ? [0, length] : [-1, length - 1];
  const clamp = (bound: number): number => Math.min(Math.max(bound < 0 ? bound + length : bound, low), high);
  const from = start === undefined ? (step > 0 ? low : high) : clamp(start);
  const to = stop === undefined ? (step > 0 ? high : low) : clamp(stop);
  return Array.from({ length: Math.ceil((to - from) / step) }, (_, index) => from + index * step);
}

export function getSlice(machine: Machine, object: Value, bounds: readonly (Value | undefined)[], at: Span): Value {
  if (object.kind === "str" || object.kind === "list" || object.kind === "tuple") {
    const items = object.kind === "str" ? charactersOf(machine, object.value) : itemsOf(object);
    const positions = isUnknown(items) ? undefined : slicePositions(items.length, bounds);
    if (positions && !isUnknown(items)) {
      machine.budget.spend(positions.length);
      const picked = positions.map((position) => items[position]!);
      if (object.kind === "str") return str((picked as string[]).join(""), at);
      return object.kind === "list" ? newList(machine, picked as Slot[], at) : tuple(picked as Slot[], at);
    }
  }
  const versions = isUnknown(object) && versionTuples(machine, object);
  if (versions)
    return machine.paths.choose(
      object,
      versions.map((each) => () => getSlice(machine, each, bounds, at)),
    );
  const operands = bounds.filter((bound) => bound !== undefined);
  if (isForeign(object)) handOver(machine, operands, at);
  return readOnly(machine, [object, ...operands], at, "keeps");
}

/** Assigns `item`, or deletes if there is none. */
export function changeItem(machine: Machine, object: Value, index: Value, item: Slot | undefined, at: Span): void {
  if (object.kind === "dict") {
    if (item) return putEntry(machine, object, index, item);
    const entry = findEntry(machine, object, index, at);
    if (!entry) return void machine.fail("KeyError", "asks for a key that the dict lacks", at);
    if (!isUnknown(entry)) return removeEntry(machine, object, entry);
  } else if (object.kind === "list" && !isUnknown(object.contents.state)) {
    const position = positionIn(object.contents.state.length, index);
    if (position !== undefined) {
      const items = machine.heap.edit(object.contents, object.contents.state);
      if (item) items[position] = item;
      else items.splice(position, 1);
      return;
    }
  }
  if (failOnChangeItem(machine, object, index, at)) return;
  const added = item ? [item.value] : [];
  if (object.kind !== "dict" && object.kind !== "list") return void handOver(machine, [object, index, ...added], at);
  forget(machine, object, added, causeAmong([index], at));
  readOnly(machine, [index, ...added], at);
}
