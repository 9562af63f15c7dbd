// The ways in which code can get at variables without naming them.
import type { Span } from "../../text/span.ts";
import type { Machine } from "../state/machine.ts";
import type { ModuleScope, Namespace, Scope } from "../state/scope.ts";
import { isUnknown, unknown, type Unknown, type Value } from "../state/values.ts";
import type { Behaviour } from "./outside.ts";

export type Reach = NonNullable<Behaviour["reaches"]>;

/** The value of `__name__`. Whatever is made from it keeps its reason. */
export const nameOfModule = ({ location }: ModuleScope, at: Span): Unknown =>
  unknown(location ? "outside" : "module-name", at, [], { kind: "module-name", key: location?.key });

/** Whether looking a module up by this name may find the file under analysis, as it would after an ordinary import. */
export const mayNameOwnModule = (value: Value): boolean => isUnknown(value) && value.reason === "module-name";

const visibleFrom = (scope: Scope | undefined): Namespace[] =>
  scope ? [scope.variables, ...visibleFrom(scope.parent)] : [];

function namespacesOf(machine: Machine, reach: Reach, scope: Scope | undefined): Namespace[] {
  const allModules = [machine.globals.variables, machine.modules];
  // A host does not register the file that it loads.
  if (reach === "modules") return machine.environment.isHosted ? [machine.modules] : allModules;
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
