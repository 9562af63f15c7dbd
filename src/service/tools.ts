// What a provider would receive from a file.
import type { Agent, WrittenTool } from "../agent/report.ts";
import { refusalsOf, toTool, type ToolSource } from "../agent/to-tool.ts";
import type { Diagnostic } from "../text/diagnostic.ts";
import type { Provider, ToolForms } from "../tool/providers.ts";
import type { Inspection } from "./inspect.ts";

type Source = { agent: Agent; written?: undefined } | { agent?: undefined; written: WrittenTool };
type Verdict = { tool: ToolForms[Provider]; refusals?: undefined } | { tool?: undefined; refusals: Diagnostic[] };

/** An agent or a written definition, with its tool in a provider's form or the reasons why it has none. */
export type ToolOutcome = Source & { provider: Provider } & Verdict;

/** The agents and then the written definitions, as in `FileModel.tools`. With no provider, a definition keeps its own form. */
export function toolsOf(inspection: Inspection, chosen = inspection.options.provider): ToolOutcome[] {
  const { report, analysis } = inspection;
  const sources: Source[] = [
    ...report.agents.map((agent) => ({ agent })),
    ...(report.tools ?? []).map((written) => ({ written })),
  ];
  return sources.map((source, index) => {
    const provider = chosen ?? analysis.model?.tools[index]?.provider ?? "openai";
    return { ...source, provider, ...verdictOn(source.agent ?? source.written, provider) };
  });
}

function verdictOn(source: ToolSource, provider: Provider): Verdict {
  const refusals = refusalsOf(source, provider);
  return refusals.length > 0 ? { refusals } : { tool: toTool(source, provider) };
}
