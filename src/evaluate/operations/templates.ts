// Filling in f-string fields, `str.format` and `%`.
import type { Span } from "../../text/span.ts";
import { readOnly } from "../effects/give-up.ts";
import { MOST_CHARACTERS } from "../state/budget.ts";
import type { Machine } from "../state/machine.ts";
import { int, isUnknown, str, valuesOf, type Invocation, type Value } from "../state/values.ts";
import { findEntry } from "./containers.ts";
import { applySpec } from "./format-spec.ts";
import { isBuiltinData } from "./mistakes.ts";
import { isInteger, isNumber } from "./numbers.ts";
import { reprOf, textOf, toAscii } from "./repr.ts";

function fieldText(machine: Machine, value: Value, conversion: string | undefined, spec: string): string | undefined {
  if (!conversion && spec !== "") return applySpec(value, spec);
  const text = conversion === "r" || conversion === "a" ? reprOf(machine, value) : textOf(machine, value);
  if (text === undefined) return undefined;
  const converted = conversion === "a" ? toAscii(text) : text;
  return spec === "" ? converted : applySpec(str(converted, value.at), spec);
}

export function formatField(
  machine: Machine,
  value: Value,
  conversion: string | undefined,
  spec: Value,
  at: Span,
): Value {
  if (value.kind === "str" && spec.kind === "str" && /[dfx%]$/.test(spec.value))
    return machine.fail("ValueError", "formats a string as a number", at);
  const text = spec.kind === "str" ? fieldText(machine, value, conversion, spec.value) : undefined;
  machine.budget.spendOnText(text?.length ?? 0);
  return text === undefined ? readOnly(machine, [value, spec], at) : str(text, at);
}

/** Replaces each match, unless `replace` gives up on one of them. */
function fill(
  machine: Machine,
  template: string,
  pattern: RegExp,
  replace: (match: RegExpExecArray) => string | undefined,
): string | undefined {
  let text = "";
  let done = 0;
  machine.budget.spendOnText(template.length);
  for (const match of template.matchAll(pattern)) {
    const replacement = replace(match);
    if (replacement === undefined || text.length > MOST_CHARACTERS) return undefined;
    machine.budget.spendOnText(replacement.length);
    text += template.slice(done, match.index) + replacement;
    done = match.index + match[0].length;
  }
  return text + template.slice(done);
}

const BRACES = /\{\{|\}\}|\{(?<field>\d{1,6}|[A-Za-z_]\w*|)(?:!(?<conversion>[sra]))?(?::(?<spec>[^{}]*))?\}|[{}]/g;

export function braceFormat(template: string, { machine, at, positional, keywords }: Invocation): Value | undefined {
  let automatic = 0;
  let isManual = false;
  let failure: Value | undefined;
  const text = fill(machine, template, BRACES, (match) => {
    const { field, conversion, spec = "" } = match.groups!;
    if (field === undefined) return match[0].length === 2 ? match[0][0] : undefined;
    const isNumbered = /^\d/.test(field);
    isManual ||= isNumbered;
    const argument =
      field === "" ? positional[automatic++] : isNumbered ? positional[Number(field)] : keywords.get(field);
    if (isManual && automatic > 0) return undefined;
    if (argument) return fieldText(machine, argument.value, conversion, spec);
    failure = machine.fail(field === "" || isNumbered ? "IndexError" : "KeyError", "has a field with no argument", at);
    return undefined;
  });
  return text === undefined ? failure : str(text, at);
}

const PERCENT = /%%|%(?:\((?<key>\w+)\))?(?<flag>[-+0]?)(?<width>[1-9]\d*|)(?<precision>\.\d+|)(?<type>[srdifx])|%/g;

function percentField(
  machine: Machine,
  value: Value,
  { flag, width, precision, type }: Record<string, string>,
): string | undefined {
  const align = flag === "-" ? "<" : ">";
  if (type === "s" || type === "r") return fieldText(machine, value, type, `${align}${width}${precision}`);
  if (!isNumber(value) || (type === "x" && !isInteger(value))) return undefined;
  const number =
    type === "f" ? value : int(value.kind === "float" ? Math.trunc(value.value) : BigInt(value.value), value.at);
  return applySpec(number, `${flag === "-" ? align : flag}${width}${precision}${type === "i" ? "d" : type}`);
}

export function percentFormat(machine: Machine, template: string, operand: Value, at: Span): Value | undefined {
  const values = operand.kind === "tuple" ? valuesOf(operand.items) : [operand];
  let used = 0;
  let isKeyed = false;
  let isMismatched = false;
  const text = fill(machine, template, PERCENT, (match) => {
    const { key, type } = match.groups!;
    if (!type) return match[0] === "%%" ? "%" : undefined;
    isKeyed ||= key !== undefined;
    const entry =
      key !== undefined && operand.kind === "dict" ? findEntry(machine, operand, str(key, at), at) : undefined;
    const value = key === undefined ? values[used++] : isUnknown(entry) ? undefined : entry?.value;
    isMismatched = !isKeyed && (!value || (type !== "s" && type !== "r" && isBuiltinData(value) && !isNumber(value)));
    return value && percentField(machine, value, match.groups!);
  });
  const hasSpare = text !== undefined && operand.kind === "tuple" && used < values.length;
  if (isMismatched || hasSpare) return machine.fail("TypeError", "has values that do not fit its fields", at);
  return text !== undefined && used === (isKeyed ? 0 : values.length) ? str(text, at) : undefined;
}
