// Follows the arguments through expressions. Whatever has no rule here releases its operands.
import type { Chain, Comprehension, DictDisplay, Expression, Logical, Subscript } from "../../syntax/tree/ast.ts";
import { walk } from "../../syntax/tree/walk.ts";
import { textAt, type Span } from "../../text/span.ts";
import { visitCall } from "./calls.ts";
import { enterLater } from "./functions.ts";
import { readKey, readNeededKey, setFallback, supplyAll, supplyKey } from "./keywords.ts";
import { isNone } from "./resolve.ts";
import { refuseOthers, testEquality, testMembership, testsMadeBy } from "./tests.ts";
import { argumentsAmong, asConditional, Frame, KEYWORDS, union, UNKNOWN, written, type Options } from "./trace.ts";
import { assign, assignItems, mentionsFollowed } from "./variables.ts";

export function visit(node: Expression, frame: Frame): Options {
  const { trace } = frame;
  const options = trace.nested(() => valuesOf(node, frame)) ?? [written(node, frame)];
  trace.budget.spend(options.length);
  return options;
}

/** Visits an expression whose value is not followed any further. */
export function release(node: Expression | undefined, frame: Frame): void {
  if (node) frame.trace.release(visit(node, frame), node);
}

/** Visits an expression of which only the truth matters. */
export function visitCondition(node: Expression, frame: Frame): Options {
  const options = visit(node, frame);
  frame.trace.check(options);
  return options;
}

/** The values are used in a way that raises for `None`, which is what `kwargs.get("x")` gives without `x`. */
export function dereference(options: Options, at: Span, frame: Frame): void {
  const [value, ...others] = options;
  const givesNone = value?.kind === "argument" && others.every(isNone);
  if (givesNone && !frame.path.isInTry) frame.trace.needs(value.read, at, frame.path);
}

/** Undefined if the value has nothing to do with the arguments. */
function valuesOf(node: Expression, frame: Frame): Options | undefined {
  switch (node.kind) {
    case "name": {
      const options = frame.variable(node.name);
      for (const value of options ?? []) if (value.kind === "argument") value.read.isUsed = true;
      return options;
    }
    case "string":
    case "constant":
    case "int":
    case "table":
      return undefined;
    case "call":
      return visitCall(node, frame);
    case "subscript":
      return visitSubscript(node, frame);
    case "comparison":
      visitComparison(node, frame);
      return undefined;
    case "and":
    case "or":
      return visitLogical(node, frame);
    case "unary":
      visitCondition(node.operand, frame);
      return undefined;
    case "conditional":
      visitCondition(node.condition, frame);
      return frame.conditionally(() => union(visit(node.whenTrue, frame), visit(node.whenFalse, frame)));
    case "walrus": {
      const options = visit(node.value, frame);
      assign(node.target, options, frame);
      return options;
    }
    case "suspension":
      if (textAt(node).startsWith("await")) return visit(node.value!, frame);
      release(node.value, frame);
      return undefined;
    case "dict":
      return visitDict(node, frame);
    case "comprehension":
      return visitComprehension(node, frame);
    case "lambda":
      if (mentionsFollowed(node, frame)) enterLater(node, frame);
      return undefined;
    default:
      walk(node, (part) => {
        if (part !== node) release(part as Expression, frame);
        return part === node;
      });
      return undefined;
  }
}

function visitSubscript(node: Subscript, frame: Frame): Options | undefined {
  const [object, index] = [visit(node.object, frame), visit(node.index, frame)];
  if (object.includes(KEYWORDS)) return readNeededKey(frame, object, index, node);
  dereference(object, node, frame);
  frame.trace.handOver(object, node);
  const tests = testsMadeBy(frame, () => testMembership(frame, index, object, node));
  // A dict raises for any other key, unless an earlier test has sent that elsewhere.
  const isFirstTest = tests.every(({ read }) => frame.trace.usage.tests.get(read.name)!.length === 1);
  if (isFirstTest && !frame.path.handlesKeyError) refuseOthers(frame, tests, node);
  return undefined;
}

function visitComparison(node: Chain, frame: Frame): void {
  const { trace } = frame;
  let left = visit(node.first, frame);
  for (const { operator, operand } of node.rest) {
    const right = visit(operand, frame);
    if (operator === "in" || operator === "not in") {
      if (right.includes(KEYWORDS)) trace.check(readKey(frame, right, left, node));
      else {
        testMembership(frame, left, right, node);
        trace.handOver(right, node);
      }
    } else if (operator === "==" || operator === "!=") {
      testEquality(frame, left, right, node);
      testEquality(frame, right, left, node);
    } else trace.check(union(left, right));
    left = right;
  }
}

function visitLogical({ kind, operands }: Logical, frame: Frame): Options {
  const options = operands.map((operand, index) =>
    index === 0 ? visitCondition(operand, frame) : frame.conditionally(() => visitCondition(operand, frame)),
  );
  if (kind === "and") return options.at(-1)!;
  const found = union(...options);
  const last = operands.at(-1)!;
  // `kwargs.get("x") or 5` gives a default as `kwargs.get("x", 5)` does.
  for (const { read } of argumentsAmong(options[0]!)) {
    if (!read.fallbackValue && operands.length === 2 && operands[0]!.kind !== "name") setFallback(read, last, frame);
  }
  const isEmptyDict = last.kind === "dict" && last.pairs.length === 0;
  return isEmptyDict && found.includes(KEYWORDS) ? union(...options.slice(0, -1)) : found;
}

/** `{**kwargs, "x": 1}` is still the arguments. */
function visitDict({ pairs }: DictDisplay, frame: Frame): Options | undefined {
  const spread: Options[] = [];
  for (const { key, value } of pairs) {
    release(key, frame);
    if (key) release(value, frame);
    else spread.push(visit(value, frame));
  }
  if (!spread.some((options) => options.includes(KEYWORDS))) return undefined;
  for (const options of spread) supplyAll(frame, options);
  for (const { key } of pairs) if (key) supplyKey(frame, [written(key, frame)]);
  return [KEYWORDS];
}

function visitComprehension(node: Comprehension, outer: Frame): Options | undefined {
  const frame = new Frame(outer.trace, outer.scope, outer);
  frame.path = asConditional(outer.path);
  const filtered = dictFilteredBy(node);
  const isCopy = filtered?.kind === "name" && frame.variable(filtered.name)?.includes(KEYWORDS);
  for (const { target, iterable, conditions } of node.generators) {
    if (isCopy) assign(target, [UNKNOWN], frame);
    else assignItems(target, iterable, node, frame);
    for (const condition of conditions) visitCondition(condition, frame);
  }
  release(node.element.key, frame);
  release(node.element.value, frame);
  return isCopy ? [KEYWORDS] : undefined;
}

/** The `d` of `{k: v for k, v in d.items() if ...}`. */
function dictFilteredBy({ element, generators }: Comprehension): Expression | undefined {
  const { target, iterable } = generators[0]!;
  if (generators.length > 1 || target.kind !== "tuple" || iterable.kind !== "call") return undefined;
  const keepsItems = [element.key, element.value].every((part, index) => {
    const variable = target.items[index];
    return part?.kind === "name" && variable?.kind === "name" && part.name === variable.name;
  });
  const { callee } = iterable;
  return keepsItems && callee.kind === "attribute" && callee.name === "items" ? callee.object : undefined;
}
