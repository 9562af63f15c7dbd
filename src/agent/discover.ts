// Picks out the agent classes among a file's variables, as a host does.
import { isOpaque } from "../evaluate/effects/outside.ts";
import { partsOf, traverse } from "../evaluate/effects/reachable.ts";
import { compareText } from "../evaluate/operations/compare.ts";
import type { Machine } from "../evaluate/state/machine.ts";
import { DeferredSlot } from "../evaluate/state/scope.ts";
import {
  importedName,
  isUnknown,
  slot,
  type Class,
  type Slot,
  type Unknown,
  type Value,
} from "../evaluate/state/values.ts";
import type { ClassDefinition, FunctionDefinition } from "../syntax/tree/ast.ts";
import type { Span } from "../text/span.ts";
import { BASE_NAME, type Host } from "./hosts.ts";

/** What holds of a class on every path. */
export interface ClassFacts {
  node: ClassDefinition;
  isAtModuleLevel: boolean;
  hasBase: boolean;
  hasForeignBase: boolean;
  /** The `perform` that the project gives it. Reading its value parses its header. */
  perform: Slot | undefined;
  /** The class statements of itself and of its bases in the project, in the order in which Python searches them. */
  lineage: ClassDefinition[];
}

/** A public variable for which the host makes an agent. */
export interface Binding {
  name: string;
  at: Span;
}

export interface Candidate {
  facts: ClassFacts;
  /** The class, or an unknown if the name may be bound to something else. */
  value: Value;
  /** The variables in which the host finds it, in source order. */
  bindings: Binding[];
  /** Further variables, in which it finds it on some runs or for all that is known. */
  possibleBindings: (Binding & { cause: Unknown })[];
  /** Set if it is defined on some paths only. */
  condition: Unknown | undefined;
}

const classesIn = ({ holds }: Unknown): Class[] => holds.filter((held) => held.kind === "class");

/** A base that is unknown may still be one of the project's classes. */
function possibleLineage(type: Class): Class[] {
  const classes = new Set(type.lineage);
  for (const { foreign } of classes) {
    for (const held of foreign ? classesIn(foreign) : []) for (const each of held.lineage) classes.add(each);
  }
  return [...classes];
}

export function factsOf(type: Class): ClassFacts {
  const lineage = possibleLineage(type);
  const own = lineage.filter(({ isSupplied }) => !isSupplied);
  return {
    node: type.at as ClassDefinition,
    isAtModuleLevel: type.body?.parent?.lexical.kind === "module",
    hasBase: lineage.slice(1).some(({ name }) => name === BASE_NAME),
    hasForeignBase: type.foreign !== undefined,
    perform: own.map(({ attributes }) => attributes.get("perform")).find(Boolean),
    lineage: own.map(({ at }) => at as ClassDefinition),
  };
}

/** The definition of `perform`, if that is a plain method. */
export function performOf({ perform }: ClassFacts): FunctionDefinition | undefined {
  const method = perform?.value;
  return method?.kind === "function" && method.node.kind === "function" ? method.node : undefined;
}

export const isPublic = (name: string): boolean => name !== BASE_NAME && !name.startsWith("_");

const isAgent = ({ hasBase, perform }: ClassFacts): boolean => hasBase || perform !== undefined;

/** The file's public variables, in the order in which a host looks at them. */
const publicVariables = ({ globals }: Machine): [string, Slot][] =>
  globals.variables
    .bindings()
    .filter(([name, stored]) => isPublic(name) && !(stored instanceof DeferredSlot))
    .toSorted(([a], [b]) => compareText(a, b));

/** `classes` has the facts of the file's class statements, as they were when each ran. */
export function findAgents(
  machine: Machine,
  classes: readonly ClassFacts[],
  { loadsImportedClasses }: Host,
): Candidate[] {
  const { variables, syntax } = machine.globals;
  const byStatement = new Map(
    classes.filter((each) => each.isAtModuleLevel && isAgent(each)).map((each) => [each.node.target.name, each]),
  );
  const asAgent = (value: Value): ClassFacts | undefined => {
    if (value.kind !== "class" || !value.body || (value.at.file !== syntax.file && !loadsImportedClasses))
      return undefined;
    // `perform` may have been added since the statement ran.
    const facts = factsOf(value);
    return isAgent(facts) ? facts : undefined;
  };

  const inOrder = publicVariables(machine);
  const boundForCertain = new Set(inOrder.map(([, { value }]) => value));
  const isBoundElsewhere = (option: Value): boolean => !asAgent(option) || boundForCertain.has(option);
  const found = new Map<Value, Candidate>();
  for (const [name, stored] of inOrder) {
    const { value, at } = variables.read(name, stored.at)!;
    const options = isUnknown(stored.value) ? stored.value.options : [stored.value];
    // A decorator or unknown code may have replaced the class that the statement made.
    const facts = options ? options.map(asAgent).find(Boolean) : byStatement.get(name);
    if (!facts || (isUnknown(stored.value) && options?.every(isBoundElsewhere))) continue;
    const isSometimesOther = options?.some((option) => !asAgent(option));
    const earlier = found.get(stored.value);
    if (earlier) earlier.bindings = [...earlier.bindings, { name, at }].toSorted((a, b) => a.at.start - b.at.start);
    else
      found.set(stored.value, {
        facts,
        value,
        bindings: [{ name, at }],
        possibleBindings: [],
        condition: stored.maybe ?? (isSometimesOther ? (value as Unknown) : undefined),
      });
  }
  for (const [name, { value, at }] of inOrder) {
    if (!isUnknown(value) || found.has(value)) continue;
    for (const type of value.options ?? classesThatMayBe(machine, value))
      found.get(type)?.possibleBindings.push({ name, at, cause: value });
  }
  return [...found.values()];
}

/** The classes that an unknown may be, however deep in containers it was found. */
function classesThatMayBe(machine: Machine, root: Unknown): Class[] {
  const classes: Class[] = [];
  traverse(machine, [root], (value) => {
    if (value.kind === "class") classes.push(value);
    // The base is among every file's variables, and is never taken for an agent.
    if (value.kind === "variables") return partsOf(value).filter((part) => part.kind === "class" && !part.isSupplied);
    return "attributes" in value || value.kind === "method" ? [] : partsOf(value);
  });
  return classes;
}

/** Where unknown code that was handed an agent class, or their base, may have left an agent that cannot be read. */
export function findUnreadAgents(machine: Machine, candidates: readonly Candidate[]): Slot[] {
  const read = new Set(candidates.map(({ facts }) => facts.node));
  const isSuspect = (type: Class): boolean =>
    type.isSupplied || (!read.has(type.at as ClassDefinition) && isAgent(factsOf(type)));
  const bound = new Set(candidates.flatMap(({ bindings }) => bindings.map(({ at }) => at)));
  const hasEscaped = [...machine.escapedClasses].some(isSuspect);
  const mayBeAgent = ({ value, at }: Slot): boolean =>
    isOpaque(value) &&
    !value.options &&
    !bound.has(at) &&
    !importedName(value) &&
    (hasEscaped || classesThatMayBe(machine, value).some(isSuspect));
  const variables = publicVariables(machine).flatMap(([, stored]) => (mayBeAgent(stored) ? [stored] : []));
  const exposure = machine.globals.variables.exposure.state;
  return exposure && hasEscaped ? [slot(exposure)] : variables;
}
