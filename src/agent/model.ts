// Evaluates a file, and takes from it what the report and the rules need.
import { executeModule } from "../evaluate/interpret/statements.ts";
import { STAR_IMPORT } from "../evaluate/interpret/variables.ts";
import type { Environment } from "../evaluate/state/environment.ts";
import type { Failure, Machine } from "../evaluate/state/machine.ts";
import { unknown } from "../evaluate/state/values.ts";
import type { Module } from "../syntax/lower/module.ts";
import { tooMany } from "../syntax/scan/errors.ts";
import type { PythonVersion } from "../syntax/scan/version.ts";
import type { Expression } from "../syntax/tree/ast.ts";
import type { SourceFile } from "../text/source-file.ts";
import type { Span } from "../text/span.ts";
import { defineTool, type ToolDefinition } from "../tool/definition.ts";
import { member, unknownNode, type JsonNode } from "../tool/json-node.ts";
import { snapshot } from "../tool/snapshot.ts";
import { readWritten, type WrittenModel } from "../written/model.ts";
import type { Traced } from "./arguments/index.ts";
import { factsOf, findAgents, findUnreadAgents, type Candidate, type ClassFacts } from "./discover.ts";
import { machineFor, type Surroundings } from "./environment.ts";
import { BASE_NAME } from "./hosts.ts";
import { loadAgents, type LoadedAgent } from "./load.ts";
import { agentDeclarations } from "./own-metadata.ts";
import { mayBeForHost } from "./relevance.ts";
import { BLOCK_NAMES, type BlockName } from "./report.ts";
import { sharingOf, type Sharing } from "./sharing.ts";
import { placeAtSyntaxError } from "./syntax-echoes.ts";

export interface AgentModel
  extends LoadedAgent, ClassFacts, Pick<Candidate, "bindings" | "possibleBindings" | "condition"> {
  /** Its `name` and `metadata`, which the host checks. Unless `to_tool` is overridden, this is `tool`. */
  declared: ToolDefinition;
  /** What the host sends. */
  tool: ToolDefinition;
}

/** An import of a module that neither the standard library, the host nor the project has. */
export interface PackageImport {
  module: string;
  members: readonly string[];
  at: Span;
}

export interface FileModel {
  module: Module;
  surroundings: Surroundings;
  pythonVersion: PythonVersion;
  blocks: Partial<Record<BlockName | "__manifest__", JsonNode>>;
  /** In source order. */
  agents: AgentModel[];
  /** The tools that are no agents, in source order. */
  written: WrittenModel[];
  /** Every tool that the file defines. */
  tools: ToolDefinition[];
  /** The file's own class statements that ran. */
  classes: ClassFacts[];
  /** Where unknown code may have left an agent. */
  unreadAgents: Span[];
  failures: Failure[];
  /** Those that happen on some runs only. */
  possibleFailures: Failure[];
  packageImports: PackageImport[];
  /** Whether the file imports or defines the standard base. */
  bindsBase: boolean;
  /** For each f-string and comprehension that ran, whether its value was known. */
  computed: ReadonlyMap<Expression, boolean>;
  /** For each imported file, the import that leads to it. */
  importSites: ReadonlyMap<SourceFile, Span>;
  sharing: Sharing;
  /** Filled in when a rule first asks what `perform` does. */
  traced?: Traced;
}

const MOST_CLASSES = 10_000;

/** Runs the file as an import would, on a host unless nothing in it suggests one. */
export function importFile(module: Module, surroundings: Surroundings, listeners?: Partial<Environment>): Machine {
  const isHosted = mayBeForHost(module.file);
  const { machine } = machineFor(
    module,
    isHosted ? surroundings : { ...surroundings, files: undefined },
    isHosted,
    listeners,
  );
  executeModule(machine, machine.globals);
  return machine;
}

export function buildModel(module: Module, surroundings: Surroundings, onValue?: Environment["onValue"]): FileModel {
  const classes: ClassFacts[] = [];
  const packageImports: PackageImport[] = [];
  const machine = importFile(module, surroundings, {
    onValue,
    onClass(type) {
      if (type.at.file === module.file && classes.push(factsOf(type)) > MOST_CLASSES)
        throw tooMany("classes", MOST_CLASSES, type.at);
    },
    onImport({ key, isInstalled }, members, at) {
      if (!isInstalled) packageImports.push({ module: key, members, at });
    },
  });

  const { variables } = machine.globals;
  const blocks: FileModel["blocks"] = {};
  for (const name of ["__manifest__", ...BLOCK_NAMES] as const) {
    const stored = variables.get(name);
    if (stored) blocks[name] = snapshot(machine, variables.read(name, stored.at)!);
  }
  const candidates = findAgents(machine, classes, surroundings.host);
  const unreadAgents = findUnreadAgents(machine, candidates);
  const agents = loadAgents(machine, candidates, unreadAgents, surroundings.host)
    .map((loaded, index): AgentModel => {
      const { facts, bindings, possibleBindings, condition } = candidates[index]!;
      const at = facts.node.target;
      const declared = toolOf(at, loaded.name, loaded.metadata);
      const sent = loaded.toTool && describedIn(loaded.toTool);
      return {
        ...loaded,
        ...facts,
        bindings,
        possibleBindings,
        condition,
        declared,
        tool: loaded.toTool ? toolOf(at, member(sent, "name"), sent, false) : declared,
      };
    })
    .toSorted((a, b) => a.node.start - b.node.start);
  const declared = [...Object.values(blocks), ...agents.flatMap(({ metadata }) => metadata ?? [])];
  const isDeclaration = agentDeclarations(module, classes, declared);
  const written = readWritten(
    module,
    (offset) => !isDeclaration(offset),
    (listeners, readsOthers) => {
      const hearValue: Environment["onValue"] = (...heard) => {
        listeners.onValue?.(...heard);
        onValue?.(...heard);
      };
      const around = readsOthers ? surroundings : { ...surroundings, files: undefined };
      return machineFor(module, around, false, { ...listeners, onValue: hearValue }).machine;
    },
  );
  const model: FileModel = {
    module,
    surroundings,
    pythonVersion: surroundings.pythonVersion,
    blocks,
    agents,
    written: written.tools,
    tools: [...agents, ...written.tools].map(({ tool }) => tool),
    classes,
    unreadAgents: unreadAgents.map(({ at }) => at),
    failures: machine.failures,
    possibleFailures: machine.possibleFailures,
    packageImports,
    bindsBase: variables.get(BASE_NAME) !== undefined || variables.get(STAR_IMPORT) !== undefined,
    computed: machine.computed,
    importSites: new Map([...written.importSites, ...machine.importSites]),
    sharing: sharingOf(machine),
  };
  placeAtSyntaxError(module, allValues(model));
  if (module.syntaxError) Object.assign(model, { failures: [], possibleFailures: [] });
  return model;
}

/** A result of the wrong form is reported as such, and nothing is said about its parts. */
function describedIn(result: JsonNode): JsonNode {
  const described = member(result, "function");
  return described?.kind === "dict" ? described : unknownNode(unknown("not-modelled", result.at), result.at);
}

function toolOf(
  at: Span,
  name: JsonNode | undefined,
  described: JsonNode | undefined,
  isCheckedByLoader = true,
): ToolDefinition {
  const [description, parameters] = ["description", "parameters"].map((key) => member(described, key));
  return defineTool({ at, name, description, parameters, holder: described }, { isCheckedByLoader });
}

/** The blocks, and what the agents declare. */
export function declaredValues({ blocks, agents }: FileModel): JsonNode[] {
  const found: (JsonNode | undefined)[] = Object.values(blocks);
  for (const { name, metadata, toTool } of agents) found.push(name, metadata, toTool);
  return found.filter((value) => value !== undefined);
}

export function allValues(model: FileModel): JsonNode[] {
  const written = model.written.flatMap(({ tool }) => [tool.name, tool.description, tool.parameters]);
  return [...declaredValues(model), ...written.filter((value) => value !== undefined)];
}
