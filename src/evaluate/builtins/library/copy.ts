// `copy`.
import { append, entriesOf, itemsOf, newDict, newList, putEntry } from "../../operations/containers.ts";
import { MOST_VALUE_DEPTH } from "../../state/budget.ts";
import type { Machine } from "../../state/machine.ts";
import {
  isScalar,
  isUnknown,
  slot,
  tuple,
  type Dict,
  type Entry,
  type List,
  type Slot,
  type Tuple,
  type Value,
} from "../../state/values.ts";
import { taking, type Library } from "../model.ts";

/** Gives the copy of what is not plain data, or undefined if it cannot. */
type CopyOther = (value: Value, copy: (part: Value) => Value | undefined) => Value | undefined;

/** Undefined if the value holds anything but plain data and what `copyOther` covers. With `copies`, aliases stay so. */
export function deepCopy(
  machine: Machine,
  root: Value,
  copies?: Map<Value, Value>,
  copyOther?: CopyOther,
): Value | undefined {
  let depth = 0;
  const copy = (value: Value): Value | undefined => {
    if (isScalar(value) || value.kind === "member") return value;
    if (copies?.has(value)) return copies.get(value);
    if (depth > MOST_VALUE_DEPTH / 2 || machine.budget.isLow) return undefined;
    depth++;
    const isPlain = value.kind === "list" || value.kind === "tuple" || value.kind === "dict";
    const copied = isPlain ? copyContainer(value) : copyOther?.(value, copy);
    depth--;
    return copied;
  };
  const copyContainer = (value: List | Tuple | Dict): Value | undefined => {
    const contents = value.kind === "dict" ? entriesOf(machine, value) : itemsOf(value);
    if (isUnknown(contents)) return undefined;
    const made = value.kind === "dict" ? newDict(machine, value.at, value.isOrdered) : newList(machine, [], value.at);
    if (value.kind !== "tuple") copies?.set(value, made);
    for (const item of contents.values()) {
      machine.budget.spend(1);
      const copied = copy(item.value);
      if (!copied) return undefined;
      if (made.kind === "list") append(machine, made, slot(copied, item.at));
      else putEntry(machine, made, (item as Entry).key, slot(copied, item.at));
    }
    return value.kind === "tuple" ? tuple(made.contents.state as Slot[], value.at) : made;
  };
  return copy(root);
}

export const COPY: Library = {
  functions: {
    "copy.copy": taking(1, 1, ({ machine, at }, value) =>
      value.kind === "list" || value.kind === "dict"
        ? machine.callWith(machine.interpreter.getAttribute(machine, value, "copy", at), [], at)
        : undefined,
    ),
    "copy.deepcopy": taking(1, 1, ({ machine }, value) => deepCopy(machine, value, new Map())),
  },
};
