import { handOver, unknownResult } from "../effects/escape.ts";
// The few functions of the standard library that agents use to build their metadata.
import { changeAttribute, getAttribute } from "../interpret/attributes.ts";
import { callWith } from "../interpret/calls.ts";
import { ABSTRACT_MARK } from "../interpret/classes.ts";
import { append, entriesOf, itemsOf, newDict, newList, putEntry } from "../operations/containers.ts";
import { withoutMargin } from "../operations/docstrings.ts";
import { MOST_VALUE_DEPTH } from "../state/budget.ts";
import type { Machine } from "../state/machine.ts";
import {
  bool,
  isScalar,
  isUnknown,
  native,
  slot,
  str,
  tuple,
  valuesOf,
  type Slot,
  type Value,
} from "../state/values.ts";
import { taking, type Model } from "./model.ts";

/** White space other than spaces and line feeds is treated differently by different versions. */
// oxlint-disable-next-line no-control-regex -- Python counts these as white space
const ODD_SPACE = /[^\S \n]|[\u001c-\u001f\u0085]/;

const onPlainText = (change: (lines: string[]) => string[] | undefined): Model =>
  taking(1, 1, ({ machine, at }, text) => {
    if (text.kind !== "str" || ODD_SPACE.test(text.value)) return undefined;
    machine.budget.spendOnText(text.value.length);
    const lines = change(text.value.split("\n"));
    return lines && str(lines.join("\n"), at);
  });

const dedent = onPlainText((lines) => withoutMargin(["", ...lines.map((line) => (line.trim() ? line : ""))]).slice(1));

const cleandoc = onPlainText((lines) => {
  const cleaned = withoutMargin(lines);
  return cleaned.slice(Math.max(cleaned.findIndex(Boolean), 0), cleaned.findLastIndex(Boolean) + 1);
});

/** Undefined if the value holds anything but plain data. */
function deepCopy(machine: Machine, value: Value, copies: Map<Value, Value>, depth: number): Value | undefined {
  if (isScalar(value) || copies.has(value)) return copies.get(value) ?? value;
  machine.budget.spend(1);
  const isSequence = value.kind === "list" || value.kind === "tuple";
  if ((!isSequence && value.kind !== "dict") || depth > MOST_VALUE_DEPTH / 2) return undefined;
  const contents = isSequence ? itemsOf(value) : entriesOf(machine, value);
  if (isUnknown(contents)) return undefined;
  const copy = isSequence ? newList(machine, [], value.at) : newDict(machine, value.at);
  if (value.kind !== "tuple") copies.set(value, copy);
  for (const item of contents.values()) {
    machine.budget.spend(1);
    const copied = deepCopy(machine, item.value, copies, depth + 1);
    if (!copied) return undefined;
    if (copy.kind === "list") append(machine, copy, slot(copied, item.at));
    else putEntry(machine, copy, (item as Slot & { key: Value }).key, slot(copied, item.at));
  }
  if (value.kind === "tuple" && copy.kind === "list") copies.set(value, tuple(copy.contents.state as Slot[], value.at));
  return copies.get(value);
}

const wraps = taking(1, 1, ({ at }, wrapped) => {
  if (wrapped.kind !== "function") return undefined;
  const decorate = taking(1, 1, ({ machine }, wrapper) => {
    if (wrapper.kind !== "function" || wrapped.attributes.exposure.state) return undefined;
    const copied = ["__name__", "__doc__", ...wrapped.attributes.bindings().map(([name]) => name)];
    for (const name of copied)
      changeAttribute(machine, wrapper, name, slot(getAttribute(machine, wrapped, name, at)), at);
    changeAttribute(machine, wrapper, "__wrapped__", slot(wrapped), at);
    return wrapper;
  });
  return native(
    (invocation) => {
      const result = decorate(invocation);
      if (!result) handOver(invocation.machine, [wrapped, ...valuesOf(invocation.positional)], at);
      return result ?? unknownResult(invocation.machine, [], at);
    },
    [wrapped],
    at,
  );
});

const exit: Model = ({ machine, at }) => machine.raise({ type: "SystemExit", reason: "ends the program", at });

export const LIBRARY_FUNCTIONS: Record<string, Model> = {
  "abc.abstractmethod": taking(1, 1, ({ machine, at }, method) => {
    if (method.kind !== "function") return undefined;
    changeAttribute(machine, method, ABSTRACT_MARK, slot(bool(true, at)), at);
    return method;
  }),
  "copy.copy": taking(1, 1, ({ machine, at }, value) =>
    value.kind === "list" || value.kind === "dict"
      ? callWith(machine, getAttribute(machine, value, "copy", at), [], at)
      : undefined,
  ),
  "copy.deepcopy": taking(1, 1, ({ machine }, value) => deepCopy(machine, value, new Map(), 0)),
  "functools.wraps": wraps,
  "inspect.cleandoc": cleandoc,
  "sys.exit": taking(0, 1, (invocation, status?: Value) =>
    !status || isScalar(status) ? exit(invocation) : undefined,
  ),
  "textwrap.dedent": dedent,
  "typing.cast": taking(2, 2, (_invocation, _type, value) => value),
};
