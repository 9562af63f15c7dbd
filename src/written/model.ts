// Tools that a file writes out as data, or that a library makes of its functions.
import { unknown, type Value } from "../evaluate/state/values.ts";
import type { Module } from "../syntax/lower/module.ts";
import type { SyntaxNode } from "../syntax/tree/walk.ts";
import type { SourceFile } from "../text/source-file.ts";
import type { Span } from "../text/span.ts";
import { defineTool, type ToolDefinition } from "../tool/definition.ts";
import { isText, unknownNode, type JsonNode } from "../tool/json-node.ts";
import { evaluateSites, type MachineFactory } from "./evaluate.ts";
import { laterChange } from "./later-changes.ts";
import { findDecorated, findSites, type DecoratedSite, type Site } from "./locate.ts";
import { writtenAs, type Parts } from "./parts.ts";
import { isDecorator, isMetadata, isTool, listOf, providerOf } from "./recognize.ts";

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

const madeByLibrary = (at: Span): JsonNode => unknownNode(unknown("outside", at), at);

function ofDecorated(site: DecoratedSite): WrittenModel {
  const { decorator: at } = site;
  const parts = { at, name: nameOfDecorated(site), description: madeByLibrary(at), parameters: madeByLibrary(at) };
  return { at, tool: defineTool(parts, { isCheckedByLoader: false }), madeAtRunTime: at, list: undefined };
}

function ofSite(site: Site, parts: Parts, made: ReadonlySet<Value>): Omit<WrittenModel, "list"> {
  const { node } = site;
  const { name, schema, strict } = parts;
  // The libraries' classes take None for no description.
  const isNone = node.kind === "call" && parts.description?.kind === "scalar" && parts.description.value === null;
  let description = isNone ? undefined : parts.description;
  let madeAtRunTime = schema?.kind === "unknown" && made.has(schema.cause) ? schema.at : undefined;
  if (isDecorator(site) && (!description || schema?.kind === "unknown")) {
    description ??= madeByLibrary(node);
    madeAtRunTime = node;
  }
  const setting = {
    isCheckedByLoader: false,
    provider: providerOf(site, parts),
    isStrict: strict?.kind === "scalar" && strict.value === true,
  };
  const tool = defineTool({ at: writtenAs(node, "name") ?? node, name, description, parameters: schema }, setting);
  return { at: node, tool, madeAtRunTime };
}

/** `isWanted` is asked about the offset of each key that names a schema, so that an agent's metadata is left out. */
export function readWritten(
  module: Module,
  isWanted: (offset: number) => boolean,
  createMachine: MachineFactory,
): Written {
  // By where they start, since a decorator that gives a schema is found both ways.
  const tools = new Map(findDecorated(module).map((site) => [site.decorator.start, ofDecorated(site)]));
  const sites = findSites(module, isWanted).filter((site) => !isMetadata(site));
  if (sites.length === 0) return { tools: [...tools.values()], importSites: new Map() };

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
    if (!parts || !isTool(site, parts, madeAtRunTime)) continue;
    const list = listOf(site);
    if (list && !lists.has(list)) lists.set(list, lists.size);
    // Code that converts other tools may well build them in steps, and they are unknown anyway.
    const changedAt = isText(parts.name) ? changeOf(site) : undefined;
    tools.set(site.node.start, { ...ofSite(site, parts, madeAtRunTime), changedAt, list: lists.get(list) });
  }
  return { tools: [...tools.values()].toSorted((a, b) => a.at.start - b.at.start), importSites };
}
