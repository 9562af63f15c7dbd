import type { FunctionDefinition, Lambda, Parameter } from "../../syntax/tree/ast.ts";
import type { Span } from "../../text/span.ts";
import { handOver } from "../effects/give-up.ts";
import { newDict, putEntry } from "../operations/containers.ts";
import { isBuiltinData, lacksHooks } from "../operations/mistakes.ts";
import { MOST_CALLS_DEEP } from "../state/budget.ts";
import type { Machine } from "../state/machine.ts";
import type { Reason } from "../state/reasons.ts";
import { Scope } from "../state/scope.ts";
import {
  argumentsOf,
  none,
  slot,
  str,
  tuple,
  type Invocation,
  type PyFunction,
  type Slot,
  type Unknown,
  type Value,
} from "../state/values.ts";
import { instantiate } from "./classes.ts";
import { evaluate } from "./expressions.ts";
import { callOutside } from "./outside.ts";
import { executeSuite } from "./statements.ts";

/** Assigning one of these changes what a call does. */
export const FUNCTION_INTERNALS = ["__code__", "__defaults__", "__kwdefaults__", "__dict__"];

export function call(callee: Value, invocation: Invocation): Value {
  const { machine, at, positional, keywords } = invocation;
  const level = machine.budget.enter();
  let result: Value | undefined;
  if (callee.kind === "function") result = callFunction(callee, invocation);
  else if (callee.kind === "native") result = callee.call(invocation);
  else if (callee.kind === "class") result = instantiate(callee, invocation);
  else if (callee.kind === "unknown") result = callOutside(callee, invocation);
  else if (callee.kind === "method") {
    result = call(callee.callee, { machine, at, positional: [slot(callee.self), ...positional], keywords });
  } else if (isBuiltinData(callee) || lacksHooks(callee, "__call__"))
    result = machine.fail("TypeError", "calls what is no function", at);
  result ??= handOver(machine, [callee, ...argumentsOf(invocation)], at, "not-modelled");
  machine.budget.leave(level);
  return result;
}

/** Treats a function of the project's as unknown code. A method then costs only the attributes that it mentions. */
function skip(callee: PyFunction, invocation: Invocation, reason: Reason): Unknown {
  const { machine, at, positional } = invocation;
  const values = argumentsOf(invocation);
  if (positional.length > 0) values[0] = { kind: "method", at, self: values[0]!, callee };
  return handOver(machine, [callee, ...values], at, reason);
}

/** A function that calls itself under a condition that is unknown would never be seen to stop. */
const recursesBlindly = ({ stack, paths }: Machine, callee: PyFunction): boolean =>
  stack.some((outer) => outer.callee === callee && outer.branches < paths.branches);

function callFunction(callee: PyFunction, invocation: Invocation): Value {
  const { machine, at } = invocation;
  const { node, closure } = callee;
  const lexical = node.scope.complete();
  if (FUNCTION_INTERNALS.some((name) => callee.attributes.get(name)))
    return handOver(machine, [callee, ...argumentsOf(invocation)], at, "not-modelled");
  if (lexical.yields || lexical.kind === "async function") return skip(callee, invocation, "not-modelled");
  if (machine.stack.length >= MOST_CALLS_DEEP || machine.budget.isLow || recursesBlindly(machine, callee))
    return skip(callee, invocation, "too-long");

  const scope = new Scope(machine.heap, lexical, closure);
  const mismatch = bindArguments(scope, callee, invocation);
  if (mismatch) return machine.fail("TypeError", mismatch, at);
  machine.stack.push({ callee, scope, branches: machine.paths.branches });
  try {
    return runBody(machine, scope, node, at);
  } finally {
    machine.stack.pop();
  }
}

/** Runs a function's body in `scope`, which holds its parameters. */
export function runBody(machine: Machine, scope: Scope, node: FunctionDefinition | Lambda, at: Span): Value {
  if (node.kind === "lambda") return evaluate({ machine, scope, exits: {} }, node.body);
  const result = machine.heap.create<Slot | undefined>(slot(none(at)));
  machine.paths.meet((exit) => {
    executeSuite({ machine, scope, exits: { return: exit }, result }, node.body);
    // A `finally` may have cancelled a `return`.
    if (result.state!.value.kind !== "none") machine.heap.set(result, slot(none(at)));
  });
  return result.state!.value;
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
