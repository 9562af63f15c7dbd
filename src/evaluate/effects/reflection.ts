// The ways in which code can get at variables without naming them.
import type { Span } from "../../text/span.ts";
import type { Machine } from "../state/machine.ts";
import type { Namespace, Scope } from "../state/scope.ts";
import { unknown, type Unknown } from "../state/values.ts";
import type { Behaviour } from "./outside.ts";

export type Reach = NonNullable<Behaviour["reaches"]>;

const visibleFrom = (scope: Scope | undefined): Namespace[] =>
  scope ? [scope.variables, ...visibleFrom(scope.parent)] : [];

function namespacesOf(machine: Machine, reach: Reach, scope: Scope | undefined): Namespace[] {
  const allModules = [machine.globals.variables, machine.modules];
  if (reach === "modules") return allModules;
  if (scope && reach === "globals") return [scope.module.variables];
  if (scope && reach === "scope") return visibleFrom(scope);
  return [...allModules, ...visibleFrom(scope), ...machine.stack.flatMap((call) => visibleFrom(call.scope))];
}

/** An unknown through which all those variables can be changed. `scope` is that of the code which asks, if known. */
export function windowOn(machine: Machine, reach: Reach, scope: Scope | undefined, at: Span): Unknown {
  const namespaces = [...new Set(namespacesOf(machine, reach, scope))];
  return unknown(
    "reflection",
    at,
    namespaces.map((attributes) => ({ kind: "variables", at, attributes })),
  );
}
