import { handOver, NOT_MODELLED } from "../effects/escape.ts";
import { REACHES_FRAMES } from "../effects/outside.ts";
import { variablesOf } from "../effects/reflection.ts";
// Built-in functions that look at the scope from which they are called.
import { argumentsOf, callWith } from "../interpret/calls.ts";
import type { Frame } from "../state/machine.ts";
import type { Scope } from "../state/scope.ts";
import { unknown, type Invocation, type Unknown, type Value } from "../state/values.ts";

export function callInScope({ machine, scope }: Frame, callee: Unknown, invocation: Invocation): Value | undefined {
  const { at, positional } = invocation;
  const { path = "" } = callee;
  switch (path) {
    case "builtins.super":
      return positional.length === 0 ? implicitSuper(scope, callee, invocation) : undefined;
    case "builtins.globals":
      return variablesOf(machine.globals, at);
    case "builtins.locals":
    case "builtins.vars":
      return positional.length === 0 ? variablesOf(scope, at) : undefined;
    case "builtins.exec":
    case "builtins.eval":
      if (positional[1]?.value.kind === "dict") return undefined;
      handOver(machine, [variablesOf(scope, at), ...argumentsOf(invocation)], at);
      return unknown("runs code that is given as text", at);
    default:
      return REACHES_FRAMES.test(path) ? variablesOf(scope, at) : undefined;
  }
}

function implicitSuper(scope: Scope, callee: Unknown, { machine, at }: Invocation): Value {
  const first = scope.loopNames ? undefined : scope.lexical.parameters[0];
  const self = first?.role === "*" ? undefined : first && scope.variables.get(first.name)?.value;
  const { owner } = scope;
  if (self && owner && !scope.variables.exposure.state) return callWith(machine, callee, [owner, self], at);
  machine.mayRaise(at);
  return unknown(NOT_MODELLED, at, [variablesOf(scope, at)]);
}
