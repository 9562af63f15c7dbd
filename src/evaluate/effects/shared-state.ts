// A host imports a module once for all the files that it loads, so one file can change what another gets from it.
import type { Span } from "../../text/span.ts";
import type { Machine } from "../state/machine.ts";
import type { Namespace } from "../state/scope.ts";
import { isContainer, isUnknown, unknown, type Value } from "../state/values.ts";
import { escape, mayRebind } from "./escape.ts";
import { partsOf, traverse } from "./reachable.ts";

/** Names a variable of an imported module, alike in every file that imports it. `*` stands for all of them. */
const sharedVariable = (key: string, name: string): string => `${key} ${name}`;

export const moduleOfShared = (variable: string): string => variable.slice(0, variable.lastIndexOf(" "));

/** What an object holds directly. A function counts the variables that it has captured. */
function contentsOf(value: Value): readonly Value[] {
  if (value.kind !== "function") return partsOf(value);
  const captured: Value[] = [];
  for (let scope = value.closure; scope.parent; scope = scope.parent)
    if (scope.lexical.isFunction) captured.push(...scope.variables.bindings().map(([, found]) => found.value));
  return [...partsOf(value), ...captured];
}

/** That unknown code may call a function changes nothing by itself. */
function stateOf(value: Value): unknown[] {
  if (isContainer(value) && isUnknown(value.contents.state)) return [value.contents.state];
  const exposure = "attributes" in value && value.kind !== "function" ? value.attributes.exposure.state : undefined;
  return [exposure, ...contentsOf(value)];
}

const areSame = (a: unknown[], b: unknown[]): boolean => a.length === b.length && a.every((part, at) => part === b[at]);

/** Code takes something out of `owner`. That raises if another file has taken it first. */
export function noteRemoval(machine: Machine, owner: Value, at: Span): void {
  if (!isUnknown(owner) || owner.reason !== "shared-state" || machine.catcher) return;
  machine.possibleFailures.push({
    type: undefined,
    message: "removes what another file changes too",
    at,
    cause: "sharing",
  });
}

/** Call when a module has just been imported. Applies what other files change, and watches for this file's changes. */
export function shareNamespace(machine: Machine, key: string, variables: Namespace, top: Span): void {
  const disturbed = [...(machine.environment.disturbed ?? [])]
    .filter((variable) => moduleOfShared(variable) === key)
    .map((variable) => variable.slice(key.length + 1));
  const disturb = (name: string): void => {
    const found = variables.get(name);
    const cause = unknown("shared-state", found?.value.at ?? top);
    const value: Value | undefined =
      name === "*" ? { kind: "variables", at: top, attributes: variables } : found?.value;
    if (value) escape(machine, [value], cause);
    mayRebind(machine, variables.variable(name), cause, top);
  };
  disturbed.forEach(disturb);

  const wasExposed = variables.exposure.state !== undefined;
  const slots = new Map(variables.bindings());
  const objects = new Map<Value, { name: string; state: unknown[] }>();
  for (const [name, { value }] of slots) {
    traverse(machine, [value], (object) => {
      // Another module answers for its own variables.
      if (objects.has(object) || object.kind === "module") return [];
      machine.handedOver.delete(object);
      objects.set(object, { name, state: stateOf(object) });
      return contentsOf(object);
    });
  }
  const changes = (): string[] => {
    if (variables.exposure.state && !wasExposed) return [sharedVariable(key, "*")];
    const names = new Set([...slots.keys(), ...variables.bindings().map(([name]) => name)]);
    const changed = new Set([...names].filter((name) => variables.get(name)?.value !== slots.get(name)?.value));
    // An object that another file changes is unknown already, so its state would not show a change by this one.
    for (const [object, { name, state }] of objects)
      if (machine.handedOver.has(object) || !areSame(state, stateOf(object))) changed.add(name);
    return [...changed].map((name) => sharedVariable(key, name));
  };
  const disturbAgain = (): void => disturbed.filter((name) => variables.get(name) !== slots.get(name)).forEach(disturb);
  machine.sharedState.push({ key, changes, disturbAgain });
}
