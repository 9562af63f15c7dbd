// Making classes and instances.
import type { ClassDefinition } from "../../syntax/tree/ast.ts";
import { causeAmong, escape, handOver, NOT_MODELLED, runUnknownCode } from "../effects/escape.ts";
import { isStandardPath } from "../effects/outside.ts";
import { docstringOf } from "../operations/docstrings.ts";
import type { Frame } from "../state/machine.ts";
import { DeferredSlot, Namespace, Scope } from "../state/scope.ts";
import {
  becauseOf,
  isUnknown,
  slot,
  unknown,
  valuesOf,
  type Class,
  type Instance,
  type Invocation,
  type Slot,
  type Unknown,
  type Value,
} from "../state/values.ts";
import { findInClasses, getAttribute, mayBeDescriptor } from "./attributes.ts";
import { argumentsOf, call, NO_KEYWORDS } from "./calls.ts";
import { executeSuite } from "./statements.ts";

/** Bases and metaclasses that add nothing which is modelled here. */
const INERT_BASE = /^(?:builtins\.(?:object|type)|abc\.ABC(?:Meta)?|typing\.Generic)$/;
/** With one of these, attribute access on an instance no longer follows the usual rules. */
const INSTANCE_HOOKS = ["__new__", "__setattr__", "__getattribute__", "__delattr__", "__del__", "__slots__"];

/** A class keeps its lineage, which many passes go through. */
const STEPS_PER_ANCESTOR = 8;

export const ABSTRACT_MARK = "__isabstractmethod__";

/** Python's C3 order. Undefined if the bases allow none. */
function linearize(bases: Class[]): Class[] | undefined {
  if (bases.length === 1) return [...bases[0]!.lineage];
  let pending = [...bases.map(({ lineage }) => [...lineage]), bases];
  const order: Class[] = [];
  while ((pending = pending.filter((list) => list.length > 0)).length > 0) {
    const lists = pending;
    const next = lists.map((list) => list[0]!).find((head) => lists.every((list) => list.lastIndexOf(head) <= 0));
    if (!next) return undefined;
    order.push(next);
    pending = lists.map((list) => list.filter((type) => type !== next));
  }
  return order;
}

/** Whether this metaclass, or the metaclass of this base, has a `__prepare__` in the file. */
const prepares = (value: Value): boolean =>
  value.kind === "class" &&
  (value.lineage.some(({ attributes }) => attributes.get("__prepare__")) ||
    (value.foreign?.holds.some(prepares) ?? false));

export function defineClass(frame: Frame, node: ClassDefinition, invocation: Invocation): Value {
  const { machine } = frame;
  const { positional, keywords } = invocation;
  const uncertain = positional.findIndex(({ value }) => isUnknown(value) && value.options);
  if (uncertain >= 0) {
    const base = positional[uncertain]!.value as Unknown;
    const withBase = (option: Value): Invocation => ({
      ...invocation,
      positional: positional.with(uncertain, slot(option)),
    });
    return machine.paths.choose(
      base,
      base.options!.map((option) => () => defineClass(frame, node, withBase(option))),
    );
  }

  const scope = new Scope(machine.heap, node.scope.complete(), frame.scope);
  machine.heap.set(
    scope.variables.variable("__doc__"),
    new DeferredSlot(
      () => docstringOf(node.body, node.target),
      () => node.target,
    ),
  );
  if (argumentsOf(invocation).some(prepares)) {
    scope.isPrepared = true;
    handOver(
      machine,
      [{ kind: "variables", at: node, attributes: scope.variables }, ...argumentsOf(invocation)],
      node.target,
    );
  }
  executeSuite({ machine, scope, exits: {} }, node.body);

  const given = valuesOf(positional);
  const bases = given.filter((base) => base.kind === "class");
  for (const { lineage } of bases) machine.budget.spend(STEPS_PER_ANCESTOR * bases.length * lineage.length);
  const ancestors = linearize(bases);
  const outsiders = [...given.filter((base) => base.kind !== "class"), ...valuesOf([...keywords.values()])];
  const isInert = (base: Value): boolean =>
    isUnknown(base) && INERT_BASE.test(base.path ?? "") && (base.path !== "builtins.type" || keywords.size > 0);
  const strangers = outsiders.filter((base) => !isInert(base));
  const hasOddKeywords = keywords.size > (keywords.has("metaclass") ? 1 : 0);
  const isForeign = strangers.length > 0 || hasOddKeywords || !ancestors;
  if (outsiders.length > 0) machine.mayRaise(node.target);

  const lineage = ancestors ?? [...bases];
  const type: Class = {
    kind: "class",
    at: node,
    name: node.writtenName,
    lineage,
    attributes: scope.variables,
    foreign: isForeign
      ? becauseOf(causeAmong(strangers, node.target), strangers)
      : bases.find(({ foreign }) => foreign)?.foreign,
    checksAbstract:
      outsiders.some((base) => isUnknown(base) && base.path?.startsWith("abc.")) ||
      bases.some((base) => base.checksAbstract),
  };
  lineage.unshift(type);
  scope.made = type;
  machine.host.onClass(type, !frame.scope.parent);
  runCreationHooks(type, [...strangers, ...bases.flatMap(({ foreign }) => foreign ?? [])], invocation);
  return type;
}

function runCreationHooks(type: Class, strangers: Value[], invocation: Invocation): void {
  const { machine, at } = invocation;
  const isQuiet = (base: Value): boolean =>
    isUnknown(base) && isStandardPath(base.path) && !base.path!.startsWith("enum.");
  const hasDescriptor = type.attributes
    .bindings()
    .some(
      ([, each]) => !(each instanceof DeferredSlot) && each.value.kind !== "unknown" && mayBeDescriptor(each.value),
    );
  if (hasDescriptor || !strangers.every(isQuiet)) {
    escape(machine, [type, ...argumentsOf(invocation)], type.foreign ?? unknown(NOT_MODELLED, at));
    runUnknownCode(machine, at);
    return;
  }
  const hook = findInClasses(type.lineage.slice(1), "__init_subclass__", at)?.value;
  const callee = hook?.kind === "classmethod" ? hook.wrapped : hook;
  if (callee) call(callee, { machine, at, positional: [slot(type)], keywords: NO_KEYWORDS });
}

function isAbstract({ lineage, checksAbstract, at }: Class): boolean {
  const isMarked = (found: Slot | undefined): boolean => {
    const value = found?.value;
    const target = value && "wrapped" in value ? value.wrapped : value;
    return target?.kind === "function" && target.attributes.get(ABSTRACT_MARK) !== undefined;
  };
  const names = checksAbstract ? lineage.flatMap(({ attributes }) => attributes.bindings().map(([name]) => name)) : [];
  return names.some((name) => isMarked(findInClasses(lineage, name, at)));
}

export function instantiate(type: Class, invocation: Invocation): Value {
  const { machine, at } = invocation;
  const exposure =
    type.foreign ?? type.lineage.find(({ attributes }) => attributes.exposure.state)?.attributes.exposure.state;
  const hook = INSTANCE_HOOKS.map((name) => findInClasses(type.lineage, name, at)).find((found) => found);
  if (exposure || hook) {
    handOver(machine, [type, ...argumentsOf(invocation)], at);
    return exposure ? becauseOf(exposure) : unknown("changes how attributes work", hook!.at);
  }
  if (isAbstract(type)) return machine.fail("TypeError", "is abstract, so it cannot be constructed", at);
  const instance: Instance = { kind: "instance", at, type, attributes: new Namespace(machine.heap) };
  const result = call(getAttribute(machine, instance, "__init__", at), invocation);
  if (result.kind !== "none") machine.mayRaise(at);
  return instance;
}
