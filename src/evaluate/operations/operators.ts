import { isAtLeast } from "../../syntax/scan/version.ts";
import type { Span } from "../../text/span.ts";
import { causeAmong, forget, handOver, readOnly } from "../effects/give-up.ts";
import { isForeign } from "../effects/hooks.ts";
import { MOST_CHARACTERS, MOST_ITEMS } from "../state/budget.ts";
import type { Machine } from "../state/machine.ts";
import { DATA } from "../state/origin.ts";
import {
  bool,
  isContainer,
  isUnknown,
  str,
  tuple,
  unknown,
  type List,
  type PySet,
  type Slot,
  type Tuple,
  type Value,
} from "../state/values.ts";
import { truthOf } from "./compare.ts";
import {
  append,
  builtinTypeName,
  entriesOf,
  itemsOf,
  mergeInto,
  newDict,
  newList,
  newSet,
  putEntry,
} from "./containers.ts";
import { collect } from "./iteration.ts";
import { isBuiltinData, misfitsOperator, nounFor } from "./mistakes.ts";
import { arithmetic, asIndex, isNumber, signed } from "./numbers.ts";
import { percentFormat } from "./templates.ts";

/** A string of this length, if the budget allows one. */
export function buildText(machine: Machine, length: number, at: Span, build: () => string): Value {
  if (length > MOST_CHARACTERS) return unknown("too-large", at, [], DATA);
  machine.budget.spendOnText(length);
  return str(build(), at);
}

function buildSequence(
  machine: Machine,
  like: List | Tuple,
  parts: (readonly Slot[])[],
  times: number,
  at: Span,
): Value | undefined {
  const once = parts.flat();
  const length = once.length * times;
  machine.budget.spend(once.length);
  if (length > MOST_ITEMS) return undefined;
  machine.budget.spend(length);
  const items = Array.from({ length }, (_, index) => once[index % once.length]!);
  return like.kind === "list" ? newList(machine, items, at) : tuple(items, at);
}

function repeated(machine: Machine, sequence: Value, count: Value, at: Span): Value | undefined {
  const index = asIndex(count);
  if (index === undefined || Math.abs(index) >= 2 ** 31) return undefined;
  const times = Math.max(index, 0);
  if (sequence.kind === "str")
    return buildText(machine, sequence.value.length * times, at, () => sequence.value.repeat(times));
  if (sequence.kind !== "list" && sequence.kind !== "tuple") return undefined;
  const items = itemsOf(sequence);
  return isUnknown(items) ? undefined : buildSequence(machine, sequence, [items], times, at);
}

export function combineSets(machine: Machine, operator: string, a: PySet, b: PySet, at: Span): Value | undefined {
  const [left, right] = [entriesOf(machine, a), entriesOf(machine, b)];
  if (isUnknown(left) || isUnknown(right) || !"|&-^".includes(operator)) return undefined;
  // Of two equal members such as 1 and 1.0, `&` keeps the one from the smaller set.
  if ([...left].some(([key, entry]) => entry.key.kind !== (right.get(key) ?? entry).key.kind)) return undefined;
  machine.budget.spend(left.size + right.size);
  const result = newSet(machine, at, a.isFrozen);
  for (const [key, entry] of [...left, ...right]) {
    const isInBoth = left.has(key) && right.has(key);
    const isKept = { "|": true, "&": isInBoth, "-": !right.has(key), "^": !isInBoth }[operator];
    if (isKept) putEntry(machine, result, entry.key, entry);
  }
  return result;
}

function knownResult(machine: Machine, operator: string, a: Value, b: Value, at: Span): Value | undefined {
  if (isNumber(a) && isNumber(b)) {
    if (Number(b.value) !== 0 || !/^(?:\/\/?|%)$/.test(operator)) return arithmetic(operator, a, b, at);
    return Number.isFinite(Number(a.value)) ? machine.fail("ZeroDivisionError", "divides by zero", at) : undefined;
  }
  if (operator === "*") return repeated(machine, a, b, at) ?? repeated(machine, b, a, at);
  if (a.kind === "str" && operator === "%") return percentFormat(machine, a.value, b, at) ?? readOnly(machine, [b], at);
  if (a.kind === "str" && b.kind === "str" && operator === "+") {
    // Joining is cheap, as the engine copies nothing until the result is read.
    return a.value.length + b.value.length > MOST_CHARACTERS
      ? unknown("too-large", at, [], DATA)
      : str(a.value + b.value, at);
  }
  if ((a.kind === "list" || a.kind === "tuple") && a.kind === b.kind && operator === "+") {
    const [left, right] = [itemsOf(a), itemsOf(b)];
    return isUnknown(left) || isUnknown(right) ? undefined : buildSequence(machine, a, [left, right], 1, at);
  }
  if (a.kind === "dict" && b.kind === "dict" && operator === "|") {
    const merged = newDict(machine, at, a.isOrdered || b.isOrdered);
    mergeInto(machine, merged, a, at);
    mergeInto(machine, merged, b, at);
    return merged;
  }
  return a.kind === "set" && b.kind === "set" ? combineSets(machine, operator, a, b, at) : undefined;
}

/** The commonest operands for which Python raises a TypeError. */
function isRefused({ environment }: Machine, operator: string, a: Value, b: Value): boolean {
  if (operator !== "|" || (isBuiltinData(a) && isBuiltinData(b))) return misfitsOperator(operator, a, b);
  const isType = (side: Value): boolean =>
    side.kind === "none" || builtinTypeName(side) !== undefined || (side.kind === "class" && !side.foreign);
  if (isType(a) && isType(b)) return !isAtLeast(environment.pythonVersion, "3.10");
  return (a.kind === "str" && isType(b)) || (isType(a) && b.kind === "str");
}

export function binary(machine: Machine, operator: string, a: Value, b: Value, at: Span): Value {
  const result = knownResult(machine, operator, a, b, at);
  if (result) return result;
  if (isRefused(machine, operator, a, b))
    return machine.fail("TypeError", `cannot apply \`${operator}\` to these values`, at);
  if (isForeign(a)) handOver(machine, [b], at);
  if (isForeign(b)) handOver(machine, [a], at);
  return readOnly(machine, [a, b], at, "keeps");
}

export function extend(machine: Machine, list: List, iterable: Value, at: Span): void {
  // A generator may look at the list while it grows.
  if (iterable.kind === "stream") return iterable.each((item) => append(machine, list, item));
  const added = collect(machine, iterable, at);
  if (isUnknown(added)) forget(machine, list, [added], added);
  else for (const item of added) append(machine, list, item);
}

/** `a += b` and its kin, which change a mutable `a` itself. */
export function inPlace(machine: Machine, operator: string, a: Value, b: Value, at: Span): Value {
  if (a.kind === "list" && operator === "+" && !isForeign(b)) extend(machine, a, b, at);
  else if (
    isContainer(a) &&
    a.kind !== "list" &&
    a.kind === b.kind &&
    operator === "|" &&
    !(a.kind === "set" && a.isFrozen)
  ) {
    mergeInto(machine, a, b, at);
  } else {
    // An unknown may be a list that has other names too.
    if (isUnknown(a)) handOver(machine, [a, b], at);
    else if (isContainer(a) && !(a.kind === "set" && a.isFrozen)) forget(machine, a, [b], causeAmong([b], at));
    else return binary(machine, operator, a, b, at);
    if (isForeign(b)) handOver(machine, [a], at);
    return readOnly(machine, [a, b], at, "keeps");
  }
  return a;
}

export function unary(machine: Machine, operator: string, operand: Value, at: Span): Value {
  if (operator === "not") {
    const truth = truthOf(machine, operand, at);
    return typeof truth === "boolean" ? bool(!truth, at) : truth;
  }
  if (isBuiltinData(operand) && !isNumber(operand))
    return machine.fail("TypeError", `cannot apply \`${operator}\` to ${nounFor(operand)}`, at);
  return (isNumber(operand) ? signed(operator, operand, at) : undefined) ?? readOnly(machine, [operand], at, "keeps");
}
