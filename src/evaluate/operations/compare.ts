// Truth, equality and order. Each answers undefined where it cannot tell.
import type { Span } from "../../text/span.ts";
import { causeAmong, handOver, readOnly } from "../effects/give-up.ts";
import { hasHooks, isForeign } from "../effects/hooks.ts";
import { MOST_VALUE_DEPTH } from "../state/budget.ts";
import { definesAny, doubtAbout } from "../state/lineage.ts";
import type { Machine } from "../state/machine.ts";
import {
  becauseOf,
  bool,
  isContainer,
  isSame,
  isScalar,
  isUnknown,
  unmixed,
  type Dict,
  type Slot,
  type Unknown,
  type Value,
} from "../state/values.ts";
import { entriesOf, findEntry, itemsOf } from "./containers.ts";
import { collect } from "./iteration.ts";
import { failOnComparison } from "./mistakes.ts";
import { isNumber } from "./numbers.ts";
import { versionTuples } from "./version-info.ts";

type Verdict = boolean | undefined;

function knownTruth(value: Value): Verdict {
  switch (value.kind) {
    case "none":
      return false;
    case "bool":
    case "int":
    case "float":
    case "str":
      return Boolean(value.value);
    case "tuple":
      return value.items.length > 0;
    case "list":
    case "dict":
    case "set": {
      const { state } = value.contents;
      if (isUnknown(state)) return undefined;
      for (const item of state.values()) if (!item.maybe) return true;
      return state.values().next().done ? false : undefined;
    }
    case "unknown": {
      const truths = new Set(value.options?.map(knownTruth));
      return truths.size === 1 ? [...truths][0] : undefined;
    }
    case "instance":
      return doubtAbout(value.type) || definesAny(value.type, ["__bool__", "__len__"]) ? undefined : true;
    case "member":
      return hasHooks(value.type) ? undefined : !value.isMixed || knownTruth(value.value);
    case "class":
      return value.foreign ? undefined : true;
    case "stream":
      return value.isLazy || undefined;
    default:
      return true;
  }
}

export function truthOf(machine: Machine, value: Value, at: Span): boolean | Unknown {
  const truth = knownTruth(value);
  if (truth !== undefined) return truth;
  if (!isContainer(value)) readOnly(machine, [value], at);
  return becauseOf(causeAmong([value], at));
}

const isData = (value: Value): boolean => isScalar(value) || isContainer(value) || value.kind === "tuple";

/** Objects that equal only themselves. */
const hasPlainIdentity = (value: Value): boolean =>
  value.kind === "function" ||
  (value.kind === "class" && !value.foreign) ||
  ((value.kind === "instance" || value.kind === "member") && !hasHooks(value.type));

/** A module that is imported is not the program. */
const isMainCheck = ({ environment }: Machine, a: Value, b: Value): boolean =>
  isUnknown(a) &&
  a.origin?.kind === "module-name" &&
  !(a.origin.key === undefined && environment.mayBeMain) &&
  b.kind === "str" &&
  b.value === "__main__";

export function equals(machine: Machine, first: Value, second: Value, depth = 0): Verdict {
  if (first.kind === "member" && hasHooks(first.type)) return undefined;
  if (second.kind === "member" && hasHooks(second.type)) return undefined;
  const [a, b] = [unmixed(first), unmixed(second)];
  machine.budget.spend(1);
  if (isNumber(a) && isNumber(b)) return !(a.value < b.value) && !(a.value > b.value);
  if (a.kind === "str" && b.kind === "str") machine.budget.spendOnText(Math.min(a.value.length, b.value.length));
  if (isMainCheck(machine, a, b) || isMainCheck(machine, b, a)) return false;
  if (![a, b].every((side) => isData(side) || hasPlainIdentity(side))) return undefined;
  if (a.kind !== b.kind || !isData(a) || isScalar(a)) return isSame(a, b);
  if (depth > MOST_VALUE_DEPTH || machine.budget.isLow) return undefined;
  if (a.kind === "dict" && a.isOrdered && (b as Dict).isOrdered) return undefined;

  let pairs: [Slot, Slot | undefined][];
  if (a.kind === "list" || a.kind === "tuple") {
    const [left, right] = [itemsOf(a), itemsOf(b as typeof a)];
    if (isUnknown(left) || isUnknown(right)) return undefined;
    // Tuples compare their items before their lengths, which may run code.
    if (left.length !== right.length)
      return [...left, ...right].every(({ value }) => isScalar(value)) ? false : undefined;
    pairs = left.map((item, index) => [item, right[index]]);
  } else if (a.kind === "dict" || a.kind === "set") {
    const [left, right] = [entriesOf(machine, a), entriesOf(machine, b as typeof a)];
    if (isUnknown(left) || isUnknown(right)) return undefined;
    if (left.size !== right.size) return false;
    pairs = [...left].map(([key, entry]) => [entry, right.get(key)]);
  } else return undefined;

  for (const [left, right] of pairs) {
    const verdict = right ? equals(machine, left.value, right.value, depth + 1) : false;
    if (verdict !== true) return verdict;
  }
  return true;
}

/** Python orders strings by code point, JavaScript by UTF-16 unit. */
export function compareText(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

/** Negative if `a < b`, positive if `a > b`, else zero. */
export function order(machine: Machine, a: Value, b: Value, depth = 0): number | undefined {
  machine.budget.spend(1);
  if (isNumber(a) && isNumber(b)) return a.value < b.value ? -1 : Number(a.value > b.value);
  if (a.kind === "str" && b.kind === "str") {
    machine.budget.spendOnText(Math.min(a.value.length, b.value.length));
    return compareText(a.value, b.value);
  }
  if ((a.kind !== "tuple" && a.kind !== "list") || a.kind !== b.kind || depth > MOST_VALUE_DEPTH) return undefined;
  const [left, right] = [itemsOf(a), itemsOf(b)];
  if (isUnknown(left) || isUnknown(right)) return undefined;
  for (let at = 0; at < left.length && at < right.length; at++) {
    const isEqual = equals(machine, left[at]!.value, right[at]!.value, depth + 1);
    if (isEqual === undefined) return undefined;
    if (!isEqual) return order(machine, left[at]!.value, right[at]!.value, depth + 1);
  }
  return left.length - right.length;
}

function isNone(value: Value): Verdict {
  if (!isUnknown(value)) return value.kind === "none";
  return value.options?.every(({ kind }) => kind !== "none") ? false : undefined;
}

function identical(a: Value, b: Value): Verdict {
  if (a.kind === "none" || b.kind === "none") return isNone(a.kind === "none" ? b : a);
  if (isUnknown(a) || isUnknown(b)) return undefined;
  // A native may stand for an object of any other kind.
  if (a.kind === "native" || b.kind === "native") return undefined;
  if (a.kind !== b.kind) return false;
  if (a.kind === "bool" || a.kind === "member") return isSame(a, b);
  if (isScalar(a)) return isSame(a, b) ? undefined : false;
  if (a.kind === "set" && a.isFrozen) return undefined;
  return isContainer(a) || "attributes" in a ? a === b : undefined;
}

function contains(machine: Machine, container: Value, item: Value, at: Span): Verdict {
  if (container.kind === "str") {
    machine.budget.spendOnText(container.value.length);
    return item.kind === "str" ? container.value.includes(item.value) : undefined;
  }
  if (container.kind === "dict" || container.kind === "set") {
    const entry = findEntry(machine, container, item, at);
    return isUnknown(entry) ? undefined : entry !== undefined;
  }
  const isRepeatable =
    container.kind === "list" || container.kind === "tuple" || (container.kind === "stream" && !container.isLazy);
  const items =
    isRepeatable && (isScalar(item) || item.kind === "member") ? collect(machine, container, at) : undefined;
  if (!items || isUnknown(items)) return undefined;
  for (const { value } of items) {
    const verdict = equals(machine, value, item);
    if (verdict !== false) return verdict;
  }
  return false;
}

const negate = (verdict: Verdict): Verdict => (verdict === undefined ? undefined : !verdict);

function verdictOf(machine: Machine, operator: string, a: Value, b: Value, at: Span): Verdict {
  if (operator === "is" || operator === "is not") return operator === "is" ? identical(a, b) : negate(identical(a, b));
  if (operator === "in") return contains(machine, b, a, at);
  if (operator === "not in") return negate(contains(machine, b, a, at));
  if (operator === "==") return equals(machine, a, b);
  if (operator === "!=") return negate(equals(machine, a, b));
  const sign = order(machine, a, b);
  if (sign === undefined) return undefined;
  return sign === 0 ? operator.endsWith("=") : sign < 0 === operator.startsWith("<");
}

/** For an unknown that is one of a few values, the verdict that they all give. */
function commonVerdict(machine: Machine, operator: string, a: Value, b: Value, at: Span): Verdict {
  const options = isUnknown(a) && /^[<>=!]/.test(operator) ? (a.options ?? versionTuples(machine, a)) : undefined;
  const verdicts = new Set(options?.map((option) => verdictOf(machine, operator, option, b, at)));
  return verdicts.size === 1 ? [...verdicts][0] : undefined;
}

export function compare(machine: Machine, operator: string, a: Value, b: Value, at: Span): Value {
  const verdict = verdictOf(machine, operator, a, b, at) ?? commonVerdict(machine, operator, a, b, at);
  if (verdict !== undefined) return bool(verdict, at);
  if (operator.startsWith("is")) return becauseOf(causeAmong([a, b], at));
  const failure = failOnComparison(machine, operator, a, b, at);
  if (failure) return failure;
  // A foreign object's `__eq__` or `__contains__` is handed the other side.
  if (isForeign(b)) handOver(machine, [a], at);
  if (isForeign(a) && !operator.endsWith("in")) handOver(machine, [b], at);
  return readOnly(machine, [a, b], at);
}
