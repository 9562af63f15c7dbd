// Questions about a file's agents that a card or a command asks.
import { isItems, member, type Datum } from "../agent/datum.ts";
import type { Agent, JsonPath, Provider } from "../agent/report.ts";
import { refusalsOf, toTool, type ToolForms } from "../agent/tool.ts";
import type { Diagnostic } from "../text/diagnostic.ts";
import type { Range } from "../text/span.ts";
import type { Inspection } from "./inspect.ts";

/** An agent with its tool, or with the reasons why it has none. */
export type ToolOutcome = { agent: Agent } & (
  | { tool: ToolForms[Provider]; refusals?: undefined }
  | { tool?: undefined; refusals: Diagnostic[] }
);

export const providerOf = ({ options }: Inspection): Provider => options.provider ?? "openai";

export function toolsOf(inspection: Inspection, provider: Provider = providerOf(inspection)): ToolOutcome[] {
  return inspection.report.agents.map((agent) => {
    const refusals = refusalsOf(agent, provider);
    return refusals.length > 0 ? { agent, refusals } : { agent, tool: toTool(agent, provider) };
  });
}

/**
 * Where a part of the report was written, also if that is in a constant.
 * `path` is the way to it, such as `["manifest", "version"]` or `["agents", 0, "metadata", "description"]`.
 */
export function rangeAt(inspection: Inspection, path: JsonPath): Range | undefined {
  const { model, lines } = inspection.analysis;
  const [root, index, attribute] = path;
  const isAgent = root === "agents" && (attribute === "name" || attribute === "metadata");
  const block = isAgent
    ? model?.agents[Number(index)]?.[attribute]
    : root === "manifest"
      ? model?.blocks.__manifest__
      : undefined;
  const descend = (datum: Datum | undefined, step: string | number): Datum | undefined =>
    datum?.kind === "hole" ? datum : isItems(datum) ? datum.items[Number(step)] : member(datum, String(step));
  const datum = path.slice(isAgent ? 3 : 1).reduce(descend, block?.datum);
  return datum && lines.range(datum.origin);
}
