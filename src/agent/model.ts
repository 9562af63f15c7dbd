// Evaluates a file, and takes from it what the report and the rules need.
import { findAttribute } from "../evaluate/interpret/attributes.ts";
import { callWith } from "../evaluate/interpret/calls.ts";
import { executeModule } from "../evaluate/interpret/statements.ts";
import { readSlot } from "../evaluate/interpret/variables.ts";
import { Machine, type Failure, type Host } from "../evaluate/state/machine.ts";
import { isUnknown, unknown, type Class, type Unknown, type Value } from "../evaluate/state/values.ts";
import { declarationsOf } from "../syntax/declarations.ts";
import type { Module } from "../syntax/lower/module.ts";
import { tooMany } from "../syntax/scan/errors.ts";
import type { PythonVersion } from "../syntax/scan/version.ts";
import type { Expression } from "../syntax/tree/ast.ts";
import { parseAround } from "../syntax/validate/whole-file.ts";
import type { Offsets } from "../text/span.ts";
import { defineTool, type ToolDefinition } from "../tool/definition.ts";
import { member, unknownNode, type JsonNode } from "../tool/json-node.ts";
import { jsonOf, unresolvedIn } from "../tool/reading.ts";
import { snapshot } from "../tool/snapshot.ts";
import { AGENT_HOST, BASE_NAME } from "./basic-agent.ts";
import { factsOf, findAgents, type Candidate, type ClassFacts } from "./discover.ts";
import { BLOCK_NAMES, type BlockName } from "./report.ts";
import { placeAtSyntaxError } from "./syntax-echoes.ts";

/** An attribute is undefined if it is certain to be absent. */
interface Declared {
  name: JsonNode | undefined;
  metadata: JsonNode | undefined;
}

export interface AgentModel extends Declared, ClassFacts, Pick<Candidate, "bindings" | "condition"> {
  tool: ToolDefinition;
}

export interface FileModel {
  module: Module;
  pythonVersion: PythonVersion;
  blocks: Partial<Record<BlockName | "__manifest__", JsonNode>>;
  agents: AgentModel[];
  /** Every tool that the file defines. */
  tools: ToolDefinition[];
  classes: ClassFacts[];
  failures: Failure[];
  /** Whether the file imports or defines the standard base. */
  bindsBase: boolean;
  /** For each f-string and comprehension that ran, whether its value was known. */
  computed: ReadonlyMap<Expression, boolean>;
}

const MOST_CLASSES = 10_000;

export function buildModel(module: Module, pythonVersion: PythonVersion, onValue?: Host["onValue"]): FileModel {
  const classes = new Map<Class, ClassFacts>();
  const onClass: Host["onClass"] = (type, isAtModuleLevel) => {
    if (classes.set(type, factsOf(type, isAtModuleLevel)).size > MOST_CLASSES)
      throw tooMany("classes", MOST_CLASSES, type.at);
  };
  const machine = new Machine(module, { onClass, onValue, ...AGENT_HOST });
  executeModule(machine);

  const { variables } = machine.globals;
  const blocks: FileModel["blocks"] = {};
  for (const name of ["__manifest__", ...BLOCK_NAMES] as const) {
    const stored = variables.get(name);
    if (stored) blocks[name] = snapshot(machine, readSlot(variables, name, stored.at)!);
  }
  const agents = findAgents(machine, classes).map(({ facts, value, bindings, condition }): AgentModel => {
    const { name, metadata } = construct(machine, value, facts);
    const [description, parameters] = ["description", "parameters"].map((key) => member(metadata, key));
    const tool = defineTool({ at: facts.node.target, name, description, parameters });
    return { name, metadata, bindings, condition, tool, ...facts };
  });
  const model: FileModel = {
    module,
    pythonVersion,
    blocks,
    agents: agents.toSorted((a, b) => a.node.start - b.node.start),
    tools: agents.map(({ tool }) => tool),
    classes: [...classes.values()],
    failures: machine.failures,
    bindsBase: variables.get(BASE_NAME) !== undefined || variables.get("*") !== undefined,
    computed: machine.computed,
  };
  placeAtSyntaxError(module, allValues(model));
  if (module.syntaxError) model.failures = [];
  return model;
}

export function allValues({ blocks, agents }: FileModel): JsonNode[] {
  const found: (JsonNode | undefined)[] = Object.values(blocks);
  for (const { name, metadata } of agents) found.push(name, metadata);
  return found.filter((block) => block !== undefined);
}

/** Constructs the agent with no arguments, and reads its two attributes. */
function construct(machine: Machine, type: Value, facts: ClassFacts): Declared {
  const at = facts.node.target;
  const versions: Declared[] = [];
  const read = (option: Value): void => {
    const agent = callWith(machine, option, [], at);
    const attribute = (name: string): JsonNode | undefined => {
      if (isUnknown(agent)) return unknownAttribute(machine, agent, name, facts);
      const found = findAttribute(machine, agent, name, at);
      return found && snapshot(machine, found);
    };
    versions.push({ name: attribute("name"), metadata: attribute("metadata") });
  };
  machine.runTask(at, () => {
    if (isUnknown(type) && type.options)
      machine.paths.branch(
        type,
        type.options.map((option) => () => read(option)),
      );
    else read(type);
  });

  const agreed = (name: keyof Declared): JsonNode | undefined => {
    const [first, ...others] = versions.map((version) => version[name]);
    const outline = (block: JsonNode | undefined): string =>
      JSON.stringify([block && jsonOf(block), unresolvedIn(block).map(({ path }) => path), !block]);
    if (versions.length > 0 && others.every((other) => outline(other) === outline(first))) return first;
    const cause = isUnknown(type) ? type : unknown("raises an exception", machine.failures.at(-1)!.at);
    return unknownAttribute(machine, cause, name, facts);
  };
  return { name: agreed("name"), metadata: agreed("metadata") };
}

/** Where evaluation gives no place for the metadata, the query does. */
function unknownAttribute({ module }: Machine, cause: Unknown, name: string, { node }: ClassFacts): JsonNode {
  const isInClass = (enclosing: Offsets[]): boolean => enclosing.some(({ start }) => start === node.start);
  const [declaration] = name === "metadata" ? declarationsOf(module, name, isInClass) : [];
  // The f-strings in it are reported too, and they are found by parsing.
  if (declaration) parseAround(module, declaration.value);
  return unknownNode(cause, declaration?.value ?? node.target);
}
