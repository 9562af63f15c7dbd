import type { Agent } from "../agent/report.ts";
import { refusalsOf, toTool } from "../agent/to-tool.ts";
import { rangeOf, type Diagnostic } from "../text/diagnostic.ts";
import type { Range } from "../text/span.ts";
// Questions about a file's agents that a card or a command asks.
import { isItems, member, type JsonNode } from "../tool/json-node.ts";
import type { JsonPath } from "../tool/json.ts";
import type { Provider, ToolForms } from "../tool/providers.ts";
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
  const { model } = inspection.analysis;
  const [root, index, attribute] = path;
  const isAgent = root === "agents" && (attribute === "name" || attribute === "metadata");
  const block = isAgent
    ? model?.agents[Number(index)]?.[attribute]
    : root === "manifest"
      ? model?.blocks.__manifest__
      : undefined;
  const descend = (json: JsonNode | undefined, step: string | number): JsonNode | undefined =>
    json?.kind === "unknown" ? json : isItems(json) ? json.items[Number(step)] : member(json, String(step));
  const json = path.slice(isAgent ? 3 : 1).reduce(descend, block);
  return json && rangeOf(json.origin);
}
