// `json.loads` and `json.dumps`.
import { order } from "../../operations/compare.ts";
import { append, entriesOf, itemsOf, newDict, newList, putEntry } from "../../operations/containers.ts";
import { asIndex } from "../../operations/numbers.ts";
import { reprOf } from "../../operations/repr.ts";
import { MOST_CHARACTERS, MOST_VALUE_DEPTH } from "../../state/budget.ts";
import type { Machine } from "../../state/machine.ts";
import {
  bool,
  float,
  int,
  isUnknown,
  none,
  slot,
  str,
  unmixed,
  valuesOf,
  type Invocation,
  type Value,
} from "../../state/values.ts";
import { fits, taking, type Library, type Model } from "../model.ts";

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[^\s,:[\]{}"]+|[[\]{}]/g;
const LONGEST_INTEGER = 1000;

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Goes by tokens, since `JSON.parse` would lose the order of keys and the difference between `1` and `1.0`. */
const loads = taking(1, 1, ({ machine, at }, text) => {
  if (text.kind !== "str") return undefined;
  machine.budget.spend(text.value.length >> 2);
  // Python takes `NaN` and `Infinity` too, and keeps a lone surrogate apart.
  if (/NaN|Infinity|\\u[dD][89a-fA-F]/.test(text.value)) return undefined;
  if (!isJson(text.value)) {
    // The exception's class is a ValueError of json's own, which a handler may name.
    return machine.catcher ? undefined : machine.fail("JSONDecodeError", "is not given valid JSON", at);
  }
  const tokens = text.value.matchAll(TOKEN);
  const next = (): string => tokens.next().value![0];
  let isTooLarge = false;
  const nextBefore = (closing: string): string | undefined => {
    const token = isTooLarge ? closing : next();
    return token === closing ? undefined : token;
  };
  const read = (token: string, depth: number): Value => {
    isTooLarge ||= depth > MOST_VALUE_DEPTH / 2 || (token[0] !== '"' && token.length > LONGEST_INTEGER);
    if (isTooLarge) return none(at);
    if (token === "[") {
      const list = newList(machine, [], at);
      for (let item; (item = nextBefore("]"));) append(machine, list, slot(read(item, depth + 1)));
      return list;
    }
    if (token === "{") {
      const dict = newDict(machine, at);
      for (let key; (key = nextBefore("}"));) putEntry(machine, dict, read(key, depth), slot(read(next(), depth + 1)));
      return dict;
    }
    if (/^-?\d+$/.test(token)) return int(BigInt(token), at);
    const value = JSON.parse(token) as string | number | boolean | null;
    if (typeof value === "string") return str(value, at);
    return typeof value === "number" ? float(value, at) : value === null ? none(at) : bool(value, at);
  };
  const value = read(next(), 0);
  return isTooLarge ? undefined : value;
});

interface Style {
  /** Absent if all is on one line. */
  indent: string | undefined;
  itemSeparator: string;
  keySeparator: string;
  sortsKeys: boolean;
  isAscii: boolean;
}

const WIDEST_INDENT = 100;

function styleOf({ keywords }: Invocation): Style | undefined {
  const given = (name: string): Value | undefined => {
    const value = keywords.get(name)?.value;
    return value?.kind === "none" && name !== "ensure_ascii" ? undefined : value;
  };
  const [width, separators, sortsKeys, isAscii] = ["indent", "separators", "sort_keys", "ensure_ascii"].map(given);
  const spaces = asIndex(width);
  if (width && (spaces === undefined || spaces < 0 || spaces > WIDEST_INDENT)) return undefined;
  if ([sortsKeys, isAscii].some((flag) => flag && flag.kind !== "bool")) return undefined;
  const [item, key, extra] = separators?.kind === "tuple" ? valuesOf(separators.items) : [];
  if (separators && (item?.kind !== "str" || key?.kind !== "str" || extra)) return undefined;
  return {
    indent: width && " ".repeat(spaces!),
    itemSeparator: item?.kind === "str" ? item.value : width ? "," : ", ",
    keySeparator: key?.kind === "str" ? key.value : ": ",
    sortsKeys: sortsKeys?.kind === "bool" && sortsKeys.value,
    isAscii: isAscii?.kind !== "bool" || isAscii.value,
  };
}

const toEscape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Undefined if the value is not known to be JSON. */
function spell(machine: Machine, given: Value, style: Style, depth: number): string | undefined {
  const value = unmixed(given);
  if (value.kind === "none") return "null";
  if (value.kind === "bool") return String(value.value);
  if (value.kind === "int" || value.kind === "float") return reprOf(machine, value);
  if (value.kind === "str") {
    machine.budget.spendOnText(value.value.length);
    const quoted = JSON.stringify(value.value);
    return style.isAscii ? quoted.replace(/[^ -~]/g, toEscape) : quoted;
  }
  if (depth > MOST_VALUE_DEPTH / 2 || machine.budget.isLow) return undefined;
  const parts = entriesIn(machine, value, style);
  const texts: string[] = [];
  for (const { key, value: part } of parts ?? []) {
    const text = spell(machine, part, style, depth + 1);
    if (text === undefined) return undefined;
    machine.budget.spendOnText(text.length);
    texts.push(key ? spell(machine, key, style, depth) + style.keySeparator + text : text);
  }
  if (!parts) return undefined;
  const [open, close] = value.kind === "dict" ? "{}" : "[]";
  const lineAt = (level: number): string =>
    style.indent === undefined || texts.length === 0 ? "" : `\n${style.indent.repeat(level)}`;
  const text = open + lineAt(depth + 1) + texts.join(style.itemSeparator + lineAt(depth + 1)) + lineAt(depth) + close;
  return text.length > MOST_CHARACTERS ? undefined : text;
}

/** The items of a list or a tuple, or the entries of a dict whose keys are all strings. */
function entriesIn(
  machine: Machine,
  value: Value,
  { sortsKeys }: Style,
): readonly { key?: Value; value: Value }[] | undefined {
  if (value.kind !== "list" && value.kind !== "tuple" && value.kind !== "dict") return undefined;
  const contents = value.kind === "dict" ? entriesOf(machine, value) : itemsOf(value);
  if (isUnknown(contents)) return undefined;
  if (!(contents instanceof Map)) return contents.map((item) => ({ value: item.value }));
  const entries = [...contents.values()];
  if (entries.some(({ key }) => key.kind !== "str")) return undefined;
  return sortsKeys ? entries.toSorted((a, b) => order(machine, a.key, b.key)!) : entries;
}

const dumps: Model = (invocation) => {
  const { machine, at, positional } = invocation;
  // `default` is called only for what is not JSON, which is left unknown.
  const isCovered = fits(invocation, 1, 1, ["indent", "separators", "sort_keys", "ensure_ascii", "default"]);
  const style = isCovered ? styleOf(invocation) : undefined;
  const text = style && spell(machine, positional[0]!.value, style, 0);
  return text === undefined ? undefined : str(text, at);
};

export const JSON_MODULE: Library = { functions: { "json.dumps": dumps, "json.loads": loads } };
