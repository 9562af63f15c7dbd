// The objects that code can get from a value without running any of the project's code.
import type { Machine } from "../state/machine.ts";
import type { Namespace } from "../state/scope.ts";
import { isFlat, isScalar, membersOf, valuesOf, type Value } from "../state/values.ts";

const storedIn = (namespace: Namespace): Value[] => namespace.bindings().map(([, { value }]) => value);

export function partsOf(value: Value): readonly Value[] {
  switch (value.kind) {
    case "unknown":
    case "stream":
    case "native":
      return value.holds;
    case "list":
    case "dict":
    case "set":
      return membersOf(value.contents.state);
    case "tuple":
      return valuesOf(value.items);
    case "method":
      return [value.self, value.callee];
    case "property":
    case "staticmethod":
    case "classmethod":
      return value.setter ? [value.wrapped, value.setter] : [value.wrapped];
    case "super":
      return [value.self];
    case "member":
      return [value.type];
    case "function":
      return [...storedIn(value.attributes), ...value.defaults.flatMap((each) => each?.value ?? [])];
    case "instance":
      return [...storedIn(value.attributes), value.type];
    case "class":
      return [...storedIn(value.attributes), ...value.lineage, ...(value.foreign?.holds ?? [])];
    case "module":
    case "variables":
      return storedIn(value.attributes);
    default:
      return [];
  }
}

/** Visits each object that `roots` lead to, once. `visit` says which values to go on with. */
export function traverse(machine: Machine, roots: readonly Value[], visit: (value: Value) => readonly Value[]): void {
  if (roots.every(isFlat)) return;
  const seen = new Set(roots);
  for (const value of seen) {
    const parts = visit(value);
    machine.budget.spend(1 + parts.length);
    for (const part of parts) if (!isScalar(part)) seen.add(part);
  }
}

/** Whether no object with methods of the project's own can be reached from the value. */
export function holdsOnlyData(machine: Machine, root: Value): boolean {
  let isData = true;
  traverse(machine, [root], (value) => {
    isData &&= !("attributes" in value) || value.kind === "variables";
    return "attributes" in value ? [] : partsOf(value);
  });
  return isData;
}
