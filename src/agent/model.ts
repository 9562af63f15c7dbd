// Evaluates a file, and takes from it what the report and the rules need.
import { findAttribute } from "../evaluate/attributes.ts";
import { callWith } from "../evaluate/calls.ts";
import { Machine, type Failure, type Host } from "../evaluate/machine.ts";
import { executeModule } from "../evaluate/statements.ts";
import { isUnknown, unknown, type Class, type Unknown, type Value } from "../evaluate/values.ts";
import { readSlot } from "../evaluate/variables.ts";
import type { Expression } from "../syntax/ast.ts";
import { declarationsOf } from "../syntax/declarations.ts";
import { tooMany } from "../syntax/fault.ts";
import type { Module } from "../syntax/module.ts";
import { parseAround } from "../syntax/whole-file.ts";
import type { Span } from "../text/span.ts";
import { AGENT_HOST, BASE_NAME } from "./basic-agent.ts";
import { blameSyntax } from "./blame.ts";
import { hole, snapshot } from "./datum.ts";
import { factsOf, findAgents, type Candidate, type ClassFacts } from "./discover.ts";
import { toBlock, type Block } from "./reading.ts";
import { BLOCK_NAMES, type BlockName } from "./report.ts";
import { schemasOf, type Schema } from "./schema.ts";

/** A block is undefined if it is certain to be absent. */
interface Declared {
  name: Block | undefined;
  metadata: Block | undefined;
}

export interface AgentModel extends Declared, ClassFacts, Pick<Candidate, "bindings" | "condition"> {
  schemas: Schema[];
}

export interface FileModel {
  module: Module;
  blocks: Partial<Record<BlockName | "__manifest__", Block>>;
  agents: AgentModel[];
  classes: ClassFacts[];
  failures: Failure[];
  /** Whether the file imports or defines the standard base. */
  bindsBase: boolean;
  /** For each f-string and comprehension that ran, whether its value was known. */
  computed: ReadonlyMap<Expression, boolean>;
}

const MOST_CLASSES = 10_000;

export function buildModel(module: Module, onValue?: Host["onValue"]): FileModel {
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
    if (stored) blocks[name] = toBlock(snapshot(machine, readSlot(variables, name, stored.at)!));
  }
  const agents = findAgents(machine, classes).map(({ facts, value, bindings, condition }): AgentModel => {
    const { name, metadata } = construct(machine, value, facts);
    return { name, metadata, bindings, condition, schemas: schemasOf(metadata?.datum), ...facts };
  });
  const model: FileModel = {
    module,
    blocks,
    agents: agents.toSorted((a, b) => a.node.start - b.node.start),
    classes: [...classes.values()],
    failures: machine.failures,
    bindsBase: variables.get(BASE_NAME) !== undefined || variables.get("*") !== undefined,
    computed: machine.computed,
  };
  blameSyntax(module, allBlocks(model));
  if (module.fault) model.failures = [];
  return model;
}

export function allBlocks({ blocks, agents }: FileModel): Block[] {
  const found: (Block | undefined)[] = Object.values(blocks);
  for (const { name, metadata } of agents) found.push(name, metadata);
  return found.filter((block) => block !== undefined);
}

/** Constructs the agent with no arguments, and reads its two attributes. */
function construct(machine: Machine, type: Value, facts: ClassFacts): Declared {
  const at = facts.node.target;
  const versions: Declared[] = [];
  const read = (option: Value): void => {
    const agent = callWith(machine, option, [], at);
    const attribute = (name: string): Block | undefined => {
      if (isUnknown(agent)) return unknownBlock(machine, agent, name, facts);
      const found = findAttribute(machine, agent, name, at);
      return found && toBlock(snapshot(machine, found));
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

  const agreed = (name: keyof Declared): Block | undefined => {
    const [first, ...others] = versions.map((version) => version[name]);
    const outline = (block: Block | undefined): string =>
      JSON.stringify([block?.json, block?.gaps.map(({ path }) => path), !block]);
    if (versions.length > 0 && others.every((other) => outline(other) === outline(first))) return first;
    const cause = isUnknown(type) ? type : unknown("raises an exception", machine.failures.at(-1)!.at);
    return unknownBlock(machine, cause, name, facts);
  };
  return { name: agreed("name"), metadata: agreed("metadata") };
}

/** Where evaluation gives no place for the metadata, the query does. */
function unknownBlock({ module }: Machine, cause: Unknown, name: string, { node }: ClassFacts): Block {
  const isInClass = (enclosing: Span[]): boolean => enclosing.some(({ start }) => start === node.start);
  const [declaration] = name === "metadata" ? declarationsOf(module, name, isInClass) : [];
  // The f-strings in it are reported too, and they are found by parsing.
  if (declaration) parseAround(module, declaration.value);
  return toBlock(hole(cause, declaration?.value ?? node.target));
}
