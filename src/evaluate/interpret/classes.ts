// Making classes and instances.
import type { ClassDefinition } from "../../syntax/tree/ast.ts";
import { BASES } from "../builtins/index.ts";
import { ABSTRACT_MARK } from "../builtins/library/small.ts";
import { escape } from "../effects/escape.ts";
import { causeAmong, handOver, readOnly } from "../effects/give-up.ts";
import { hasHooks } from "../effects/hooks.ts";
import { behaviourOf, isOpaque, type Behaviour } from "../effects/outside.ts";
import { equals } from "../operations/compare.ts";
import { docstringOf } from "../operations/docstrings.ts";
import { membersOfEnum } from "../operations/iteration.ts";
import { isBuiltinData } from "../operations/mistakes.ts";
import { definesAny, doubtAbout, findInClasses } from "../state/lineage.ts";
import type { Frame, Machine } from "../state/machine.ts";
import { isEcho } from "../state/reasons.ts";
import { DeferredSlot, Namespace, Scope } from "../state/scope.ts";
import {
  argumentsOf,
  becauseOf,
  bool,
  isScalar,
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
import { getAttribute } from "./attributes.ts";
import { call } from "./calls.ts";
import { standardName } from "./outside.ts";
import { executeSuite } from "./statements.ts";

/** With one of these, attribute access on an instance no longer follows the usual rules. */
const INSTANCE_HOOKS = ["__new__", "__setattr__", "__getattribute__", "__delattr__", "__del__", "__slots__"];

/** A class keeps its lineage, which many passes go through. */
const STEPS_PER_ANCESTOR = 8;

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
  const { positional } = invocation;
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
      () => docstringOf(machine, node.body, node.target),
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

  return createClass(node, scope, invocation);
}

/** What the standard library says of a base or a metaclass. */
const roleOf = (base: Value): Behaviour["asBase"] => (isUnknown(base) ? behaviourOf(base).asBase : undefined);

function mistakeInBases(given: Value[], hasOrder: boolean): string | undefined {
  if (given.some((base) => (isUnknown(base) ? !standardName(base) : base.kind === "class" && base.foreign)))
    return undefined;
  if (given.some((base) => isBuiltinData(base) || base.kind === "function" || base.kind === "module"))
    return "has a base that is not a class";
  const isObjectEarly = given.slice(0, -1).some((base) => standardName(base) === "builtins.object");
  return hasOrder && !isObjectEarly ? undefined : "lists a base twice, or before a class that derives from it";
}

/** Python makes class methods of these by itself. */
const IMPLICIT_CLASS_METHODS = ["__init_subclass__", "__class_getitem__"];

function createClass(node: ClassDefinition, body: Scope, invocation: Invocation): Class {
  const { machine, positional, keywords } = invocation;
  const { variables } = body;
  for (const name of IMPLICIT_CLASS_METHODS) {
    const wrapped = variables.get(name)?.value;
    if (wrapped?.kind === "function" && !variables.get(name)!.maybe)
      machine.heap.set(variables.variable(name), slot({ kind: "classmethod", at: wrapped.at, wrapped }));
  }
  const given = valuesOf(positional);
  const bases = given.filter((base) => base.kind === "class");
  for (const { lineage } of bases) machine.budget.spend(STEPS_PER_ANCESTOR * bases.length * lineage.length);
  const ancestors = linearize(bases);
  const metaclass = keywords.get("metaclass")?.value;
  const outsiders = given.filter((base) => base.kind !== "class" || base.members);
  if (metaclass && standardName(metaclass) !== "builtins.type") outsiders.push(metaclass);
  const mistake = metaclass ? undefined : mistakeInBases(given, ancestors !== undefined);
  if (mistake) {
    // The class is still reported, but gives none of its bases away.
    const failure = machine.fail("TypeError", mistake, node.target);
    return createClass(node, body, { ...invocation, positional: [slot(failure)] });
  }
  if (outsiders.length > 0 || !ancestors) machine.mayRaise(node.target);

  const model = keywords.size === 0 && given.length > 0 ? BASES.get(standardName(given.at(-1)!) ?? "") : undefined;
  const complete = model?.(machine, body, given);
  const strangers = complete ? [] : outsiders.filter((base) => roleOf(base) !== "inert" && roleOf(base) !== "abstract");
  const isUnderstood =
    strangers.length === 0 && ancestors && !variables.get("__module__") && !variables.get("__class__");
  const lineage = ancestors ?? [...bases];
  const type: Class = {
    kind: "class",
    at: node,
    name: node.writtenName,
    lineage,
    attributes: variables,
    foreign: isUnderstood
      ? bases.find(({ foreign }) => foreign)?.foreign
      : becauseOf(causeAmong(strangers, node.target), strangers),
    checksAbstract: outsiders.some((base) => roleOf(base) === "abstract") || bases.some((base) => base.checksAbstract),
    body,
    members: complete && new Map(),
  };
  lineage.unshift(type);
  body.made = type;
  complete?.(type);
  // Python decides this once, when the class is made.
  if (hasAbstractMethod(type)) machine.heap.set(variables.variable(ABSTRACT), slot(bool(true, node)));
  machine.environment.onClass?.(type);
  runCreationHooks(type, strangers, invocation);
  return type;
}

/** Whether making a class calls the `__set_name__` of this attribute. One from outside is taken to leave the class alone. */
function namesItself({ escapedClasses }: Machine, found: Slot): boolean {
  if (found instanceof DeferredSlot) return false;
  const { value } = found;
  const hasHook = (type: Class): boolean => definesAny(type, ["__set_name__"]);
  if (value.kind === "instance") return hasHook(value.type);
  return (
    isOpaque(value) &&
    !isEcho(value.reason) &&
    (value.holds.some((held) => held.kind === "instance" && hasHook(held.type)) || [...escapedClasses].some(hasHook))
  );
}

/** The classes of the standard library run none of a subclass's methods when it is made, unless the table says so. */
const isQuiet = (base: Value): boolean => standardName(base) !== undefined && roleOf(base) !== "active";

function runCreationHooks(type: Class, strangers: Value[], invocation: Invocation): void {
  const { machine, at } = invocation;
  const bases = type.lineage.slice(1);
  const isInheritedActive = bases.some(({ foreign, attributes }) => foreign && attributes.exposure.state);
  const runsUnknownCode =
    !strangers.every(isQuiet) ||
    isInheritedActive ||
    type.attributes.bindings().some(([, found]) => namesItself(machine, found));
  const keywords = new Map([...invocation.keywords].filter(([name]) => name !== "metaclass"));
  if (runsUnknownCode || (type.foreign && bases.some(({ attributes }) => attributes.get("__init_subclass__")))) {
    escape(machine, [type, ...argumentsOf(invocation)], type.foreign ?? unknown("not-modelled", at));
    handOver(machine, [], at);
  } else if (type.foreign) readOnly(machine, valuesOf([...keywords.values()]), at);
  else if (keywords.size > 0 || findInClasses(bases, "__init_subclass__", at)) {
    const hook = getAttribute(machine, { kind: "super", at, self: type, after: type }, "__init_subclass__", at);
    call(hook, { machine, at, positional: [], keywords });
  }
}

/** No Python code can name this attribute. */
const ABSTRACT = "<abstract>";

function hasAbstractMethod({ lineage, checksAbstract, at }: Class): boolean {
  const isMarked = (found: Slot | undefined): boolean => {
    const value = found?.value;
    const targets = value && "wrapped" in value ? [value.wrapped, value.setter] : [value];
    return targets.some((target) => target?.kind === "function" && target.attributes.get(ABSTRACT_MARK) !== undefined);
  };
  const names = checksAbstract ? lineage.flatMap(({ attributes }) => attributes.bindings().map(([name]) => name)) : [];
  return names.some((name) => isMarked(findInClasses(lineage, name, at)));
}

export function instantiate(type: Class, invocation: Invocation): Value {
  const { machine, at } = invocation;
  const [given, extra] = argumentsOf(invocation);
  if (type.members && given && isScalar(given) && !extra && invocation.keywords.size === 0) {
    const member = membersOfEnum(type)!.find(({ value }) => equals(machine, value, given));
    if (member) return member;
    if (!doubtAbout(type) && !hasHooks(type) && !definesAny(type, ["_missing_"]))
      return machine.fail("ValueError", "is given the value of no member", at);
  }
  const doubt = doubtAbout(type);
  const hook = INSTANCE_HOOKS.map((name) => findInClasses(type.lineage, name, at)).find(
    (found) => found && found.value.kind !== "native",
  );
  if (doubt || hook || type.members) {
    handOver(machine, [type, ...argumentsOf(invocation)], at);
    return doubt ? becauseOf(doubt) : hook ? unknown("attribute-hook", hook.at) : unknown("not-modelled", at);
  }
  if (type.attributes.get(ABSTRACT)) return machine.fail("TypeError", "is abstract, so it cannot be constructed", at);
  const instance: Instance = { kind: "instance", at, type, attributes: new Namespace(machine.heap) };
  const result = call(getAttribute(machine, instance, "__init__", at), invocation);
  if (isUnknown(result)) machine.mayRaise(at);
  else if (result.kind !== "none") machine.fail("TypeError", "has an `__init__` that returns a value", at);
  return instance;
}
