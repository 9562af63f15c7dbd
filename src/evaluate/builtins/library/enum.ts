// `enum`: classes whose members are plain values, and whose other attributes are methods.
import type { Span } from "../../../text/span.ts";
import { builtinTypeName, keyOf } from "../../operations/containers.ts";
import { membersOfEnum } from "../../operations/iteration.ts";
import type { Scope } from "../../state/scope.ts";
import { importedName, int, isScalar, slot, str, type EnumMember, type Key, type Value } from "../../state/values.ts";
import { record, taking, type ClassModel, type Library } from "../model.ts";

/** The class of the values that members also are, and whether `str()` gives the value. */
const KINDS: Record<string, { mixin?: "str" | "int"; printsValue: boolean }> = {
  "enum.Enum": { printsValue: false },
  "enum.IntEnum": { mixin: "int", printsValue: true },
  "enum.StrEnum": { mixin: "str", printsValue: true },
};

/** The results of `auto()`. */
const autos = new WeakSet<Value>();

const auto = taking(0, 0, ({ at }) => {
  const placeholder = record({}, at);
  autos.add(placeholder);
  return placeholder;
});

const isPlain = (value: Value): boolean =>
  (isScalar(value) || (value.kind === "tuple" && value.items.every((item) => isScalar(item.value)))) &&
  keyOf(value) !== undefined;

const isMethod = (value: Value): boolean => value.kind === "function" || "wrapped" in value;

/** Of the names with underscores around them, only these leave the making of members as it is. */
const HARMLESS_HOOKS = new Set(["__doc__", "__str__", "__repr__", "__format__", "__lt__", "_missing_"]);

/** The members' values by name. Undefined unless each statement of the body is understood. */
function valuesIn(body: Scope, mixin: string | undefined, isStrEnum: boolean): Map<string, Value> | undefined {
  const values = new Map<string, Value>();
  const seen = new Set<string>();
  for (const statement of body.lexical.suites[0]!.statements()) {
    if (statement.kind === "pass" || (statement.kind === "expression" && statement.value.kind === "string")) continue;
    const [target, second] =
      statement.kind === "assign" ? statement.targets : "target" in statement ? [statement.target] : [];
    const isDefinition = statement.kind === "assign" || statement.kind === "function" || statement.kind === "deferred";
    const found = target?.kind === "name" && isDefinition && !second ? body.variables.get(target.name) : undefined;
    if (target?.kind !== "name" || !found || seen.has(target.name)) return undefined;
    const { name } = target;
    seen.add(name);
    if (
      name === "name" ||
      name === "value" ||
      name === "mro" ||
      (name.startsWith("_") && !HARMLESS_HOOKS.has(name) && (name.endsWith("_") || !isMethod(found.value)))
    )
      return undefined;
    if (isMethod(found.value)) continue;
    const value = autos.has(found.value)
      ? nextValue(name, [...values.values()], found.value.at, isStrEnum)
      : found.value;
    // One `auto()` under two names is an alias.
    autos.delete(found.value);
    if (name.startsWith("_") || !value || !isPlain(value) || (mixin && value.kind !== mixin)) return undefined;
    values.set(name, value);
  }
  // `:=` may have bound more.
  return body.variables.bindings().every(([name]) => seen.has(name) || name === "__doc__") ? values : undefined;
}

/** What `auto()` stands for. Versions differ unless the values before it count up from one. */
function nextValue(name: string, earlier: Value[], at: Span, isStrEnum: boolean): Value | undefined {
  if (isStrEnum) return /^\w+$/.test(name) ? str(name.toLowerCase(), at) : undefined;
  const isCounting = earlier.every((value, index) => value.kind === "int" && value.value === BigInt(index + 1));
  return isCounting ? int(earlier.length + 1, at) : undefined;
}

const defineEnum: ClassModel = (machine, body, bases) => {
  const last = importedName(bases.at(-1)!) ?? "";
  const kind = KINDS[last];
  const extra = bases.length === 2 ? builtinTypeName(bases[0]!) : undefined;
  const isUnderstood = bases.length === 1 || (last === "enum.Enum" && (extra === "str" || extra === "int"));
  if (!kind || !isUnderstood || body.variables.exposure.state) return undefined;
  const mixin = extra ?? kind.mixin;
  const values = valuesIn(body, mixin, last === "enum.StrEnum");
  // An enum without members is a base for others.
  if (!values?.size) return undefined;
  return (type) => {
    const byValue = new Map<Key, EnumMember>();
    for (const [name, value] of values) {
      const { at } = body.variables.get(name)!;
      const key = keyOf(value) as Key;
      const member = byValue.get(key) ?? {
        kind: "member",
        at,
        type,
        name,
        value,
        isMixed: mixin !== undefined,
        printsValue: kind.printsValue,
      };
      byValue.set(key, member);
      type.members!.set(name, member);
      machine.heap.set(body.variables.variable(name), slot(member, at));
    }
  };
};

const unique = taking(1, 1, (_invocation, type) =>
  type.kind === "class" && membersOfEnum(type)?.length === type.members?.size && type.members ? type : undefined,
);

export const ENUM: Library = {
  functions: { "enum.auto": auto, "enum.unique": unique },
  bases: Object.fromEntries(Object.keys(KINDS).map((name) => [name, defineEnum])),
};
