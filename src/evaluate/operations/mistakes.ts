// Operations on which Python is certain to raise. Each function is asked only where no result could be worked out.
// It gives what `machine.fail` gives, or undefined if the operation may be sound.
import type { Span } from "../../text/span.ts";
import { definesAny, doubtAbout } from "../state/lineage.ts";
import type { Machine } from "../state/machine.ts";
import { isContainer, isScalar, type Unknown, type Value } from "../state/values.ts";
import { asIndex, isNumber } from "./numbers.ts";

/** Whether all that the value can do is built into Python. An `OrderedDict` does more than a dict. */
export const isBuiltinData = (value: Value): boolean =>
  isScalar(value) || value.kind === "tuple" || (isContainer(value) && !(value.kind === "dict" && value.isOrdered));

const NOUNS: Partial<Record<Value["kind"], string>> = {
  none: "None",
  bool: "a bool",
  int: "a number",
  float: "a number",
  str: "a string",
  instance: "an object",
};

export const nounFor = ({ kind }: Value): string => NOUNS[kind] ?? `a ${kind}`;

/** Whether the value is a function, or an instance whose class is certain to have none of these methods. */
export function lacksHooks(value: Value, ...names: string[]): boolean {
  if (value.kind !== "instance") return value.kind === "function";
  return !value.attributes.exposure.state && !doubtAbout(value.type) && !definesAny(value.type, names);
}

export const isAtom = (value: Value): boolean => value.kind === "none" || isNumber(value);

const isSequence = ({ kind }: Value): boolean => kind === "str" || kind === "list" || kind === "tuple";

export function failOnKey(machine: Machine, key: Value, at: Span): Unknown | undefined {
  const isMutable = key.kind === "list" || key.kind === "dict" || (key.kind === "set" && !key.isFrozen);
  return isMutable ? machine.fail("TypeError", `hashes ${nounFor(key)}, which cannot be a key`, at) : undefined;
}

function failOnIndex(machine: Machine, object: Value, index: Value, at: Span): Unknown | undefined {
  if (!isSequence(object) || !isBuiltinData(index) || index.kind === "int" || index.kind === "bool") return undefined;
  return machine.fail("TypeError", `uses ${nounFor(index)} as an index of ${nounFor(object)}`, at);
}

export function failOnGetItem(machine: Machine, object: Value, index: Value, at: Span): Unknown | undefined {
  const hasNoItems =
    isAtom(object) || object.kind === "set" || object.kind === "method" || lacksHooks(object, "__getitem__");
  return hasNoItems ? machine.fail("TypeError", "has no items", at) : failOnIndex(machine, object, index, at);
}

export function failOnChangeItem(machine: Machine, object: Value, index: Value, at: Span): Unknown | undefined {
  if (object.kind === "dict") return undefined;
  if (object.kind === "list") {
    const isPastEnd = Array.isArray(object.contents.state) && asIndex(index) !== undefined;
    return isPastEnd
      ? machine.fail("IndexError", "changes an item past the end", at)
      : failOnIndex(machine, object, index, at);
  }
  if (!isBuiltinData(object) && !lacksHooks(object, "__setitem__", "__delitem__")) return undefined;
  return machine.fail("TypeError", `changes an item of ${nounFor(object)}`, at);
}

/** Whether a binary operator is defined for these two values of builtin data. */
function fitsOperator(operator: string, a: Value, b: Value): boolean {
  if (isNumber(a) && isNumber(b)) return true;
  if (operator === "%") return a.kind === "str";
  if (operator === "*") return (isSequence(a) && isNumber(b)) || (isNumber(a) && isSequence(b));
  if (a.kind !== b.kind) return false;
  if (operator === "+") return isSequence(a);
  return a.kind === "set" || (operator === "|" && a.kind === "dict");
}

export const misfitsOperator = (operator: string, a: Value, b: Value): boolean =>
  isBuiltinData(a) && isBuiltinData(b) && !fitsOperator(operator, a, b);

export const cannotBeOrdered = (a: Value, b: Value): boolean =>
  isBuiltinData(a) &&
  isBuiltinData(b) &&
  !(isNumber(a) && isNumber(b)) &&
  (a.kind !== b.kind || a.kind === "none" || a.kind === "dict");

export function failOnComparison(
  machine: Machine,
  operator: string,
  a: Value,
  b: Value,
  at: Span,
): Unknown | undefined {
  if (operator === "in" || operator === "not in") {
    const isRefused = isAtom(b) || (b.kind === "str" && isBuiltinData(a));
    return isRefused ? machine.fail("TypeError", `looks for ${nounFor(a)} in ${nounFor(b)}`, at) : undefined;
  }
  if (!/^[<>]/.test(operator) || !cannotBeOrdered(a, b)) return undefined;
  return machine.fail("TypeError", `compares ${nounFor(a)} with ${nounFor(b)}`, at);
}

/** For `**value`. */
export function failOnUnpacking(machine: Machine, value: Value, at: Span): Unknown | undefined {
  if (!isBuiltinData(value) || value.kind === "dict") return undefined;
  return machine.fail("TypeError", `is ${nounFor(value)}, where \`**\` needs a dict`, at);
}
