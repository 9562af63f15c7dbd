// Marks what unknown code can reach. This keeps the invariant that give-up.ts describes.
import type { Span } from "../../text/span.ts";
import type { Machine } from "../state/machine.ts";
import type { Namespace, Variable } from "../state/scope.ts";
import { becauseOf, isContainer, isFlat, isUnknown, type Slot, type Unknown, type Value } from "../state/values.ts";
import { addBoundCallback, addCallback } from "./callbacks.ts";
import { behaviourOf } from "./outside.ts";
import { partsOf, traverse } from "./reachable.ts";
import { windowOn, type Reach } from "./reflection.ts";

/** Unknown code has `values` from now on, and all that they contain. It does not run yet. */
export function escape(machine: Machine, values: readonly Value[], cause: Unknown): void {
  const { heap } = machine;
  // Whoever has `eval` itself, or `sys.modules`, has the variables that it reaches.
  const windows = new Map<Reach, Value>();
  const reachedThrough = (value: Value): Value => {
    const reach = isUnknown(value) && isFlat(value) ? behaviourOf(value).reaches : undefined;
    if (reach && !windows.has(reach)) windows.set(reach, windowOn(machine, reach, undefined, cause.at));
    return reach ? windows.get(reach)! : value;
  };
  traverse(machine, values.map(reachedThrough), (value) => {
    if (value.kind === "class") machine.escapedClasses.add(value);
    if (value.kind === "class" && value.isSupplied) return [];
    if (value.kind === "method" && value.self.kind === "instance" && value.callee.kind === "function") {
      addBoundCallback(machine, value.callee, value.self, cause);
      return [value.callee];
    }
    if (isContainer(value) || value.kind === "instance" || value.kind === "class") machine.handedOver.add(value);
    const parts = partsOf(value);
    if (isContainer(value)) {
      const { state } = value.contents;
      const isDone =
        (isUnknown(state) && state.isShared && parts.length === 0) || (value.kind === "set" && value.isFrozen);
      if (!isDone)
        heap.set<unknown>(value.contents, { ...becauseOf(isUnknown(state) ? state : cause), isShared: true });
    } else if ("attributes" in value) {
      if (value.kind === "function") addCallback(machine, value);
      if (!value.attributes.exposure.state) heap.set(value.attributes.exposure, becauseOf(cause));
    }
    return parts.map(reachedThrough);
  });
}

/** Assigns `slot`, or deletes if there is none. What is stored where unknown code can see it escapes. */
export function store(machine: Machine, namespace: Namespace, name: string, slot: Slot | undefined): void {
  const exposure = namespace.exposure.state;
  if (exposure && slot) escape(machine, [slot.value], exposure);
  machine.heap.set(namespace.variable(name), slot);
}

/** Unknown code may have assigned or deleted the variable. */
export function mayRebind(machine: Machine, variable: Variable, cause: Unknown, at: Span): void {
  const { value: old, maybe } = variable.state ?? {};
  if (maybe && isUnknown(old) && !old.options && !old.origin && old.text === undefined) return;
  machine.heap.set(variable, { value: becauseOf(cause, old && [old]), at: variable.state?.at ?? at, maybe: cause });
}
