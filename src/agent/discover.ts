import { readSlot } from "../evaluate/interpret/variables.ts";
// Picks out the agent classes among a file's variables, as the brainstem does.
import type { Machine } from "../evaluate/state/machine.ts";
import { DeferredSlot } from "../evaluate/state/scope.ts";
import { isUnknown, type Class, type Slot, type Unknown, type Value } from "../evaluate/state/values.ts";
import type { ClassDefinition, FunctionDefinition } from "../syntax/tree/ast.ts";
import type { Span } from "../text/span.ts";
import { BASE_NAME } from "./basic-agent.ts";

/** What holds of a class on every path, noted when its statement runs. */
export interface ClassFacts {
  node: ClassDefinition;
  isAtModuleLevel: boolean;
  hasBase: boolean;
  hasForeignBase: boolean;
  /** The `perform` that the file gives it. Reading its value parses its header. */
  perform: Slot | undefined;
  /** The class statements of itself and of its bases in this file. */
  lineage: Span[];
}

export interface Candidate {
  facts: ClassFacts;
  /** The class, or an unknown if the name may be bound to something else. */
  value: Value;
  /** The public names under which the host finds it. */
  bindings: Span[];
  /** Set if it is defined on some paths only. */
  condition: Unknown | undefined;
}

/** A base that is unknown may still be one of the file's classes. */
function possibleLineage(type: Class): Class[] {
  const classes = new Set(type.lineage);
  for (const { foreign } of classes) {
    for (const held of foreign?.holds ?? [])
      if (held.kind === "class") for (const each of held.lineage) classes.add(each);
  }
  return [...classes];
}

export function factsOf(type: Class, isAtModuleLevel: boolean): ClassFacts {
  const lineage = possibleLineage(type);
  const own = lineage.filter(({ isStandard }) => !isStandard);
  const perform = own.map(({ attributes }) => attributes.get("perform")).find(Boolean);
  return {
    node: type.at as ClassDefinition,
    isAtModuleLevel,
    hasBase: lineage.slice(1).some(({ name }) => name === BASE_NAME),
    hasForeignBase: type.foreign !== undefined,
    perform,
    lineage: own.map(({ at }) => at),
  };
}

/** The definition of `perform`, if that is a plain method. */
export function performOf({ perform }: ClassFacts): FunctionDefinition | undefined {
  const method = perform?.value;
  return method?.kind === "function" && method.node.kind === "function" ? method.node : undefined;
}

export const isPublic = (name: string): boolean => name !== BASE_NAME && !name.startsWith("_");

export function findAgents(machine: Machine, classes: ReadonlyMap<Class, ClassFacts>): Candidate[] {
  const { variables } = machine.globals;
  const byStatement = new Map<string, ClassFacts>();
  for (const facts of classes.values()) {
    if (facts.isAtModuleLevel && (facts.hasBase || facts.perform)) byStatement.set(facts.node.target.name, facts);
  }
  const asAgent = (value: Value): ClassFacts | undefined => {
    if (value.kind !== "class" || value.isStandard) return undefined;
    // `perform` may have been added since.
    const now = factsOf(value, classes.get(value)!.isAtModuleLevel);
    return now.hasBase || now.perform ? now : undefined;
  };

  const found = new Map<Value, Candidate>();
  for (const [name, stored] of variables.bindings()) {
    if (!isPublic(name) || stored instanceof DeferredSlot) continue;
    const { value, at } = readSlot(variables, name, stored.at)!;
    const options = isUnknown(stored.value) ? stored.value.options : [stored.value];
    // A decorator or unknown code may have replaced the class that the statement made.
    const facts = options ? options.map(asAgent).find(Boolean) : byStatement.get(name);
    if (!facts) continue;
    const earlier = found.get(stored.value);
    if (earlier) earlier.bindings.push(at);
    else found.set(stored.value, { facts, value, bindings: [at], condition: stored.maybe });
  }
  return [...found.values()];
}
