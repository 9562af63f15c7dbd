// Keeps the variables that bear on the arguments, and decides from their names which code is worth parsing.
import { namesIn } from "../../syntax/bindings.ts";
import type { Expression } from "../../syntax/tree/ast.ts";
import { textAt, type Span } from "../../text/span.ts";
import { release, visit } from "./expressions.ts";
import { isBlank, supplyKey } from "./keywords.ts";
import { entriesOf, resolve } from "./resolve.ts";
import { KEYWORDS, SELF, union, UNKNOWN, written, type Frame, type Options, type Value } from "./trace.ts";
import type { Read } from "./usage.ts";

export function setVariable(name: string, options: Options, frame: Frame): void {
  frame.variables.set(name, options);
  const body = frame.scope.suites[0];
  if (body && options.includes(KEYWORDS)) frame.trace.usage.holders.push({ name, within: body.span });
}

export function assign(target: Expression, options: Options, frame: Frame): void {
  const { trace, scope } = frame;
  if (target.kind === "name" && !scope.declared?.has(target.name)) {
    const isOwn = options.some(({ kind }) => kind !== "code");
    // Written code need not be kept, since the tree has it.
    if (isOwn || frame.variable(target.name)) setVariable(target.name, options, frame);
    return;
  }
  // Other functions can read an attribute or a global variable.
  if (target.kind === "subscript") trace.release(options, target);
  else trace.handOver(options, target);

  if (target.kind === "attribute") release(target.object, frame);
  else if (target.kind === "subscript") {
    const [object, key] = [visit(target.object, frame), visit(target.index, frame)];
    if (object.includes(KEYWORDS)) supplyKey(frame, key);
  } else for (const name of namesIn(target)) frame.variables.set(name, [UNKNOWN]);
}

/** Binds the target of a loop. Its items matter only if they may serve as keys of the arguments within `loop`. */
export function assignItems(target: Expression, iterable: Expression, loop: Span, frame: Frame): void {
  const options = visit(iterable, frame);
  frame.trace.release(options, iterable);
  assign(target, [UNKNOWN], frame);
  if (!mentioned(loop, frame).some(([, values]) => values.includes(KEYWORDS))) return;

  const { callee } = iterable.kind === "call" ? iterable : { callee: undefined };
  if (callee?.kind === "attribute" && callee.name === "items") {
    const entries = entriesOf([written(callee.object, frame)]);
    if (!entries || target.kind !== "tuple" || target.items.length !== 2) return;
    unpack(
      target.items[0]!,
      entries.map(({ key }) => key),
      frame,
    );
    unpack(
      target.items[1]!,
      entries.map(({ value }) => value ?? UNKNOWN),
      frame,
    );
  } else unpack(target, entriesOf(options)?.map(({ key }) => key) ?? [UNKNOWN], frame);
}

function unpack(target: Expression, options: Options, frame: Frame): void {
  if (target.kind === "name") frame.variables.set(target.name, options);
  if (target.kind !== "tuple") return;
  const rows = resolve(options);
  for (const [index, part] of target.items.entries()) {
    const itemOf = (row: Value): Value => {
      if (row.kind !== "code" || (row.node.kind !== "tuple" && row.node.kind !== "list")) return UNKNOWN;
      return row.node.items.length === target.items.length ? written(row.node.items[index]!, row.frame) : UNKNOWN;
    };
    unpack(part, rows.map(itemOf), frame);
  }
}

/** Whether `text` has the variable, and not just an attribute or a longer word. */
function names(text: string, variable: string): boolean {
  for (let at = text.indexOf(variable); at >= 0; at = text.indexOf(variable, at + 1)) {
    if (!/[\w.]/.test(text[at - 1] ?? "") && !/\w/.test(text[at + variable.length] ?? "")) return true;
  }
  return false;
}

/** The kept variables whose names stand in the text of `code`. */
function mentioned(code: Span, frame: Frame): [name: string, options: Options][] {
  const text = textAt(code);
  const found: [string, Options][] = [];
  for (let each: Frame | undefined = frame; each; each = each.outer) {
    frame.trace.budget.spend(each.variables.size * (0.01 + text.length / 1000));
    each.variables.forEach((options, name) => {
      const isKnown = options.length > 1 || (options[0] !== UNKNOWN && options[0] !== SELF);
      if (isKnown && names(text, name)) found.push([name, options]);
    });
  }
  return found;
}

/** Whether `code` must be visited. If not, this forgets the values that it may check or replace. */
export function mentionsFollowed(code: Span, frame: Frame): boolean {
  const { trace } = frame;
  const variables = mentioned(code, frame);
  // An argument's first use shows whether it is used at all, and whether the code raises without it.
  const mayRaise = ({ name, fallback }: Read): boolean => !trace.checked.has(name) && (!fallback || isBlank(fallback));
  const isFresh = (value: Value): boolean => value.kind === "argument" && (!value.read.isUsed || mayRaise(value.read));
  const isFollowed = (options: Options): boolean =>
    options.every(({ kind }) => kind === "code") || options.some((value) => trace.isFollowed(value) || isFresh(value));
  if (variables.some(([, options]) => isFollowed(options))) return true;
  for (const [name, options] of variables) {
    trace.check(options);
    frame.variables.set(name, [UNKNOWN]);
  }
  return false;
}

/** Visits each of several paths from the same variables. A path gives false if it leaves the function. */
export function branch(frame: Frame, paths: (() => boolean)[]): boolean {
  const before = frame.variables;
  const outcomes: Frame["variables"][] = [];
  for (const path of paths) {
    frame.trace.budget.spend(before.size / 4);
    frame.variables = new Map(before);
    if (path()) outcomes.push(frame.variables);
  }
  const [joined = before, ...others] = outcomes;
  for (const other of others) {
    for (const name of joined.keys()) if (!other.has(name)) other.set(name, [UNKNOWN]);
    for (const [name, options] of other) {
      if (joined.get(name) !== options) joined.set(name, union(joined.get(name) ?? [UNKNOWN], options));
    }
  }
  frame.variables = joined;
  return outcomes.length > 0;
}
