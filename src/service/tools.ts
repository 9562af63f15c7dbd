// What a provider would receive from a file.
import type { Agent } from "../agent/report.ts";
import { refusalsOf, toTool } from "../agent/to-tool.ts";
import type { Diagnostic } from "../text/diagnostic.ts";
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
