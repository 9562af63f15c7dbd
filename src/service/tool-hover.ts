// The hover that shows what a model receives.
import type { AgentModel, FileModel } from "../agent/model.ts";
import { declarationsOf } from "../syntax/declarations.ts";
import { quote } from "../text/diagnostic.ts";
import { contains, spanOf, type Offsets, type Span } from "../text/span.ts";
import type { ToolDefinition } from "../tool/definition.ts";
import { syntaxAt } from "../tool/json-node.ts";
import type { WrittenModel } from "../written/model.ts";
import { jsonPart, MOST_REASONS, textPart, type Explanation, type HoverPart } from "./hover-parts.ts";
import type { Inspection } from "./inspect.ts";
import { toolsOf, type ToolOutcome } from "./tools.ts";

interface Subject {
  at: Span;
  tools: ToolDefinition[];
}

const MOST_TOOLS = 10;

export function describeTools(inspection: Inspection, model: FileModel, cursor: Span): Explanation | undefined {
  const subject = agentsUnder(model, cursor) ?? writtenUnder(model, cursor);
  if (!subject) return undefined;
  const shown = subject.tools.slice(0, MOST_TOOLS);
  const outcomes = toolsOf(inspection).filter((_, index) => shown.includes(model.tools[index]!));
  const rest = subject.tools.length - shown.length;
  return {
    at: subject.at,
    parts: [...outcomes.flatMap(explain), ...(rest > 0 ? [textPart(`And ${rest} more.`)] : [])],
  };
}

function agentsUnder(model: FileModel, cursor: Span): Subject | undefined {
  const at = agentPlaces(model).find((span) => contains(span, cursor));
  return at && { at, tools: agentsAt(model, at).map(({ tool }) => tool) };
}

/** A loop or a helper makes several definitions in one place. */
function writtenUnder({ written }: FileModel, cursor: Span): Subject | undefined {
  const placeOf = (definition: WrittenModel): Span | undefined =>
    writtenPlaces(definition).find((span) => contains(span, cursor));
  const found = written.filter(placeOf);
  return found[0] && { at: placeOf(found[0])!, tools: found.map(({ tool }) => tool) };
}

/** The brace or the callee that a definition starts with, and its name. */
const writtenPlaces = ({ at, tool }: WrittenModel): Span[] => [startOf(at), tool.at];

function startOf(definition: Span): Span {
  const syntax = syntaxAt(definition);
  return syntax?.kind === "call" ? syntax.callee : spanOf(definition.file, definition.start, definition.start + 1);
}

/** The start of each agent's class, and the targets to which its metadata is assigned. */
function agentPlaces({ module, agents }: FileModel): Span[] {
  const classes = agents.flatMap(({ lineage }) => lineage).filter(({ file }) => file === module.file);
  const starts = new Set(classes.map(({ start }) => start));
  const isInAgent = (enclosing: Offsets[]): boolean => enclosing.some(({ start }) => starts.has(start));
  const headers = agents.map(({ node }) => spanOf(node.file, node.start, node.target.end));
  return [...headers, ...[...declarationsOf(module, "metadata", isInAgent)].map(({ target }) => target)];
}

/** Metadata in a base class serves each agent that derives from it. */
function agentsAt({ agents }: FileModel, at: Span): AgentModel[] {
  const own = agents.filter(({ node }) => contains(node, at));
  return own.length > 0 ? own : agents.filter(({ lineage }) => lineage.some((base) => contains(base, at)));
}

function explain({ agent, written, provider, tool, refusals }: ToolOutcome): HoverPart[] {
  const name = agent?.className ?? (written?.name?.complete ? written.name.value : undefined);
  const subject = typeof name === "string" ? quote(name) : "A definition with no known name";
  if (tool) return [textPart(`What ${provider} receives for ${subject}:`), jsonPart(tool)];
  const reasons = refusals
    .slice(0, MOST_REASONS)
    .map(({ message, range }) => `Line ${range.start.line + 1}: ${message}`);
  return [`${subject} gives no tool for ${provider}:`, ...reasons].map(textPart);
}
