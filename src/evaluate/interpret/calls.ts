import type { Parameter } from "../../syntax/tree/ast.ts";
import type { Span } from "../../text/span.ts";
import { modelOf } from "../builtins/functions.ts";
import {
  causeAmong,
  escape,
  handOver,
  holdsOnlyData,
  NOT_MODELLED,
  readOnly,
  runUnknownCode,
  unknownData,
  unknownResult,
} from "../effects/escape.ts";
import {
  EXCEPTION_BASES,
  READING_METHODS,
  READS_ARGUMENTS,
  WRAPS_ARGUMENTS,
  WRITES_TO_SECOND,
} from "../effects/outside.ts";
import { findModule } from "../effects/reflection.ts";
import { newDict, putEntry } from "../operations/containers.ts";
import { MOST_CALLS_DEEP, TOO_LONG } from "../state/budget.ts";
import type { Frame, Machine } from "../state/machine.ts";
import { Scope } from "../state/scope.ts";
import {
  becauseOf,
  none,
  slot,
  str,
  tuple,
  unknown,
  valuesOf,
  type Invocation,
  type PyFunction,
  type Slot,
  type Unknown,
  type Value,
} from "../state/values.ts";
import { instantiate } from "./classes.ts";
import { evaluate } from "./expressions.ts";
import { executeSuite } from "./statements.ts";
import { FROM_OUTSIDE } from "./variables.ts";

export const NO_KEYWORDS: ReadonlyMap<string, Slot> = new Map();

/** Assigning one of these changes what a call does. */
export const FUNCTION_INTERNALS = ["__code__", "__defaults__", "__kwdefaults__", "__dict__"];

export const argumentsOf = ({ positional, keywords }: Invocation): Value[] =>
  valuesOf([...positional, ...keywords.values()]);

export const callWith = (machine: Machine, callee: Value, values: Value[], at: Span): Value =>
  call(callee, { machine, at, positional: values.map((value) => slot(value)), keywords: NO_KEYWORDS });

export function call(callee: Value, invocation: Invocation): Value {
  const { machine, at, positional, keywords } = invocation;
  const level = machine.budget.enter();
  let result: Value;
  if (callee.kind === "function") result = callFunction(callee, invocation);
  else if (callee.kind === "native") result = callee.call(invocation);
  else if (callee.kind === "class") result = instantiate(callee, invocation);
  else if (callee.kind === "unknown") result = callOutside(callee, invocation);
  else if (callee.kind === "method") {
    result = call(callee.callee, { machine, at, positional: [slot(callee.self), ...positional], keywords });
  } else result = giveUp(callee, invocation, NOT_MODELLED);
  machine.budget.leave(level);
  return result;
}

/** Treats a callable of the file's own as unknown code. */
export function giveUp(callee: Value, invocation: Invocation, reason: string): Unknown {
  const { machine, at } = invocation;
  const result = unknown(reason, at);
  escape(machine, [callee, ...argumentsOf(invocation)], result);
  runUnknownCode(machine, at);
  return result;
}

function callOutside(callee: Unknown, invocation: Invocation): Value {
  const { machine, at, positional, keywords } = invocation;
  if (callee.options)
    return machine.paths.choose(
      callee,
      callee.options.map((option) => () => call(option, invocation)),
    );
  const { path = "" } = callee;
  const model = modelOf(path);
  const first = positional[0]?.value;
  if (model && first?.kind === "unknown" && first.options) {
    const withFirst = (option: Value): Invocation => ({ ...invocation, positional: positional.with(0, slot(option)) });
    return machine.paths.choose(
      first,
      first.options.map((option) => () => call(callee, withFirst(option))),
    );
  }
  const modelled = model?.(invocation) ?? findModule(machine, callee, first, at);
  if (modelled) return modelled;

  const values = valuesOf(positional);
  const named = valuesOf([...keywords.values()]);
  const resultPath = path && !callee.holds.length ? `${path}()` : undefined;
  const isBuiltin = path.startsWith("builtins.");
  const cause = isBuiltin ? causeAmong(values, at) : path && !path.includes("(") ? unknown(FROM_OUTSIDE, at) : callee;
  if (
    READS_ARGUMENTS.test(path) ||
    WRAPS_ARGUMENTS.test(path) ||
    (isBuiltin && EXCEPTION_BASES.has(path.slice("builtins.".length)))
  ) {
    // A keyword argument may be a callback, such as `key=`.
    const active = WRITES_TO_SECOND.test(path) ? [...values.slice(1), ...named] : named;
    if (active.length > 0) handOver(machine, active, at);
    if (READS_ARGUMENTS.test(path)) return becauseOf(cause, [], unknownData(machine, values, at).path);
    const { holds, path: plain } = unknownResult(machine, values, at);
    return becauseOf(
      cause,
      holds,
      isBuiltin || path.startsWith("os.") ? plain : holds.length === 0 ? resultPath : undefined,
    );
  }
  if (callee.attribute !== undefined && READING_METHODS.has(callee.attribute) && holdsOnlyData(machine, callee)) {
    readOnly(machine, [callee], at);
    handOver(machine, [...values, ...named], at);
    return becauseOf(cause, [callee], resultPath);
  }
  handOver(machine, [callee, ...values, ...named], at);
  return becauseOf(cause, [], resultPath);
}

function callFunction(target: PyFunction, invocation: Invocation): Value {
  const { machine, at } = invocation;
  const { node, closure } = target;
  const lexical = node.scope.complete();
  const isAltered = FUNCTION_INTERNALS.some((name) => target.attributes.get(name));
  if (isAltered || lexical.yields || lexical.kind === "async function") return giveUp(target, invocation, NOT_MODELLED);
  if (machine.callDepth >= MOST_CALLS_DEEP || machine.budget.isLow) return giveUp(target, invocation, TOO_LONG);

  const scope = new Scope(machine.heap, lexical, closure);
  const mismatch = bindArguments(scope, target, invocation);
  if (mismatch) return machine.fail("TypeError", mismatch, at);
  machine.callDepth++;
  try {
    if (node.kind === "lambda") return evaluate({ machine, scope, exits: {} }, node.body);
    const result = machine.heap.create<Slot | undefined>(slot(none(at)));
    machine.paths.meet((exit) => {
      const frame: Frame = { machine, scope, exits: { return: exit }, result };
      executeSuite(frame, node.body);
      // A `finally` may have cancelled a `return`.
      if (result.state!.value.kind !== "none") machine.heap.set(result, slot(none(at)));
    });
    return result.state!.value;
  } finally {
    machine.callDepth--;
  }
}

const takesPosition = ({ role }: Parameter): boolean => role === "either" || role === "positional-only";

/** Sets the parameters in `scope`. Returns what is wrong with the arguments, if anything. */
function bindArguments(scope: Scope, { node, defaults }: PyFunction, invocation: Invocation): string | undefined {
  const { machine, at, positional, keywords } = invocation;
  const unused = keywords.size > 0 ? new Map(keywords) : undefined;
  let taken = 0;
  for (const [index, parameter] of node.parameters.entries()) {
    const { name, role } = parameter;
    let argument: Slot | undefined;
    if (role === "*") {
      argument = slot(tuple(positional.slice(taken), at));
      taken = positional.length;
    } else if (role === "**") {
      const rest = newDict(machine, at);
      for (const [keyword, value] of unused ?? []) putEntry(machine, rest, str(keyword, value.at), value);
      unused?.clear();
      argument = slot(rest);
    } else {
      const named = role === "positional-only" ? undefined : unused?.get(name);
      argument = takesPosition(parameter) && taken < positional.length ? positional[taken++] : undefined;
      if (argument && named) return `passes \`${name}\` twice`;
      if (named) unused!.delete(name);
      argument ??= named ?? defaults[index];
      if (!argument) return `is called without its argument \`${name}\``;
    }
    machine.heap.set(scope.variables.variable(name), argument);
  }
  if (taken < positional.length) return "passes too many arguments";
  return unused?.size ? "passes a keyword that the function does not take" : undefined;
}
