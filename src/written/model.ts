// Tools that a file writes out as data, or that a library makes of its functions.
import { unknown } from "../evaluate/state/values.ts";
import type { Module } from "../syntax/lower/module.ts";
import type { SyntaxNode } from "../syntax/tree/walk.ts";
import type { SourceFile } from "../text/source-file.ts";
import type { Span } from "../text/span.ts";
import { defineTool, type ToolDefinition } from "../tool/definition.ts";
import { unknownNode, type JsonNode } from "../tool/json-node.ts";
import { evaluateSites, type MachineFactory } from "./evaluate.ts";
import { laterChange } from "./later-changes.ts";
import { findDecorated, findSites, type DecoratedSite, type Site } from "./locate.ts";
import { writtenAs } from "./parts.ts";
import { isMetadata, isTool, listOf, providerOf } from "./recognize.ts";

export interface WrittenModel {
  /** The dict, the call or the decorator. */
  at: Span;
  tool: ToolDefinition;
  /** Where a library makes the schema when the program runs. */
  madeAtRunTime: Span | undefined;
  /** Where code changes the definition after it is made. */
  changedAt?: Span | undefined;
  /** Tools with the same number stand in one list. */
  list: number | undefined;
}

export interface Written {
  /** In source order. */
  tools: WrittenModel[];
  importSites: ReadonlyMap<SourceFile, Span>;
}

/** The name that a library gives the tool, if that is certain. */
function nameOfDecorated({ decorator, function: { decorators, target, writtenName } }: DecoratedSite): JsonNode {
  const given = decorator.kind === "call" ? decorator.arguments : [];
  const naming = given.find(({ label }) => !label || /^(?:\*|name)/.test(label))?.value;
  const text = (value: string, at: Span): JsonNode => ({ kind: "scalar", value, at, origin: at });
  if (naming?.kind === "string") return text(naming.value, naming);
  // A decorator below it may give another function.
  if (!naming && decorators.at(-1) === decorator) return text(writtenName, target);
  return unknownNode(unknown("outside", decorator), naming ?? target);
}

function ofDecorated(site: DecoratedSite): WrittenModel {
  const { decorator: at } = site;
  const made = (): JsonNode => unknownNode(unknown("outside", at), at);
  const parts = { at, name: nameOfDecorated(site), description: made(), parameters: made() };
  return { at, tool: defineTool(parts, { isCheckedByLoader: false }), madeAtRunTime: at, list: undefined };
}

/** `isWanted` is asked about the offset of each key that names a schema, so that an agent's metadata is left out. */
export function readWritten(
  module: Module,
  isWanted: (offset: number) => boolean,
  createMachine: MachineFactory,
): Written {
  const tools = findDecorated(module).map(ofDecorated);
  const sites = findSites(module, isWanted).filter((site) => !isMetadata(site));
  if (sites.length === 0) return { tools, importSites: new Map() };

  const { parts: evaluated, madeAtRunTime, importSites } = evaluateSites(sites, createMachine);
  // A list of definitions is assigned once, so one search serves them all.
  const changes = new Map<SyntaxNode | undefined, Span | undefined>();
  const changeOf = (site: Site): Span | undefined => {
    const assignment = site.ancestors.findLast(({ kind }) => kind === "assign");
    if (!changes.has(assignment)) changes.set(assignment, laterChange(module, site));
    return changes.get(assignment);
  };
  const lists = new Map<SyntaxNode | undefined, number>();
  for (const site of sites) {
    const parts = evaluated.get(site.node);
    const schema = parts?.schema;
    const isMade = schema?.kind === "unknown" && madeAtRunTime.has(schema.cause);
    if (!parts || !isTool(site, parts, madeAtRunTime)) continue;
    const { name, strict } = parts;
    // The libraries' classes take None for no description.
    const isNone =
      site.node.kind === "call" && parts.description?.kind === "scalar" && parts.description.value === null;
    const description = isNone ? undefined : parts.description;
    const at = writtenAs(site.node, "name") ?? site.node;
    const setting = {
      isCheckedByLoader: false,
      provider: providerOf(site, parts),
      isStrict: strict?.kind === "scalar" && strict.value === true,
    };
    const list = listOf(site);
    if (list && !lists.has(list)) lists.set(list, lists.size);
    const tool = defineTool({ at, name, description, parameters: schema }, setting);
    tools.push({
      at: site.node,
      tool,
      madeAtRunTime: isMade ? schema.at : undefined,
      changedAt: changeOf(site),
      list: lists.get(list),
    });
  }
  return { tools: tools.toSorted((a, b) => a.at.start - b.at.start), importSites };
}
