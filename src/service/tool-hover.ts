// The hover that shows what a model receives.
import type { AgentModel, FileModel } from "../agent/model.ts";
import { declarationsOf } from "../syntax/declarations.ts";
import { quote } from "../text/diagnostic.ts";
import { contains, spanOf, type Offsets, type Span } from "../text/span.ts";
import { jsonPart, MOST_REASONS, textPart, type Explanation, type HoverPart } from "./hover-parts.ts";
import type { Inspection } from "./inspect.ts";
import { providerOf, toolsOf, type ToolOutcome } from "./tools.ts";

export function describeTools(inspection: Inspection, model: FileModel, cursor: Span): Explanation | undefined {
  const at = agentPlaces(model).find((span) => contains(span, cursor));
  if (!at) return undefined;
  const concerned = agentsAt(model, at);
  const outcomes = toolsOf(inspection).filter((_, index) => concerned.includes(model.agents[index]!));
  return { at, parts: outcomes.flatMap((outcome) => explain(outcome, providerOf(inspection))) };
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

function explain({ agent: { className }, tool, refusals }: ToolOutcome, provider: string): HoverPart[] {
  if (tool) return [textPart(`What ${provider} receives for ${quote(className)}:`), jsonPart(tool)];
  const reasons = refusals
    .slice(0, MOST_REASONS)
    .map(({ message, range }) => `Line ${range.start.line + 1}: ${message}`);
  return [`${quote(className)} gives no tool for ${provider}:`, ...reasons].map(textPart);
}
