import { unknownData } from "../effects/escape.ts";
// Built-in functions about classes, instances and attributes.
import { changeAttribute, findAttribute, getAttribute } from "../interpret/attributes.ts";
import {
  becauseOf,
  bool,
  isContainer,
  isScalar,
  isUnknown,
  none,
  unknown,
  valuesOf,
  type Descriptor,
  type Value,
} from "../state/values.ts";
import { taking, type Model } from "./model.ts";

/** Whether looking for an attribute of this object is certain not to raise. */
const isPredictable = (object: Value, name: string): boolean =>
  (object.kind === "instance" || object.kind === "class") &&
  (object.kind === "class" ? object : object.type).lineage.every(
    ({ attributes }) => attributes.get(name)?.value.kind !== "property",
  );

const getattr = taking(2, 3, ({ machine, at }, object, name, fallback?: Value) => {
  if (name.kind !== "str") return undefined;
  if (!fallback) return getAttribute(machine, object, name.value, at);
  if (!isPredictable(object, name.value)) return undefined;
  const found = findAttribute(machine, object, name.value, at);
  return found?.maybe
    ? machine.paths.choose(found.maybe, [() => found.value, () => fallback])
    : (found?.value ?? fallback);
});

const hasattr = taking(2, 2, ({ machine, at }, object, name) => {
  if (!("attributes" in object) && !isUnknown(object)) return unknownData(machine, [object, name], at);
  if (name.kind !== "str" || !isPredictable(object, name.value)) return undefined;
  const found = findAttribute(machine, object, name.value, at);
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
  const name = isUnknown(type)
    ? /^builtins\.(str|int|float|bool|list|dict|tuple|set|frozenset)$/.exec(type.path ?? "")?.[1]
    : undefined;
  return name === undefined ? undefined : name === own || (name === "int" && own === "bool");
}

const isinstance = taking(2, 2, ({ at }, value, types) => {
  const verdicts = (types.kind === "tuple" ? valuesOf(types.items) : [types]).map((type) => isInstance(value, type));
  return verdicts.includes(undefined) ? undefined : bool(verdicts.includes(true), at);
});

const descriptor = (kind: Descriptor["kind"]): Model => taking(1, 1, ({ at }, wrapped) => ({ kind, at, wrapped }));

export const OBJECT_FUNCTIONS: Record<string, Model> = {
  "builtins.classmethod": descriptor("classmethod"),
  "builtins.getattr": getattr,
  "builtins.hasattr": hasattr,
  "builtins.isinstance": isinstance,
  "builtins.property": descriptor("property"),
  "builtins.setattr": taking(3, 3, ({ machine, at, positional }, object, name) => {
    if (name.kind !== "str") return undefined;
    changeAttribute(machine, object, name.value, positional[2], at);
    return none(at);
  }),
  "builtins.staticmethod": descriptor("staticmethod"),
  "builtins.super": taking(2, 2, ({ at }, after, self) => {
    if (after.kind !== "class" || (self.kind !== "instance" && self.kind !== "class")) return undefined;
    return (self.kind === "class" ? self : self.type).lineage.includes(after)
      ? { kind: "super", at, self, after }
      : undefined;
  }),
  "builtins.type": taking(1, 1, ({ machine, at }, value) =>
    value.kind === "instance"
      ? getAttribute(machine, value, "__class__", at)
      : unknown("is a class", at, builtinTypeOf(value) ? [] : [value]),
  ),
};
