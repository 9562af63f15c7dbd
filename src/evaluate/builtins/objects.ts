// Built-in functions about classes, instances and attributes.
import { handOver, readOnly } from "../effects/give-up.ts";
import { windowOn } from "../effects/reflection.ts";
import { builtinTypeName } from "../operations/containers.ts";
import { doubtAbout } from "../state/lineage.ts";
import {
  becauseOf,
  bool,
  isContainer,
  isScalar,
  isUnknown,
  none,
  slot,
  unknown,
  valuesOf,
  type Descriptor,
  type Value,
} from "../state/values.ts";
import { taking, type Model } from "./model.ts";

/** Whether looking for an attribute of this object is certain not to raise. */
const isPredictable = (object: Value, name: string): boolean =>
  object.kind === "module" ||
  ((object.kind === "instance" || object.kind === "class") &&
    (object.kind === "class" ? object : object.type).lineage.every(
      ({ attributes }) => attributes.get(name)?.value.kind !== "property",
    ));

const getattr = taking(2, 3, ({ machine, at }, object, name, fallback?: Value) => {
  if (name.kind !== "str") return undefined;
  if (!fallback) return machine.interpreter.getAttribute(machine, object, name.value, at);
  if (isUnknown(object)) {
    const found = machine.interpreter.getAttribute(machine, object, name.value, at);
    return machine.paths.choose(object, [() => found, () => fallback]);
  }
  if (!isPredictable(object, name.value)) return undefined;
  const found = machine.interpreter.findAttribute(machine, object, name.value, at);
  return found?.maybe
    ? machine.paths.choose(found.maybe, [() => found.value, () => fallback])
    : (found?.value ?? fallback);
});

const hasattr = taking(2, 2, ({ machine, at }, object, name) => {
  if (!("attributes" in object) && !isUnknown(object)) return readOnly(machine, [object, name], at);
  if (name.kind !== "str" || !isPredictable(object, name.value)) return undefined;
  const found = machine.interpreter.findAttribute(machine, object, name.value, at);
  return found?.maybe ? becauseOf(found.maybe) : bool(found !== undefined, at);
});

function builtinTypeOf(value: Value): string | undefined {
  if (value.kind === "set" && value.isFrozen) return "frozenset";
  return isScalar(value) || isContainer(value) || value.kind === "tuple" ? value.kind : undefined;
}

function isInstance(value: Value, type: Value): boolean | undefined {
  const own = builtinTypeOf(value);
  if (!own && (value.kind !== "instance" || value.attributes.exposure.state)) return undefined;
  if (type.kind === "class") {
    return type.foreign || type.checksAbstract
      ? undefined
      : value.kind === "instance" && value.type.lineage.includes(type);
  }
  const name = builtinTypeName(type);
  return name === undefined ? undefined : name === own || (name === "int" && own === "bool");
}

const isinstance = taking(2, 2, ({ at }, value, types) => {
  const verdicts = (types.kind === "tuple" ? valuesOf(types.items) : [types]).map((type) => isInstance(value, type));
  return verdicts.includes(undefined) ? undefined : bool(verdicts.includes(true), at);
});

const descriptor = (kind: Descriptor["kind"]): Model => taking(1, 1, ({ at }, wrapped) => ({ kind, at, wrapped }));

const explicitSuper = taking(2, 2, ({ at }, after, self) => {
  if (after.kind !== "class" || (self.kind !== "instance" && self.kind !== "class")) return undefined;
  return (self.kind === "class" ? self : self.type).lineage.includes(after)
    ? { kind: "super", at, self, after }
    : undefined;
});

/** Without arguments, it takes the class that it is written in and the method's first parameter. */
const superOf: Model = (invocation) => {
  const { machine, at, scope, positional } = invocation;
  if (positional.length > 0 || !scope) return explicitSuper(invocation);
  if (scope === scope.module) return machine.fail("RuntimeError", "stands outside any method", at);
  const first = scope.loopNames ? undefined : scope.lexical.parameters[0];
  const self = first?.role === "*" ? undefined : first && scope.variables.get(first.name)?.value;
  const { owner } = scope;
  if (self && owner && !scope.variables.exposure.state) {
    return (
      explicitSuper({ ...invocation, positional: [slot(owner), slot(self)] }) ??
      handOver(machine, [owner, self], at, "not-modelled")
    );
  }
  machine.mayRaise(at);
  return unknown("not-modelled", at, [windowOn(machine, "scope", scope, at)]);
};

const issubclass = taking(2, 2, ({ at }, type, base) =>
  type.kind === "class" && base.kind === "class" && !doubtAbout(type) && !base.foreign && !base.checksAbstract
    ? bool(type.lineage.includes(base), at)
    : undefined,
);

export const OBJECT_FUNCTIONS: Record<string, Model> = {
  "builtins.classmethod": descriptor("classmethod"),
  "builtins.getattr": getattr,
  "builtins.hasattr": hasattr,
  "builtins.isinstance": isinstance,
  "builtins.issubclass": issubclass,
  "builtins.property": taking(1, 2, ({ at }, wrapped, setter?: Value) =>
    wrapped.kind === "function" && setter?.kind !== "none" ? { kind: "property", at, wrapped, setter } : undefined,
  ),
  "builtins.setattr": taking(3, 3, ({ machine, at, positional }, object, name) => {
    if (name.kind !== "str") return undefined;
    machine.interpreter.changeAttribute(machine, object, name.value, positional[2], at);
    return none(at);
  }),
  "builtins.staticmethod": descriptor("staticmethod"),
  "builtins.super": superOf,
  "builtins.type": taking(1, 1, ({ machine, at }, value) =>
    value.kind === "instance"
      ? machine.interpreter.getAttribute(machine, value, "__class__", at)
      : unknown("builtin", at, builtinTypeOf(value) ? [] : [value]),
  ),
};
