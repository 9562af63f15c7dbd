import { readOnly } from "../effects/give-up.ts";
import { newList } from "../operations/containers.ts";
import { pad } from "../operations/format-spec.ts";
import { collect } from "../operations/iteration.ts";
import { isBuiltinData, nounFor } from "../operations/mistakes.ts";
import { asIndex } from "../operations/numbers.ts";
import { buildText } from "../operations/operators.ts";
import { braceFormat } from "../operations/templates.ts";
import { MOST_ITEMS } from "../state/budget.ts";
import {
  bool,
  int,
  isUnknown,
  slot,
  str,
  tuple,
  unmixed,
  valuesOf,
  type Invocation,
  type Str,
  type Value,
} from "../state/values.ts";
import { method, table, type Method } from "./model.ts";

/** What Python counts as white space, which is not quite `\s`. */
const SPACE = String.raw`\t-\r\x1c-\x20\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000`;
const IS_SPACE = new RegExp(`[${SPACE}]`);
const WORDS = new RegExp(`[^${SPACE}]+`, "g");
const LINE_BREAK = new RegExp(String.raw`\r\n|[\n-\r\x1c-\x1e\x85\u2028\u2029]`);
/** Letters whose case rules are irregular, or depend on the version of Unicode. */
const HARD_CASE =
  /(?![A-Za-z\u00c0-\u00d6\u00d8-\u00de\u00e0-\u00f6\u00f8-\u00ff\u0100-\u012f\u0139-\u0148\u014a-\u017e\u0410-\u044f])[\p{Cased}\p{Cn}]/u;

const textIn = (value: Value | undefined): string | undefined => (value?.kind === "str" ? value.value : undefined);

const listOf = (texts: string[], { machine, at }: Invocation): Value | undefined => {
  machine.budget.spend(Math.min(texts.length, MOST_ITEMS));
  return texts.length > MOST_ITEMS
    ? undefined
    : newList(
        machine,
        texts.map((text) => slot(str(text, at))),
        at,
      );
};

const recasing = (change: (text: string) => string): Method<string> =>
  method(0, 0, (self, { at }) => (HARD_CASE.test(self) ? undefined : str(change(self), at)));

const capitalize = (text: string): string => text.toLowerCase().replace(/^[^]/u, (first) => first.toUpperCase());

const stripping = (left: boolean, right: boolean): Method<string> =>
  method(0, 1, (self, { at }, characters?: Value) => {
    const set = textIn(characters);
    if ((characters && characters.kind !== "none" && set === undefined) || /[\ud800-\udfff]/.test(set ?? ""))
      return undefined;
    const members = new Set(set);
    const isStripped = (index: number): boolean =>
      set === undefined ? IS_SPACE.test(self[index]!) : members.has(self[index]!);
    let start = 0;
    let end = self.length;
    if (left) while (start < end && isStripped(start)) start++;
    if (right) while (end > start && isStripped(end - 1)) end--;
    return str(self.slice(start, end), at);
  });

const splitting = (fromRight: boolean): Method<string> =>
  method(0, 2, (self, invocation, separator?: Value, limit?: Value) => {
    if (!separator || separator.kind === "none") return limit ? undefined : listOf(self.match(WORDS) ?? [], invocation);
    const mark = textIn(separator);
    const most = limit ? asIndex(limit) : -1;
    // From the right, a longer separator may overlap itself differently.
    if (!mark || most === undefined || (fromRight && mark.length > 1)) return undefined;
    const parts = self.split(mark);
    if (most < 0 || most >= parts.length - 1) return listOf(parts, invocation);
    const cut = fromRight ? parts.length - most : most;
    const [head, tail] = [parts.slice(0, cut), parts.slice(cut)];
    return listOf(fromRight ? [head.join(mark), ...tail] : [...head, tail.join(mark)], invocation);
  });

/** A method that takes one string. */
const withText = (model: (self: string, text: string, invocation: Invocation) => Value | undefined): Method<string> =>
  method(1, 1, (self, invocation, value) => (value.kind === "str" ? model(self, value.value, invocation) : undefined));

const partitioning = (fromRight: boolean): Method<string> =>
  withText((self, mark, { at }) => {
    const index = fromRight ? self.lastIndexOf(mark) : self.indexOf(mark);
    const whole = fromRight ? ["", "", self] : [self, "", ""];
    const parts = index < 0 ? whole : [self.slice(0, index), mark, self.slice(index + mark.length)];
    return mark
      ? tuple(
          parts.map((part) => slot(str(part, at))),
          at,
        )
      : undefined;
  });

const matchingAffix = (matches: (self: string, affix: string) => boolean): Method<string> =>
  method(1, 1, (self, { at }, affix) => {
    const affixes = (affix.kind === "tuple" ? valuesOf(affix.items) : [affix]).map(textIn);
    return affixes.includes(undefined)
      ? undefined
      : bool(
          affixes.some((each) => matches(self, each!)),
          at,
        );
  });

const padding = (align: string): Method<string> =>
  method(1, align === "=" ? 1 : 2, (self, { machine, at }, width, fill?: Value) => {
    const columns = asIndex(width);
    const filler = align === "=" ? "0" : fill ? textIn(fill) : " ";
    if (columns === undefined || Math.abs(columns) >= 2 ** 31 || filler?.length !== 1) return undefined;
    const sign = align === "=" ? /^[-+]?/.exec(self)![0] : "";
    return buildText(machine, Math.max(columns, 0), at, () =>
      pad(sign, self.slice(sign.length), columns, filler, align),
    );
  });

const join = method<string>(1, 1, (self, { machine, at }, iterable) => {
  const items = collect(machine, iterable, at);
  const values = isUnknown(items) ? [items] : valuesOf(items).map(unmixed);
  const stray = values.find((value) => value.kind !== "str" && isBuiltinData(value));
  if (stray) return machine.fail("TypeError", `is given ${nounFor(stray)} among its strings`, at);
  if (!values.every((value): value is Str => value.kind === "str")) return readOnly(machine, values, at);
  const length = values.reduce((sum, { value }) => sum + value.length + self.length, 0);
  return buildText(machine, length, at, () => values.map(({ value }) => value).join(self));
});

const replace = method<string>(2, 2, (self, { machine, at }, ...values) => {
  const [old, fresh] = values.map(textIn);
  if (!old || fresh === undefined) return undefined;
  const parts = self.split(old);
  return buildText(machine, self.length + (parts.length - 1) * fresh.length, at, () => parts.join(fresh));
});

export const STRING_METHODS = table<Method<string>>({
  capitalize: recasing(capitalize),
  count: withText((self, part, { at }) => (part ? int(self.split(part).length - 1, at) : undefined)),
  endswith: matchingAffix((self, affix) => self.endsWith(affix)),
  format: (self, invocation) => braceFormat(self, invocation),
  join,
  ljust: padding("<"),
  lower: recasing((text) => text.toLowerCase()),
  lstrip: stripping(true, false),
  partition: partitioning(false),
  removeprefix: withText((self, part, { at }) => str(self.startsWith(part) ? self.slice(part.length) : self, at)),
  removesuffix: withText((self, part, { at }) =>
    str(self.endsWith(part) ? self.slice(0, self.length - part.length) : self, at),
  ),
  replace,
  rjust: padding(">"),
  rpartition: partitioning(true),
  rsplit: splitting(true),
  rstrip: stripping(false, true),
  split: splitting(false),
  splitlines: method(0, 0, (self, invocation) => {
    const lines = self.split(LINE_BREAK);
    return listOf(lines.at(-1) === "" ? lines.slice(0, -1) : lines, invocation);
  }),
  startswith: matchingAffix((self, affix) => self.startsWith(affix)),
  strip: stripping(true, true),
  title: recasing((text) => text.replace(/\p{Cased}+/gu, capitalize)),
  upper: recasing((text) => text.toUpperCase()),
  zfill: padding("="),
});
