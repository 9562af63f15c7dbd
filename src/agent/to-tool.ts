import type { Diagnostic } from "../text/diagnostic.ts";
import { AgentMetaError } from "../tool/error.ts";
import { isJsonObject, type Json } from "../tool/json.ts";
import { checkProvider, FORMS, noParameters, type Provider, type ToolForms } from "../tool/providers.ts";
import { readingAt, type Reading } from "../tool/reading.ts";
import type { Agent, WrittenTool } from "./report.ts";

export type ToolSource = Agent | WrittenTool;

/** Why this provider cannot be given the tool. Empty if it can. */
export const refusalsOf = (source: ToolSource, provider: Provider): Diagnostic[] =>
  (source.refusals ?? [])
    .filter(({ providers }) => providers?.includes(provider) ?? true)
    .map(({ diagnostic }) => diagnostic);

/** What the model is told, as far as it is known. */
export function sentParts(source: ToolSource): Pick<WrittenTool, "name" | "description" | "parameters"> {
  if (!("className" in source)) return source;
  const described = source.tool ? readingAt(source.tool, "function") : source.metadata;
  return {
    name: source.tool ? readingAt(described, "name") : source.name,
    description: readingAt(described, "description"),
    parameters: readingAt(described, "parameters"),
  };
}

function checkSource(source: unknown): void {
  if (!source) throw new TypeError("toTool needs an agent, and the report has none. Its diagnostics may say why.");
  if (typeof source === "object" && "name" in source && "range" in source) return;
  const isReport = typeof source === "object" && "agents" in source;
  const given = isReport ? "a whole report" : Array.isArray(source) ? "an array" : `a ${typeof source} of another kind`;
  throw new TypeError(
    `toTool needs one of a report's agents or tools, as in toTool(report.agents[0]), but was given ${given}.`,
  );
}

const valueOr = (reading: Reading | null, absent: Json): Json =>
  !reading ? absent : reading.complete ? reading.value : null;

/** The tool in a provider's form. Throws an `AgentMetaError` rather than give one that is incomplete or would be refused. */
export function toTool<P extends Provider = "openai">(source: ToolSource, provider: P = "openai" as P): ToolForms[P] {
  checkSource(source);
  if (typeof provider === "number") {
    throw new TypeError(
      "toTool takes a provider second, and map passes an index. Write agents.map((agent) => toTool(agent)).",
    );
  }
  checkProvider(provider);
  const agent = "className" in source ? source : undefined;
  const summary = `${agent?.className ?? "This definition"} cannot be made into a tool for ${provider}:`;
  const refusals = refusalsOf(source, provider);
  if (refusals.length > 0) throw new AgentMetaError(summary, refusals);
  // The host sends an override's result as it is, with any keys that it adds.
  if (provider === "openai" && agent?.tool?.complete)
    return structuredClone(agent.tool.value) as unknown as ToolForms[P];

  const parts = sentParts(source);
  const name = valueOr(parts.name, null);
  const description = valueOr(parts.description, "");
  const parameters = valueOr(parts.parameters, noParameters());
  if (
    agent?.metadata !== null &&
    typeof name === "string" &&
    typeof description === "string" &&
    isJsonObject(parameters)
  ) {
    return FORMS[provider]({ name, description }, structuredClone(parameters), "strict" in source);
  }
  // Only one that has lost its `refusals` gets here.
  const message = "The name, description or parameters are unknown.";
  throw new AgentMetaError(summary, [
    { code: "unsupported-expression", severity: "error", message, range: source.range },
  ]);
}
