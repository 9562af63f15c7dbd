// Built-in functions that give a number, a string or a truth value.
import { truthOf } from "../operations/compare.ts";
import { entriesOf, itemsOf } from "../operations/containers.ts";
import { membersOfEnum } from "../operations/iteration.ts";
import { isAtom, isBuiltinData, nounFor } from "../operations/mistakes.ts";
import { asIndex, isInteger, isNegative, isNumber, magnitude, roundScaled } from "../operations/numbers.ts";
import { formatField } from "../operations/templates.ts";
import { DATA } from "../state/origin.ts";
import { becauseOf, bool, float, int, isUnknown, str, type Value } from "../state/values.ts";
import { taking, type Model } from "./model.ts";

const length = taking(1, 1, ({ machine, at }, value) => {
  if (value.kind === "str") {
    machine.budget.spendOnText(value.value.length);
    return int(value.value.replace(/[\ud800-\udbff]/g, "").length, at);
  }
  if (isAtom(value)) return machine.fail("TypeError", `asks for the length of ${nounFor(value)}`, at);
  const members = membersOfEnum(value);
  if (members) return int(members.length, at);
  const isSequence = value.kind === "list" || value.kind === "tuple";
  if (!isSequence && value.kind !== "dict" && value.kind !== "set") return undefined;
  const contents = isSequence ? itemsOf(value) : entriesOf(machine, value);
  return isUnknown(contents)
    ? becauseOf(contents, [], DATA)
    : int("size" in contents ? contents.size : contents.length, at);
});

const toInt = taking(1, 1, ({ machine, at }, value) => {
  if (isNumber(value)) return int(value.kind === "float" ? Math.trunc(value.value) : BigInt(value.value), at);
  if (value.kind !== "str" && isBuiltinData(value)) return machine.fail("TypeError", "is not given a number", at);
  if (value.kind !== "str" || value.value.length > 100) return undefined;
  if (/^ *[-+]?\d+ *$/.test(value.value)) return int(BigInt(value.value), at);
  return /^[A-Za-z. ]*$/.test(value.value) ? machine.fail("ValueError", "is not given a number", at) : undefined;
});

const toFloat = taking(1, 1, ({ machine, at }, value) => {
  if (value.kind === "str" && /^(?!.*(?:inf|nan))[a-z. ]*$/i.test(value.value))
    return machine.fail("ValueError", "is not given a number", at);
  const isDecimal = value.kind === "str" && /^[-+]?\d{1,40}(?:\.\d{0,40})?(?:e[-+]?\d{1,3})?$/.test(value.value);
  if (!isDecimal && !isNumber(value)) return undefined;
  const number = Number(value.value);
  return Number.isFinite(number) ? float(number, at) : undefined;
});

const round = taking(1, 2, ({ at }, value, digits?: Value) => {
  const places = digits ? asIndex(digits) : 0;
  if (!isNumber(value) || places === undefined || places < 0 || places > 20) return undefined;
  if (isInteger(value)) return int(BigInt(value.value), at);
  const rounded = `${isNegative(value.value) ? "-" : ""}${roundScaled(value.value, places)}`;
  return digits ? float(Number(`${rounded}e-${places}`), at) : int(BigInt(rounded), at);
});

const converting = (conversion: string): Model =>
  taking(1, 1, ({ machine, at }, value) => formatField(machine, value, conversion, str("", at), at));

export const SCALAR_FUNCTIONS: Record<string, Model> = {
  "builtins.abs": taking(1, 1, ({ at }, value) => {
    if (isInteger(value)) return int(magnitude(BigInt(value.value)), at);
    return value.kind === "float" ? float(Math.abs(value.value), at) : undefined;
  }),
  "builtins.bool": taking(1, 1, ({ machine, at }, value) => {
    const truth = truthOf(machine, value, at);
    return typeof truth === "boolean" ? bool(truth, at) : truth;
  }),
  "builtins.chr": taking(1, 1, ({ at }, value) => {
    const code = asIndex(value) ?? -1;
    const isScalar = code >= 0 && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
    return isScalar ? str(String.fromCodePoint(code), at) : undefined;
  }),
  "builtins.float": toFloat,
  "builtins.format": taking(1, 2, ({ machine, at }, value, spec: Value = str("", at)) =>
    formatField(machine, value, undefined, spec, at),
  ),
  "builtins.int": toInt,
  "builtins.len": length,
  "builtins.ord": taking(1, 1, ({ at }, value) =>
    value.kind === "str" && /^[^]$/u.test(value.value) ? int(value.value.codePointAt(0)!, at) : undefined,
  ),
  "builtins.repr": converting("r"),
  "builtins.round": round,
  "builtins.str": converting("s"),
};
