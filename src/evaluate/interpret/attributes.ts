// `object.name`: reading, assigning and deleting.
import type { Span } from "../../text/span.ts";
import { builtinMethod } from "../builtins/methods.ts";
import { handOver, isForeign, NOT_MODELLED, readOnly, unknownResult } from "../effects/escape.ts";
import { IS_LOADED_MODULE, isPlainPath } from "../effects/outside.ts";
import { variablesOf } from "../effects/reflection.ts";
import { docstringOf } from "../operations/docstrings.ts";
import type { Machine } from "../state/machine.ts";
import {
  becauseOf,
  isUnknown,
  native,
  none,
  slot,
  str,
  unknown,
  type Class,
  type Descriptor,
  type Instance,
  type PyFunction,
  type Slot,
  type Unknown,
  type Value,
} from "../state/values.ts";
import { callWith, FUNCTION_INTERNALS } from "./calls.ts";
import { FROM_OUTSIDE, readSlot, writeSlot } from "./variables.ts";

export const NOT_SET = "is an attribute that nothing has set";

const LONGEST_PATH = 80;
const WINDOWS_ON_VARIABLES = new Set(["__globals__", "__closure__", "f_globals", "f_locals", "__subclasses__"]);
const OF_EVERY_OBJECT = new RegExp(
  "^__(?:dict|class|bases?|mro|module|qualname|name|weakref|new|del|hash|eq|ne|[lg][te]|repr|str|format|" +
    "dir|sizeof|call|reduce(?:_ex)?|getstate|subclasshook|(?:get|set|del)attr(?:ibute)?|get|set|delete|slots|init_subclass|" +
    "annotations|firstlineno|static_attributes|type_params|abstractmethods|or|ror)__$|^mro$",
);

/** The attribute in the first of `lineage` that has it. */
export function findInClasses(lineage: readonly Class[], name: string, at: Span): Slot | undefined {
  for (const [index, type] of lineage.entries()) {
    const found = readSlot(type.attributes, name, at);
    if (found && !found.maybe) return found;
    const cause = found?.maybe ?? type.foreign;
    if (!cause) continue;
    const candidates = [found, findInClasses(lineage.slice(index + 1), name, at)].filter((each) => each !== undefined);
    return {
      value: becauseOf(
        cause,
        candidates.map(({ value }) => value),
      ),
      at: found?.at ?? at,
      maybe: cause,
    };
  }
  return undefined;
}

/** What an attribute of a class becomes when it is read through `self`, an instance or a class. */
function bind(machine: Machine, found: Slot, self: Instance | Class, at: Span): Slot {
  const { value } = found;
  const isInstance = self.kind === "instance";
  if (value.kind === "staticmethod") return slot(value.wrapped, found.at);
  if (value.kind === "classmethod")
    return slot({ kind: "method", at, self: isInstance ? self.type : self, callee: value.wrapped });
  if (isInstance && (value.kind === "function" || isStandardMethod(machine, value)))
    return slot({ kind: "method", at, self, callee: value });
  if (isInstance && value.kind === "property") return slot(callWith(machine, value.wrapped, [self], at));
  if (!mayBeDescriptor(value)) return found;
  handOver(machine, [self, value], at);
  const cause = isUnknown(value) ? value : unknown(NOT_MODELLED, found.at);
  return { value: becauseOf(cause), at: found.at, maybe: cause };
}

const isStandardMethod = ({ base }: Machine, value: Value): boolean => value.kind === "native" && value.at === base.at;

/** Whether reading or assigning this class attribute may run code that is handed the instance. */
export function mayBeDescriptor(value: Value): boolean {
  if (value.kind === "instance") {
    return ["__get__", "__set__", "__delete__", "__set_name__"].some((hook) =>
      findInClasses(value.type.lineage, hook, value.at),
    );
  }
  if (!isUnknown(value) || value.path?.startsWith("builtins.")) return false;
  return !isPlainPath(value.path) || value.holds.some(({ kind }) => kind === "function" || kind === "property");
}

/** The attribute, or undefined if the object is certain to lack it. */
export function findAttribute(machine: Machine, object: Value, name: string, at: Span): Slot | undefined {
  if (WINDOWS_ON_VARIABLES.has(name)) {
    const variables = variablesOf(object.kind === "function" ? object.closure : machine.globals, at);
    return { value: becauseOf(variables, [variables, object]), at, maybe: variables };
  }
  switch (object.kind) {
    case "instance":
      return ofInstance(machine, object, name, at);
    case "class": {
      if (name === "__name__" && !object.attributes.exposure.state) return slot(str(object.name, at));
      const found = findInClasses(object.lineage, name, at);
      return found ? bind(machine, found, object, at) : inherent(object, name, at);
    }
    case "super": {
      const { self, after } = object;
      const { lineage } = self.kind === "instance" ? self.type : self;
      const found = findInClasses(lineage.slice(lineage.indexOf(after) + 1), name, at);
      if (after.foreign) return slot(becauseOf(after.foreign, [self]));
      return found ? bind(machine, found, self, at) : inherent(self, name, at);
    }
    case "function":
      return readSlot(object.attributes, name, at) ?? ofFunction(object, name, at);
    case "property":
      return slot(name === "setter" ? setterOf(object, at) : unknown(NOT_MODELLED, at, [object]));
    case "unknown":
      return slot(ofUnknown(machine, object, name, at));
    default:
      return slot(builtinMethod(machine, object, name, at) ?? unknownResult(machine, [object], at));
  }
}

export function getAttribute(machine: Machine, object: Value, name: string, at: Span): Value {
  const found = findAttribute(machine, object, name, at);
  if (!found) return machine.fail("AttributeError", NOT_SET, at);
  if (found.maybe) machine.mayRaise(at);
  return found.value;
}

function ofInstance(machine: Machine, instance: Instance, name: string, at: Span): Slot | undefined {
  const { type, attributes } = instance;
  if (name === "__class__" && !attributes.exposure.state) return slot(type, at);
  const own = readSlot(attributes, name, at);
  const inherited = findInClasses(type.lineage, name, at);
  if (inherited && (!own || inherited.value.kind === "property" || mayBeDescriptor(inherited.value))) {
    const bound = bind(machine, inherited, instance, at);
    return own && isUnknown(bound.value) ? { ...bound, at: own.at } : bound;
  }
  if (own && !own.maybe) return own;
  const fallback = inherited ? undefined : findInClasses(type.lineage, "__getattr__", at);
  if (fallback) {
    handOver(machine, [instance], at);
    return { value: unknown(NOT_MODELLED, fallback.at), at, maybe: unknown(NOT_MODELLED, fallback.at) };
  }
  if (!own || !inherited) return own ?? inherent(instance, name, at);
  const values = [own.value, bind(machine, inherited, instance, at).value];
  return slot(
    machine.paths.choose(
      own.maybe!,
      values.map((value) => () => value),
    ),
    own.at,
  );
}

/** What Python gives every class and instance. */
function inherent(object: Instance | Class, name: string, at: Span): Slot | undefined {
  if (name === "__init__" || name === "__init_subclass__") {
    return slot(
      native(
        ({ machine, positional, keywords }) => {
          if (positional.length + keywords.size > 0) machine.mayRaise(at);
          return none(at);
        },
        [],
        at,
      ),
    );
  }
  if (!OF_EVERY_OBJECT.test(name)) return undefined;
  const value = unknown(NOT_MODELLED, at, [object]);
  return { value, at, maybe: value };
}

function ofFunction(target: PyFunction, name: string, at: Span): Slot | undefined {
  const { node } = target;
  if (name === "__name__") return slot(str(node.kind === "lambda" ? "<lambda>" : node.writtenName, at));
  if (name === "__doc__") return slot(node.kind === "lambda" ? none(at) : docstringOf(node.body, at));
  if (!name.startsWith("__")) return undefined;
  const value = unknown(NOT_MODELLED, at, [target]);
  return { value, at, maybe: value };
}

function setterOf(property: Descriptor, at: Span): Value {
  return native(
    ({ machine, positional, at: call }) =>
      positional.length === 1
        ? { ...property, setter: positional[0]!.value }
        : unknownResult(machine, [property], call),
    [property],
    at,
  );
}

function ofUnknown(machine: Machine, object: Unknown, name: string, at: Span): Value {
  if (object.options) {
    return machine.paths.choose(
      object,
      object.options.map((option) => () => getAttribute(machine, option, name, at)),
    );
  }
  const isImport = object.path !== undefined && !object.path.includes("(");
  if (name === machine.host.baseName && (isImport || IS_LOADED_MODULE.test(object.path ?? ""))) return machine.base;
  readOnly(machine, [object], at);
  const path = object.path !== undefined && object.path.length < LONGEST_PATH ? `${object.path}.${name}` : undefined;
  const trusted = path && !machine.patched.has(path) ? path : undefined;
  const result = isImport ? unknown(FROM_OUTSIDE, at, [object], trusted) : becauseOf(object, [object], trusted);
  return Object.assign(result, { attribute: name });
}

/** Assigns `value`, or deletes if there is none. */
export function changeAttribute(
  machine: Machine,
  object: Value,
  name: string,
  value: Slot | undefined,
  at: Span,
): void {
  const assigned = value ? [value.value] : [];
  if (object.kind === "instance") {
    const inherited = findInClasses(object.type.lineage, name, at)?.value;
    if (inherited?.kind === "property" && value) {
      if (inherited.setter) callWith(machine, inherited.setter, [object, value.value], at);
      else machine.fail("AttributeError", "is a property without a setter", at);
      return;
    }
    if (inherited && (inherited.kind === "property" || mayBeDescriptor(inherited)))
      handOver(machine, [object, ...assigned], at);
  }
  if (object.kind === "instance" || object.kind === "class" || object.kind === "function") {
    const isInternal = object.kind === "function" ? FUNCTION_INTERNALS.includes(name) : OF_EVERY_OBJECT.test(name);
    const isAbsent = !value && (object.attributes.get(name)?.maybe ?? !object.attributes.get(name));
    if (isInternal || isAbsent || object.attributes.exposure.state) handOver(machine, isInternal ? [object] : [], at);
    if (object.kind === "function" && name === "__name__" && value?.value.kind !== "str") machine.mayRaise(at);
    writeSlot(machine, object.attributes, name, value);
    return;
  }
  if (isUnknown(object) && object.path) machine.patched.add(`${object.path}.${name}`);
  handOver(machine, isUnknown(object) || isForeign(object) ? [object, ...assigned] : [], at);
}
