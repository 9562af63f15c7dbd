// Does with a file's agent classes what a host does: it makes all of them, and only then reads any.
import { handOver } from "../evaluate/effects/give-up.ts";
import { findAttribute } from "../evaluate/interpret/attributes.ts";
import { compareText } from "../evaluate/operations/compare.ts";
import { repeatUnknown } from "../evaluate/operations/iteration.ts";
import { findInClasses } from "../evaluate/state/lineage.ts";
import type { Failure, Machine } from "../evaluate/state/machine.ts";
import {
  isUnknown,
  none,
  slot,
  unknown,
  type Instance,
  type Slot,
  type Unknown,
  type Value,
} from "../evaluate/state/values.ts";
import { declarationsOf } from "../syntax/declarations.ts";
import { parseAround } from "../syntax/validate/whole-file.ts";
import type { Offsets, Span } from "../text/span.ts";
import { unknownNode, type JsonNode } from "../tool/json-node.ts";
import { jsonOf, unresolvedIn } from "../tool/reading.ts";
import { snapshot } from "../tool/snapshot.ts";
import type { Candidate, ClassFacts } from "./discover.ts";
import type { Host } from "./hosts.ts";

/** An attribute is undefined if it is certain to be absent. */
export interface AgentValues {
  name: JsonNode | undefined;
  metadata: JsonNode | undefined;
  /** What `to_tool()` gives, if the project has replaced the base's. */
  toTool: JsonNode | undefined;
  /** A method that the host needs, and that the agent may lack. */
  missingMethod: "perform" | "to_tool" | undefined;
}

export interface LoadedAgent extends AgentValues {
  /** The failures that cost the host this agent: those before it is made, and those in its own `to_tool`. */
  failures: Failure[];
}

/** Gives the instance, or an unknown. */
function construct(machine: Machine, { facts, value }: Candidate, condition: Unknown | undefined): Value {
  const at = facts.node.target;
  const known = machine.failures.length;
  let agent: Value | undefined;
  const make = (type: Value): Value =>
    isUnknown(type) || type.kind === "class" ? machine.callWith(type, [], at) : none(at);
  const types = (isUnknown(value) && value.options) || [value];
  const arms = [...types.map((type) => () => make(type)), ...(condition ? [() => none(at)] : [])];
  machine.runTask(
    at,
    () => (agent = arms.length > 1 ? machine.paths.choose(condition ?? (value as Unknown), arms) : arms[0]!()),
  );
  return agent ?? unknown("raises", machine.failures[known]!.at);
}

interface Made {
  /** One for each of the class's variables. */
  agents: Value[];
  /** The failure of its constructor, which may have left anything unset. */
  failure: Failure | undefined;
  failuresBefore: number;
}

/** The host makes a class once for each variable that holds it, in the order of their names. */
function constructAll(machine: Machine, candidates: readonly Candidate[]): Made[] {
  const { failures } = machine;
  const made = candidates.map((): Made => ({ agents: [], failure: undefined, failuresBefore: 0 }));
  const turns = candidates.flatMap(({ bindings, possibleBindings }, index) => [
    ...bindings.map(({ name }) => ({ name, index, cause: undefined })),
    ...possibleBindings.map(({ name, cause }) => ({ name, index, cause })),
  ]);
  for (const { index, cause } of turns.toSorted((a, b) => compareText(a.name, b.name))) {
    const known = failures.length;
    const agent = construct(machine, candidates[index]!, cause ?? candidates[index]!.condition);
    if (cause) continue;
    made[index]!.agents.push(agent);
    made[index]!.failure ??= failures[known];
    made[index]!.failuresBefore = failures.length;
  }
  return made;
}

/** A report has one agent for a class, so it gives what all the class's instances have in common. */
function anyOf(agents: Value[], at: Span): Value {
  return agents.length === 1 ? agents[0]! : { ...unknown("varies", at, agents), options: agents.flatMap(instancesOf) };
}

/** The instances that the agent may be. */
function instancesOf(agent: Value): readonly Value[] {
  return isUnknown(agent) && agent.options ? agent.options.filter(({ kind }) => kind !== "none") : [agent];
}

/** What is wrong is then the class as a whole, however plainly its attributes are written. */
const asClassCause = (cause: Unknown): Unknown =>
  cause.reason === "outside" ? unknown("unknown-class", cause.at) : cause;

class Reader {
  constructor(
    private readonly machine: Machine,
    private readonly facts: ClassFacts,
    private readonly agent: Value,
    private readonly failure: Failure | undefined,
  ) {}

  attribute(name: "name" | "metadata"): JsonNode | undefined {
    const { machine, failure } = this;
    const at = this.facts.node.target;
    const node = this.onEachInstance(name, (instance, note) => {
      const read = (): Slot | undefined => findAttribute(machine, instance, name, at);
      note(read());
      if (instance.kind !== "instance" || findInClasses(instance.type.lineage, name, at)?.value.kind !== "property")
        return;
      // The host reads it several times, and a property may give something else each time.
      repeatUnknown(machine, unknown("varies", at), read);
      note(read());
    });
    return node ?? (failure && this.unknownAt(unknown("raises", failure.at), name));
  }

  /** Whether the class has the method on every path. */
  has(method: string): boolean {
    return instancesOf(this.agent).every((instance) => instance.kind !== "instance" || this.methodOf(instance, method));
  }

  get replacesToTool(): boolean {
    return instancesOf(this.agent).some(
      (instance) =>
        instance.kind === "instance" && (this.methodOf(instance, "to_tool")?.value.kind ?? "native") !== "native",
    );
  }

  toTool(): JsonNode | undefined {
    const { machine } = this;
    const at = this.facts.node.target;
    return this.onEachInstance("to_tool", (instance, note) => {
      const method = findAttribute(machine, instance, "to_tool", at);
      note(method && slot(machine.callWith(method.value, [], at)));
    });
  }

  private methodOf({ attributes, type }: Instance, name: string): Slot | undefined {
    const at = this.facts.node.target;
    return attributes.read(name, at) ?? findInClasses(type.lineage, name, at);
  }

  /** What `read` notes, if that is always the same for all the instances that the agent may be. */
  private onEachInstance(
    name: string,
    read: (instance: Value, note: (found: Slot | undefined) => void) => void,
  ): JsonNode | undefined {
    const { machine, agent } = this;
    const versions: (JsonNode | undefined)[] = [];
    const arms = instancesOf(agent).map((instance) => () => {
      if (isUnknown(instance)) return void versions.push(this.unknownAt(asClassCause(instance), name));
      read(instance, (found) => versions.push(found && snapshot(machine, found)));
    });
    const survives = machine.runTask(this.facts.node.target, () =>
      arms.length === 1 ? arms[0]!() : machine.paths.branch(agent as Unknown, arms),
    );
    if (!survives) return this.unknownAt(unknown("raises", machine.failures.at(-1)!.at), name);
    const outline = (node: JsonNode | undefined): string =>
      JSON.stringify(node ? [jsonOf(node), unresolvedIn(node).map(({ path }) => path)] : null);
    const [first, ...others] = versions;
    if (others.every((other) => outline(other) === outline(first))) return first;
    return this.unknownAt(isUnknown(agent) ? agent : unknown("varies", this.facts.node.target), name);
  }

  /** Where evaluation gives no place for the metadata, the query does. */
  private unknownAt(cause: Unknown, name: string): JsonNode {
    const { node } = this.facts;
    const { syntax } = this.machine.globals;
    const isInClass = (enclosing: Offsets[]): boolean => enclosing.some(({ start }) => start === node.start);
    const [declaration] =
      name === "metadata" && node.file === syntax.file ? declarationsOf(syntax, name, isInClass) : [];
    // The f-strings in it are reported too, and they are found by parsing.
    if (declaration) parseAround(syntax, declaration.value);
    return unknownNode(cause, declaration?.value ?? node.target);
  }
}

/** `candidates` are in the host's order, and so is the result. */
export function loadAgents(
  machine: Machine,
  candidates: readonly Candidate[],
  unread: readonly Slot[],
  { callsToTool }: Host,
): LoadedAgent[] {
  const { failures } = machine;
  // The host makes these too, and their constructors may change what the others are made of.
  for (const { value, at } of unread) machine.runTask(at, () => handOver(machine, [value], at));
  const made = constructAll(machine, candidates).map(({ agents, failure, failuresBefore }, index) => {
    const { facts } = candidates[index]!;
    return { reader: new Reader(machine, facts, anyOf(agents, facts.node.target), failure), failuresBefore };
  });
  // The host loads the later files before it sends anything.
  for (const { disturbAgain } of machine.sharedState) disturbAgain();
  const whileMaking = [...failures];
  const withFailures = <T>(work: () => T): [T, Failure[]] => {
    const known = failures.length;
    return [work(), failures.slice(known)];
  };
  const read = made.map(({ reader }) =>
    withFailures(() => ({ name: reader.attribute("name"), metadata: reader.attribute("metadata") })),
  );
  // One agent's `to_tool` may change what the next one gives.
  const callsAll = callsToTool && made.some(({ reader }) => reader.replacesToTool);
  return made.map(({ reader, failuresBefore }, index) => {
    const [values, whileReading] = read[index]!;
    const [toTool, whileSending] = withFailures(() => (callsAll ? reader.toTool() : undefined));
    for (const failure of whileSending) failure.cause = "sending";
    const missingMethod = !reader.has("perform")
      ? "perform"
      : callsToTool && !reader.has("to_tool")
        ? "to_tool"
        : undefined;
    const first = whileMaking.slice(0, Math.min(failuresBefore, MOST_FAILURES_PER_AGENT));
    return { ...values, toTool, missingMethod, failures: [...first, ...whileReading, ...whileSending] };
  });
}

/** Each agent repeats the failures that stop the whole file, so only the first few are kept. */
const MOST_FAILURES_PER_AGENT = 20;
