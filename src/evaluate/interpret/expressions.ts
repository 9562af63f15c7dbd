import type {
  Argument,
  Call,
  Chain,
  DictDisplay,
  Expression,
  FunctionDefinition,
  Lambda,
  Logical,
  OpaqueLiteral,
  Sequence,
  TextPart,
} from "../../syntax/tree/ast.ts";
import { spanIn, type Span } from "../../text/span.ts";
import { store } from "../effects/escape.ts";
import { causeAmong, handOver, readOnly } from "../effects/give-up.ts";
import { isForeign } from "../effects/hooks.ts";
import { compare, truthOf } from "../operations/compare.ts";
import { append, entriesOf, itemsOf, mergeInto, newDict, newList, newSet, putEntry } from "../operations/containers.ts";
import { collect, iterate } from "../operations/iteration.ts";
import { failOnUnpacking } from "../operations/mistakes.ts";
import { binary, buildText, extend, unary } from "../operations/operators.ts";
import { getItem, getSlice } from "../operations/subscripts.ts";
import { formatField } from "../operations/templates.ts";
import type { Frame } from "../state/machine.ts";
import { DATA } from "../state/origin.ts";
import type { Reason } from "../state/reasons.ts";
import { Namespace } from "../state/scope.ts";
import {
  argumentsOf,
  becauseOf,
  bool,
  float,
  isUnknown,
  NO_KEYWORDS,
  none,
  slot,
  str,
  tuple,
  unknown,
  type Invocation,
  type PyFunction,
  type Slot,
  type Str,
  type Unknown,
  type Value,
} from "../state/values.ts";
import { getAttribute } from "./attributes.ts";
import { call } from "./calls.ts";
import { evaluateComprehension } from "./comprehensions.ts";
import { itemOfOutside } from "./outside.ts";
import { readName } from "./variables.ts";

export function evaluate(frame: Frame, node: Expression): Value {
  const { budget, environment } = frame.machine;
  const level = budget.enter();
  const value = valueOf(frame, node);
  budget.leave(level);
  environment.onValue?.(node, value, frame.machine);
  return value;
}

export const evaluateSlot = (frame: Frame, node: Expression): Slot =>
  slot(evaluate(frame, node), node.kind === "table" ? node.parse() : node);

const OPAQUE_REASONS: Record<OpaqueLiteral, Reason> = {
  bytes: "bytes",
  complex: "not-json",
  ellipsis: "not-json",
  "template-string": "not-json",
  "type-alias": "not-json",
  "named-escape": "named-escape",
  surrogates: "surrogates",
  "echoed-source": "not-modelled",
};

function valueOf(frame: Frame, node: Expression): Value {
  const { machine } = frame;
  switch (node.kind) {
    case "string":
      return str(node.value, node);
    case "name":
      return readName(frame, node);
    case "attribute":
      return getAttribute(machine, evaluate(frame, node.object), node.name, node);
    case "dict":
      return evaluateDict(frame, node);
    case "call":
      return evaluateCall(frame, node);
    case "list":
    case "tuple":
    case "set":
      return evaluateSequence(frame, node);
    case "constant":
      return node.value === null ? none(node) : bool(node.value, node);
    case "int":
      return { kind: "int", at: node, value: node.value };
    case "float":
      return float(node.value, node);
    case "subscript": {
      const object = evaluate(frame, node.object);
      const { index } = node;
      if (index.kind === "slice")
        return getSlice(
          machine,
          object,
          index.bounds.map((bound) => bound && evaluate(frame, bound)),
          node,
        );
      const key = evaluate(frame, index);
      return itemOfOutside(machine, object, key, node) ?? getItem(machine, object, key, node);
    }
    case "f-string": {
      const text = evaluateText(frame, node.parts, node);
      const value = node.isExact ? text : unknown("named-escape", node, [], DATA);
      machine.computed.set(node, !isUnknown(value) && machine.computed.get(node) !== false);
      return value;
    }
    case "binary":
      return node.rest.reduce(
        (left, { operator, operand }) => binary(machine, operator, left, evaluate(frame, operand), node),
        evaluate(frame, node.first),
      );
    case "comparison":
      return evaluateComparison(frame, node, 0, evaluate(frame, node.first));
    case "and":
    case "or":
      return evaluateLogical(frame, node, 0);
    case "unary":
      return unary(machine, node.operator, evaluate(frame, node.operand), node);
    case "conditional": {
      const truth = truthOf(machine, evaluate(frame, node.condition), node.condition);
      if (typeof truth === "boolean") return evaluate(frame, truth ? node.whenTrue : node.whenFalse);
      return machine.paths.choose(truth, [() => evaluate(frame, node.whenTrue), () => evaluate(frame, node.whenFalse)]);
    }
    case "comprehension":
      return evaluateComprehension(frame, node);
    case "lambda":
      return makeFunction(frame, node);
    case "walrus": {
      const assigned = evaluateSlot(frame, node.value);
      store(machine, frame.scope.home(node.target.name).variables, node.target.name, assigned);
      return assigned.value;
    }
    case "table":
      return evaluate(frame, node.parse());
    case "opaque":
      return { ...unknown(OPAQUE_REASONS[node.what], node, [], DATA), text: node.text };
    case "broken":
      return unknown("syntax-error", spanIn(node.file, node.error.at), [], node.isCode ? undefined : DATA);
    case "slice":
      return unknown(
        "not-modelled",
        node,
        node.bounds.flatMap((bound) => (bound ? [evaluate(frame, bound)] : [])),
      );
    case "starred":
    case "suspension":
      return handOver(machine, node.value ? [evaluate(frame, node.value)] : [], node, "not-modelled");
  }
}

export function makeFunction(frame: Frame, node: FunctionDefinition | Lambda): PyFunction {
  const defaults = node.parameters.map(({ fallback }) => fallback && evaluateSlot(frame, fallback));
  const made: PyFunction = {
    kind: "function",
    at: node,
    node,
    closure: frame.scope,
    defaults,
    attributes: new Namespace(frame.machine.heap),
  };
  frame.machine.environment.onFunction?.(made);
  return made;
}

function evaluateDict(frame: Frame, node: DictDisplay): Value {
  const { machine } = frame;
  const dict = newDict(machine, node);
  for (const { key, value } of node.pairs) {
    if (key) putEntry(machine, dict, evaluate(frame, key), evaluateSlot(frame, value));
    else {
      const source = evaluate(frame, value);
      mergeInto(machine, dict, failOnUnpacking(machine, source, value) ?? source, value);
    }
  }
  return dict;
}

function evaluateSequence(frame: Frame, node: Sequence): Value {
  const { machine } = frame;
  if (node.kind === "set") {
    const set = newSet(machine, node);
    const add = (member: Slot): void => putEntry(machine, set, member.value, member);
    for (const item of node.items) {
      const value = evaluateSlot(frame, item.kind === "starred" ? item.value : item);
      if (item.kind !== "starred") add(value);
      else if (value.value.kind === "set") mergeInto(machine, set, value.value, item);
      else iterate(machine, value.value, item, add);
    }
    return set;
  }
  const list = newList(machine, [], node);
  for (const item of node.items) {
    if (item.kind === "starred") extend(machine, list, evaluate(frame, item.value), item);
    else append(machine, list, evaluateSlot(frame, item));
  }
  if (node.kind === "list") return list;
  const items = itemsOf(list);
  return isUnknown(items) ? items : tuple(items, node);
}

function evaluateText(frame: Frame, parts: TextPart[], at: Span): Value {
  const { machine } = frame;
  const texts = parts.map((part) => {
    if (typeof part === "string") return str(part, at);
    const value = evaluate(frame, part.value);
    const format = part.format ? evaluateText(frame, part.format, at) : str("", at);
    return formatField(machine, value, part.conversion, format, at);
  });
  const unknownPart = texts.find(isUnknown);
  if (unknownPart) return unknownPart;
  const pieces = texts.map((text) => (text as Str).value);
  return buildText(
    machine,
    pieces.reduce((length, piece) => length + piece.length, 0),
    at,
    () => pieces.join(""),
  );
}

function evaluateLogical(frame: Frame, node: Logical, from: number): Value {
  const { machine } = frame;
  for (let index = from; ; index++) {
    const operand = node.operands[index]!;
    const value = evaluate(frame, operand);
    if (index === node.operands.length - 1) return value;
    const truth = truthOf(machine, value, operand);
    if (truth === (node.kind === "or")) return value;
    if (typeof truth !== "boolean")
      return machine.paths.choose(truth, [() => value, () => evaluateLogical(frame, node, index + 1)]);
  }
}

function evaluateComparison(frame: Frame, node: Chain, index: number, left: Value): Value {
  const { machine } = frame;
  const { operator, operand } = node.rest[index]!;
  const right = evaluate(frame, operand);
  const result = compare(machine, operator, left, right, node);
  if (index === node.rest.length - 1 || (result.kind === "bool" && !result.value)) return result;
  machine.budget.enter();
  const rest = (): Value => evaluateComparison(frame, node, index + 1, right);
  return isUnknown(result) ? machine.paths.choose(result, [() => result, rest]) : rest();
}

/** `spread` is set if a `*` or `**` passes an unknown number of arguments. It is then among the positional ones. */
export function evaluateArguments(
  frame: Frame,
  written: Argument[],
  at: Span,
): { invocation: Invocation; spread?: Unknown } {
  const { machine } = frame;
  const positional: Slot[] = [];
  let keywords: Map<string, Slot> | undefined;
  let spread: Unknown | undefined;
  const passUnknown = (value: Value): void => {
    readOnly(machine, [value], at);
    positional.push(slot((spread = becauseOf(causeAmong([value], at), [value]))));
  };
  const addKeyword = (name: Value | string, argument: Slot): void => {
    const keyword = typeof name === "string" ? name : name.kind === "str" ? name.value : undefined;
    if (keyword === undefined || keywords?.has(keyword)) passUnknown(argument.value);
    else (keywords ??= new Map()).set(keyword, slot(argument.value, argument.at));
  };

  // Python evaluates `*values` before the keywords, wherever it is written.
  for (const { label, value } of written) {
    if (label === undefined) positional.push(evaluateSlot(frame, value));
    else if (label === "*") {
      const items = collect(machine, evaluate(frame, value), value);
      if (isUnknown(items)) passUnknown(items);
      else for (const item of items) positional.push(item);
    }
  }
  for (const { label, value } of written) {
    if (label === undefined || label === "*") continue;
    const argument = evaluateSlot(frame, value);
    const entries = label === "**" && argument.value.kind === "dict" ? entriesOf(machine, argument.value) : undefined;
    if (label !== "**") addKeyword(label, argument);
    else if (!entries || isUnknown(entries))
      passUnknown(entries ?? failOnUnpacking(machine, argument.value, value) ?? argument.value);
    else for (const entry of entries.values()) addKeyword(entry.key, entry);
  }
  return { invocation: { machine, at, positional, keywords: keywords ?? NO_KEYWORDS, scope: frame.scope }, spread };
}

function evaluateCall(frame: Frame, node: Call): Value {
  const callee = evaluate(frame, node.callee);
  const { invocation, spread } = evaluateArguments(frame, node.arguments, node);
  const kept = frame.machine.environment.onCall?.(node, invocation, spread);
  if (kept?.length && isForeign(callee)) {
    const handed = [callee, ...argumentsOf(invocation)].filter(
      (value) => !kept.includes(value) && value.kind !== "class",
    );
    return becauseOf(handOver(frame.machine, handed, node), kept);
  }
  if (!spread) return call(callee, invocation);
  handOver(frame.machine, [callee, ...argumentsOf(invocation)], node);
  return becauseOf(spread);
}
