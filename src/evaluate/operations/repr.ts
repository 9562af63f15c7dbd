// `repr()` and `str()`. Both answer undefined for values whose text is unknown.
import { isAtLeast } from "../../syntax/scan/version.ts";
import { hasHooks } from "../effects/hooks.ts";
import { MOST_CHARACTERS, MOST_VALUE_DEPTH } from "../state/budget.ts";
import type { Machine } from "../state/machine.ts";
import { isUnknown, type Value } from "../state/values.ts";
import { entriesOf, itemsOf } from "./containers.ts";
import { isNegative } from "./numbers.ts";

/** Python refuses to print integers of more than 4,300 digits. */
export const isPrintable = (value: bigint): boolean => BigInt.asIntN(14_000, value) === value;

export function floatText(value: number): string {
  const sign = isNegative(value) ? "-" : "";
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-4 || size >= 1e16)) return sign + size.toExponential().replace(/e([+-])(\d)$/, "e$10$2");
  return sign + (Number.isInteger(size) ? `${size}.0` : String(size));
}

const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t", "\\": "\\\\" };

/** Blocks that have been complete for many versions of Unicode, so that every Python agrees on what is printable. */
const SETTLED =
  // oxlint-disable-next-line no-misleading-character-class -- the marks are meant one by one
  /^[\0-\u036f\u0391-\u03a1\u03a3-\u052f\u2000-\u2064\u2190-\u23ff\u2500-\u27ff\u3041-\u3096\u30a0-\u30ff\u4e00-\u9fa5\uac00-\ud7a3\ufe0f\u{1f300}-\u{1f64f}]*$/u;

function escapeCharacter(character: string): string {
  const code = character.codePointAt(0)!;
  const [letter, digits] = code < 0x100 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
  return ESCAPES[character] ?? `\\${letter}${code.toString(16).padStart(digits, "0")}`;
}

export const toAscii = (text: string): string => text.replace(/\P{ASCII}/gu, escapeCharacter);

function stringRepr(text: string): string | undefined {
  if (!SETTLED.test(text)) return undefined;
  const mark = text.includes("'") && !text.includes('"') ? '"' : "'";
  return mark + text.replace(/\\|(?! )[\p{C}\p{Z}]/gu, escapeCharacter).replaceAll(mark, `\\${mark}`) + mark;
}

export function reprOf(machine: Machine, value: Value, depth = 0): string | undefined {
  const text = depth > MOST_VALUE_DEPTH || machine.budget.isLow ? undefined : spell(machine, value, depth + 1);
  machine.budget.spendOnText(text?.length ?? 0);
  return text !== undefined && text.length <= MOST_CHARACTERS ? text : undefined;
}

export function textOf(machine: Machine, value: Value): string | undefined {
  if (value.kind !== "member") return value.kind === "str" ? value.value : reprOf(machine, value);
  // Python 3.11 changed how members print.
  const { pythonVersion } = machine.environment;
  if (hasHooks(value.type) || !isAtLeast(pythonVersion, "3.11")) return undefined;
  return value.printsValue ? textOf(machine, value.value) : `${value.type.name}.${value.name}`;
}

function spell(machine: Machine, value: Value, depth: number): string | undefined {
  const spellAll = (values: Value[]): string[] | undefined => {
    const texts: string[] = [];
    for (const each of values) {
      const text = reprOf(machine, each, depth);
      if (text === undefined) return undefined;
      texts.push(text);
    }
    return texts;
  };
  switch (value.kind) {
    case "none":
      return "None";
    case "bool":
      return value.value ? "True" : "False";
    case "int":
      return isPrintable(value.value) ? String(value.value) : undefined;
    case "float":
      return floatText(value.value);
    case "str":
      return stringRepr(value.value);
    case "list":
    case "tuple": {
      const items = itemsOf(value);
      const texts = isUnknown(items) ? undefined : spellAll(items.map((item) => item.value));
      if (value.kind === "list") return texts && `[${texts.join(", ")}]`;
      return texts && `(${texts.join(", ")}${texts.length === 1 ? "," : ""})`;
    }
    case "dict": {
      if (value.isOrdered) return undefined;
      const entries = entriesOf(machine, value);
      const texts = isUnknown(entries)
        ? undefined
        : spellAll([...entries.values()].flatMap((entry) => [entry.key, entry.value]));
      return texts && `{${texts.map((text, index) => (index === 0 ? "" : index % 2 ? ": " : ", ") + text).join("")}}`;
    }
    default:
      return undefined;
  }
}
