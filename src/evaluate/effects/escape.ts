// Giving up soundly: whatever unknown code can reach becomes unknown.
import type { Span } from "../../text/span.ts";
import { UNBORN } from "../state/heap.ts";
import type { Machine } from "../state/machine.ts";
import { DeferredSlot, type Namespace } from "../state/scope.ts";
import {
  becauseOf,
  isContainer,
  isScalar,
  isUnknown,
  membersOf,
  slot,
  unknown,
  valuesOf,
  type Container,
  type Instance,
  type PyFunction,
  type Slot,
  type Unknown,
  type Value,
} from "../state/values.ts";
import { reachOf, wordsOf } from "./mentions.ts";
import { isPlainPath, PLAIN } from "./outside.ts";

export const BROKEN = "has a syntax error";
export const MAY_CHANGE = "may change what it is handed";
export const NOT_MODELLED = "is beyond what agentmeta evaluates";

/** The values that one can get from `value` without running any code. */
function partsOf(value: Value): readonly Value[] {
  switch (value.kind) {
    case "unknown":
    case "stream":
    case "native":
      return value.holds;
    case "list":
    case "dict":
    case "set":
      return membersOf(value.contents.state);
    case "tuple":
      return valuesOf(value.items);
    case "method":
      return [value.self, value.callee];
    case "property":
    case "staticmethod":
    case "classmethod":
      return value.setter ? [value.wrapped, value.setter] : [value.wrapped];
    case "super":
      return [value.self];
    case "function":
      return [...storedIn(value.attributes), ...valuesOf(value.defaults.filter((each) => each !== undefined))];
    case "instance":
      return [...storedIn(value.attributes), value.type];
    case "class":
      return [...storedIn(value.attributes), ...value.lineage, ...(value.foreign?.holds ?? [])];
    case "variables":
      return storedIn(value.attributes);
    default:
      return [];
  }
}

const storedIn = (namespace: Namespace): Value[] => namespace.bindings().map(([, { value }]) => value);

/** Visits each object that `roots` lead to, once. `visit` says which values to go on with. */
function traverse(machine: Machine, roots: readonly Value[], visit: (value: Value) => readonly Value[]): void {
  if (roots.every(isFlat)) return;
  const seen = new Set(roots);
  for (const value of seen) {
    const parts = visit(value);
    machine.budget.spend(1 + parts.length);
    for (const part of parts) if (!isScalar(part)) seen.add(part);
  }
}

/** Whether no object with methods of the file's own can be reached from the value. */
export function holdsOnlyData(machine: Machine, root: Value): boolean {
  let isData = true;
  traverse(machine, [root], (value) => {
    isData &&= !("attributes" in value) || value.kind === "variables";
    return "attributes" in value ? [] : partsOf(value);
  });
  return isData;
}

/** Hands `values` to unknown code. They, and all that they contain, are unknown from now on. */
export function escape(machine: Machine, values: readonly Value[], cause: Unknown): void {
  const { heap } = machine;
  traverse(machine, values, (value) => {
    if (value.kind === "class" && value.isStandard) return [];
    const parts = partsOf(value);
    if (isContainer(value)) {
      const { state } = value.contents;
      const isDone =
        (isUnknown(state) && state.isShared && parts.length === 0) || (value.kind === "set" && value.isFrozen);
      if (!isDone)
        heap.set<unknown>(value.contents, { ...becauseOf(isUnknown(state) ? state : cause), isShared: true });
    } else if ("attributes" in value && !value.attributes.exposure.state) {
      heap.set(value.attributes.exposure, becauseOf(cause));
      if (value.kind === "function") machine.looseFunctions.add(value);
    }
    return parts;
  });
}

/** Unknown code runs at `at`: it may call any function that it was ever handed, and it may raise. */
export function runUnknownCode(machine: Machine, at: Span): void {
  while (machine.looseFunctions.size > 0 && machine.looseVersion !== machine.heap.version) {
    machine.looseVersion = machine.heap.version;
    for (const loose of machine.looseFunctions) {
      const cause: unknown = loose.attributes.exposure.state;
      if (cause && cause !== UNBORN && !isHarmless(machine, loose)) assumeCalled(machine, loose, cause as Unknown);
    }
  }
  machine.mayRaise(at);
}

/** Most functions name no variable that holds an object, and then their bodies need not be parsed. */
function isHarmless(machine: Machine, { node, closure }: PyFunction): boolean {
  const words = wordsOf(node, machine);
  if (!words) return false;
  machine.budget.spend(1 + (words.length >> 2));
  return words.every((word) => {
    const found = closure.home(word, true).variables.get(word);
    return !found || (!(found instanceof DeferredSlot) && isFlat(found.value));
  });
}

function assumeCalled(machine: Machine, { node, closure, at }: PyFunction, cause: Unknown): void {
  const { mentions, rebinds, reflects } = reachOf(node);
  machine.budget.spend(1 + mentions.length);
  const reached: Value[] = reflects ? [{ kind: "variables", at, attributes: closure.module.variables }] : [];
  for (const { name, keys } of mentions) {
    let value = closure.home(name, true).variables.get(name)?.value;
    for (const key of keys) {
      if (value?.kind !== "dict" || isUnknown(value.contents.state)) break;
      value = value.contents.state.get(key)?.value;
    }
    if (value) reached.push(value);
  }
  for (const { name, isGlobal } of rebinds) {
    const variable = (isGlobal ? closure.module : closure.home(name, true)).variables.variable(name);
    const old = variable.state?.value;
    if (isUnknown(old) && !old.options && !old.path && !old.attribute && old.text === undefined) continue;
    machine.heap.set(variable, { ...slot(becauseOf(cause, old && [old]), variable.state?.at ?? at), maybe: cause });
  }
  escape(machine, reached, cause);
}

/** Calls unknown code with `values`. Its result may be any of them, but they are unknown by then. */
export function handOver(machine: Machine, values: readonly Value[], at: Span): void {
  // Code that does not parse is the root of whatever it leaves unknown.
  const broken = values.find((value) => isUnknown(value) && value.reason === BROKEN);
  escape(machine, values, broken ? unknown(BROKEN, broken.at) : unknown(MAY_CHANGE, at));
  runUnknownCode(machine, at);
}

/** Whether the instance's class has code that operators, `str()` and the like would run. */
export function hasHooks({ type }: Instance): boolean {
  return type.lineage.some(
    ({ attributes, foreign }) =>
      foreign !== undefined ||
      attributes.exposure.state !== undefined ||
      attributes.bindings().some(([name, found]) => isHook(name, found)),
  );
}

function isHook(name: string, found: Slot): boolean {
  if (/^__(?!init__$|doc__$).+__$/.test(name)) return !isContainer(found.value);
  return !(found instanceof DeferredSlot) && found.value.kind === "property";
}

/** Built-in code reads `values`. That changes nothing, unless it runs hooks or generators of the file's own. */
export function readOnly(machine: Machine, values: readonly Value[], at: Span): void {
  const active: Value[] = [];
  traverse(machine, values, (value) => {
    if (value.kind === "instance" ? hasHooks(value) : value.kind === "stream" && value.isLazy) active.push(value);
    else if (value.kind === "class" && value.foreign) active.push(value);
    return /^(?:unknown|stream|list|dict|set|tuple)$/.test(value.kind) ? partsOf(value) : [];
  });
  handOver(machine, active, at);
}

/** Why an operation on `operands` has no known result: an unknown among them, or else the operation itself. */
export function causeAmong(operands: readonly Value[], at: Span): Unknown {
  for (const operand of operands) {
    const state = isContainer(operand) ? operand.contents.state : operand;
    if (isUnknown(state) && !state.path?.startsWith("builtins.")) return state;
  }
  return unknown(NOT_MODELLED, at);
}

/** The result of a built-in operation that only reads `operands`, and whose result may contain them. */
export function unknownResult(machine: Machine, operands: readonly Value[], at: Span): Unknown {
  readOnly(machine, operands, at);
  const isPlain = operands.every((operand) => !isForeign(operand));
  return becauseOf(causeAmong(operands, at), operands, isPlain && operands.every(isFlat) ? PLAIN : undefined);
}

const isFlat = (value: Value): boolean => isScalar(value) || (isUnknown(value) && value.holds.length === 0);

/** The same, for a result that is fresh data, such as a string. */
export function unknownData(machine: Machine, operands: readonly Value[], at: Span): Unknown {
  readOnly(machine, operands, at);
  return becauseOf(causeAmong(operands, at), [], PLAIN);
}

/** Whether the value's own code could do anything with an operand or an owner. */
export const isForeign = (value: Value): boolean =>
  isUnknown(value) ? !isPlainPath(value.path) : value.kind === "instance" && hasHooks(value);

/** The container changes in a way that is not followed. It may now hold `added` too. */
export function lose(machine: Machine, container: Container, added: readonly Value[], cause: Unknown): Unknown {
  const { state } = container.contents;
  if (isUnknown(state) && state.isShared) escape(machine, added, state);
  else {
    const members = membersOf(state);
    machine.budget.spend(members.length);
    machine.heap.set<unknown>(container.contents, becauseOf(isUnknown(state) ? state : cause, [...members, ...added]));
  }
  return becauseOf(container.contents.state as Unknown, [container]);
}
