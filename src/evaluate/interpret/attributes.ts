// `object.name`: reading, assigning and deleting.
import type { Span } from "../../text/span.ts";
import { builtinMethod } from "../builtins/methods.ts";
import { taking } from "../builtins/model.ts";
import { lacksMember } from "../builtins/signatures.ts";
import { store } from "../effects/escape.ts";
import { handOver, readOnly } from "../effects/give-up.ts";
import { hasHooks, isDunder, mayBeDescriptor } from "../effects/hooks.ts";
import { behaviourOfAttribute } from "../effects/outside.ts";
import { nameOfModule, windowOn } from "../effects/reflection.ts";
import { newDict, putEntry } from "../operations/containers.ts";
import { docstringOf } from "../operations/docstrings.ts";
import { isBuiltinData, nounFor } from "../operations/mistakes.ts";
import { doubtAbout, findInClasses } from "../state/lineage.ts";
import type { Machine } from "../state/machine.ts";
import {
  becauseOf,
  importedName,
  isScalar,
  isUnknown,
  native,
  none,
  slot,
  str,
  unknown,
  type Class,
  type Descriptor,
  type EnumMember,
  type Instance,
  type PyFunction,
  type Slot,
  type Unknown,
  type Value,
} from "../state/values.ts";
import { FUNCTION_INTERNALS } from "./calls.ts";
import { attributeOfUnknown } from "./outside.ts";
import { STAR_IMPORT } from "./variables.ts";

const OF_EVERY_OBJECT = new RegExp(
  "^__(?:dict|class|bases?|mro|module|qualname|name|weakref|new|del|hash|eq|ne|[lg][te]|repr|str|format|" +
    "dir|sizeof|call|reduce(?:_ex)?|getstate|subclasshook|(?:get|set|del)attr(?:ibute)?|get|set|delete|slots|init_subclass|" +
    "annotations|annotate|firstlineno|static_attributes|type_params|abstractmethods|or|ror|orig_bases|parameters|" +
    "class_getitem|basicsize|flags|text_signature|subclasscheck|instancecheck)__$|^mro$",
);

/** An attribute that may be there, and whose value is not known. */
function doubtful(value: Unknown): Slot {
  return { value, at: value.at, maybe: value };
}

/** What an attribute of a class becomes when it is read through `self`, an instance or a class. */
function bind(machine: Machine, found: Slot, self: Instance | EnumMember | Class, at: Span): Slot {
  const { value } = found;
  const isInstance = self.kind !== "class";
  if (value.kind === "staticmethod") return slot(value.wrapped, found.at);
  if (value.kind === "classmethod")
    return slot({ kind: "method", at, self: isInstance ? self.type : self, callee: value.wrapped });
  if (isInstance && (value.kind === "function" || (value.kind === "native" && value.isMethod)))
    return slot({ kind: "method", at, self, callee: value });
  if (isInstance && value.kind === "property") return slot(machine.callWith(value.wrapped, [self], at));
  // A function of the standard library binds too, and then reads the instance.
  const readsInstance = isInstance && importedName(value) !== undefined && hasHooks(self.type);
  if (!mayBeDescriptor(value) && !readsInstance) return found;
  if (isUnknown(value) && value.options) {
    const arms = value.options.map((option) => () => bind(machine, slot(option), self, at).value);
    return { ...found, value: machine.paths.choose(value, arms), at: found.at };
  }
  handOver(machine, [self, value], at);
  const cause = isUnknown(value) ? value : unknown("not-modelled", found.at);
  return { value: becauseOf(cause), at: found.at, maybe: cause };
}

/** The attribute, or undefined if the object is certain to lack it. */
export function findAttribute(machine: Machine, object: Value, name: string, at: Span): Slot | undefined {
  if (behaviourOfAttribute(name)?.reaches) {
    const window = windowOn(machine, "everything", object.kind === "function" ? object.closure : undefined, at);
    return doubtful(becauseOf(window, [window, object]));
  }
  switch (object.kind) {
    case "instance":
      return ofInstance(machine, object, name, at);
    case "class":
      return ofClass(machine, object, name, at);
    case "member":
      return ofMember(machine, object, name, at);
    case "super": {
      const { self, after } = object;
      const { lineage } = self.kind === "instance" ? self.type : self;
      const found = findInClasses(lineage.slice(lineage.indexOf(after) + 1), name, at);
      if (lineage[0]!.foreign) return slot(becauseOf(lineage[0]!.foreign, [self]));
      return found ? bind(machine, found, self, at) : inherent(self, name, at);
    }
    case "module": {
      const isOpen = isDunder(name) || object.attributes.get("__getattr__") || object.attributes.get(STAR_IMPORT);
      return (
        object.attributes.read(name, at) ??
        (isOpen ? doubtful(handOver(machine, [object], at, "not-modelled")) : undefined)
      );
    }
    case "function":
      return object.attributes.read(name, at) ?? ofFunction(machine, object, name, at);
    case "method":
      if (name === "__doc__" || name === "__name__") return findAttribute(machine, object.callee, name, at);
      return doubtful(unknown("not-modelled", at, [object.self, object.callee]));
    case "property":
      return name === "setter" ? slot(setterOf(object, at)) : doubtful(unknown("not-modelled", at, [object]));
    case "native":
      return slot(object.known?.get(name) ?? readOnly(machine, [object], at, "keeps"));
    case "none":
      return isDunder(name) ? slot(readOnly(machine, [], at, "keeps")) : undefined;
    case "unknown": {
      const arms = object.options?.map((option) => () => getAttribute(machine, option, name, at));
      return slot(arms ? machine.paths.choose(object, arms) : attributeOfUnknown(machine, object, name, at));
    }
    default:
      if (lacksMember(object, name)) return undefined;
      return slot(builtinMethod(machine, object, name, at) ?? readOnly(machine, [object], at, "keeps"));
  }
}

export function getAttribute(machine: Machine, object: Value, name: string, at: Span): Value {
  const found = findAttribute(machine, object, name, at);
  if (!found) return machine.fail("AttributeError", "is an attribute that nothing has set", at, "missing-attribute");
  if (found.maybe) machine.mayRaise(at);
  return found.value;
}

function ofClass(machine: Machine, type: Class, name: string, at: Span): Slot | undefined {
  // Not even unknown code can replace a member.
  const member = type.members?.get(name);
  if (member) return slot(member, at);
  if (name === "__members__" && type.members) {
    const members = newDict(machine, at, true);
    for (const [key, value] of type.members) putEntry(machine, members, str(key, at), slot(value, at));
    return slot(members);
  }
  if (name === "__name__" && !doubtAbout(type)) return slot(str(type.name, at));
  const found = findInClasses(type.lineage, name, at);
  // Some versions give an enum a docstring of their own.
  if (found && !(type.members && name === "__doc__" && found.value.kind === "none"))
    return bind(machine, found, type, at);
  // `register` changes only what `isinstance` says, which is not modelled for such a class.
  if (type.checksAbstract && name === "register")
    return slot(
      native(
        taking(1, 1, (_call, other) => other),
        [],
        at,
      ),
    );
  if (type.members && /^[A-Z]/.test(name) && !doubtAbout(type)) return undefined;
  const hasMetaclass = type.members || (type.checksAbstract && name.startsWith("_"));
  return hasMetaclass ? doubtful(unknown("not-modelled", at, [type])) : inherent(type, name, at);
}

function ofMember(machine: Machine, member: EnumMember, name: string, at: Span): Slot {
  if (machine.patched.has(`${member.type.name}.${member.name}`)) return doubtful(unknown("not-modelled", at, [member]));
  if (name === "value" || name === "_value_") return slot(member.value, at);
  if (name === "name" || name === "_name_") return slot(str(member.name, at));
  const found =
    member.type.members!.has(name) || name === "__doc__" ? undefined : findInClasses(member.type.lineage, name, at);
  if (found) return bind(machine, found, member, at);
  const isOfValue = member.isMixed && !member.type.members!.has(name) && !name.startsWith("_");
  const method = isOfValue ? builtinMethod(machine, member.value, name, at) : undefined;
  return method ? slot(method) : doubtful(unknown("not-modelled", at, [member]));
}

function ofInstance(machine: Machine, instance: Instance, name: string, at: Span): Slot | undefined {
  const { type, attributes } = instance;
  if (name === "__class__" && !attributes.exposure.state) return slot(type, at);
  const own = attributes.read(name, at);
  const inherited = findInClasses(type.lineage, name, at);
  if (inherited && (!own || inherited.value.kind === "property" || mayBeDescriptor(inherited.value))) {
    const bound = bind(machine, inherited, instance, at);
    return own && isUnknown(bound.value) ? { ...bound, at: own.at } : bound;
  }
  if (own && !own.maybe) return own;
  const fallback = inherited ? undefined : findInClasses(type.lineage, "__getattr__", at);
  if (fallback) {
    handOver(machine, [instance], at);
    return { value: unknown("not-modelled", fallback.at), at, maybe: unknown("not-modelled", fallback.at) };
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
        ({ machine, positional, keywords, at: call }) => {
          const extra = positional.length - (object.kind === "class" && name === "__init__" ? 1 : 0) + keywords.size;
          if (extra > 0) return machine.fail("TypeError", "passes arguments to a base class that takes none", call);
          return none(at);
        },
        [],
        at,
      ),
    );
  }
  const body = (object.kind === "class" ? object : object.type).body;
  if (name === "__module__" && body) return slot(nameOfModule(body.module, at));
  if (!OF_EVERY_OBJECT.test(name)) return undefined;
  return doubtful(unknown("not-modelled", at, [object]));
}

function ofFunction(machine: Machine, target: PyFunction, name: string, at: Span): Slot | undefined {
  const { node } = target;
  if (name === "__name__") return slot(str(node.kind === "lambda" ? "<lambda>" : node.writtenName, at));
  if (name === "__doc__") return slot(node.kind === "lambda" ? none(at) : docstringOf(machine, node.body, at));
  if (name === "__module__") return slot(nameOfModule(target.closure.module, at));
  if (!name.startsWith("__")) return undefined;
  return doubtful(unknown("not-modelled", at, [target]));
}

function setterOf(property: Descriptor, at: Span): Value {
  return native(
    ({ machine, positional, at: call }) =>
      positional.length === 1
        ? { ...property, setter: positional[0]!.value }
        : readOnly(machine, [property], call, "keeps"),
    [property],
    at,
  );
}

/** Assigns `value`, or deletes if there is none. */
export function changeAttribute(
  machine: Machine,
  object: Value,
  name: string,
  value: Slot | undefined,
  at: Span,
): void {
  if (isBuiltinData(object) && !isDunder(name))
    return void machine.fail("AttributeError", `changes an attribute of ${nounFor(object)}`, at);
  const assigned = value ? [value.value] : [];
  if (object.kind === "instance") {
    // The only such hook that an instance can have is a frozen dataclass's.
    const hook = findInClasses(object.type.lineage, "__setattr__", at)?.value;
    if (hook?.kind === "native" && object.type.attributes.get("__setattr__"))
      return void machine.fail("AttributeError", "changes a frozen dataclass", at);
    if (hook?.kind === "native") return void handOver(machine, [object, ...assigned], at, "attribute-hook");
    const inherited = findInClasses(object.type.lineage, name, at)?.value;
    if (inherited?.kind === "property" && value) {
      if (inherited.setter) machine.callWith(inherited.setter, [object, value.value], at);
      else machine.fail("AttributeError", "is a property without a setter", at);
      return;
    }
    if (inherited && (inherited.kind === "property" || mayBeDescriptor(inherited)))
      handOver(machine, [object, ...assigned], at);
  }
  if (object.kind === "class" && (object.members || object.foreign)) handOver(machine, [object, ...assigned], at);
  if ("attributes" in object) {
    const isInternal = object.kind === "function" ? FUNCTION_INTERNALS.includes(name) : OF_EVERY_OBJECT.test(name);
    const isInherited = object.kind === "instance" && findInClasses(object.type.lineage, name, at) !== undefined;
    const isInDoubt = isInherited || isDunder(name) || (object.kind === "class" && doubtAbout(object));
    if (!value && !isInDoubt && !object.attributes.read(name, at))
      return void machine.fail("AttributeError", "is an attribute that nothing has set", at);
    const isAbsent = !value && (object.attributes.get(name)?.maybe ?? !object.attributes.get(name));
    if (isInternal || isAbsent || object.attributes.exposure.state) handOver(machine, isInternal ? [object] : [], at);
    if (object.kind === "function" && name === "__name__" && value?.value.kind !== "str") machine.mayRaise(at);
    store(machine, object.attributes, name, value);
    return;
  }
  if (isUnknown(object) && object.options) {
    const arms = object.options.map((option) => () => changeAttribute(machine, option, name, value, at));
    return machine.paths.branch(object, arms);
  }
  if (object.kind === "member") machine.patched.add(`${object.type.name}.${object.name}`);
  const owner = importedName(object);
  if (owner) machine.patched.add(`${owner}.${name}`);
  handOver(machine, isScalar(object) ? [] : [object, ...assigned], at);
}
