import type { Diagnostic } from "../text/diagnostic.ts";
import { AgentMetaError } from "../tool/error.ts";
import { isJsonObject } from "../tool/json.ts";
import { checkProvider, FORMS, noParameters, type Provider, type ToolForms } from "../tool/providers.ts";
import { memberOf } from "../tool/reading.ts";
import type { Agent } from "./report.ts";

/** Why this provider cannot be given the agent. Empty if it can. */
export const refusalsOf = (agent: Agent, provider: Provider): Diagnostic[] =>
  (agent.refusals ?? [])
    .filter(({ providers }) => providers?.includes(provider) ?? true)
    .map(({ diagnostic }) => diagnostic);

/** The agent as a tool definition. Throws an `AgentMetaError` rather than give one that is incomplete or would be refused. */
export function toTool<P extends Provider = "openai">(agent: Agent, provider: P = "openai" as P): ToolForms[P] {
  checkProvider(provider);
  if (!agent) throw new TypeError("toTool needs an agent, and the report has none. Its diagnostics may say why.");
  const summary = `${agent.className} cannot be made into a tool for ${provider}:`;
  const refusals = refusalsOf(agent, provider);
  if (refusals.length > 0) throw new AgentMetaError(summary, refusals);

  const name = agent.name?.complete ? agent.name.value : null;
  const [description = "", parameters = noParameters()] = ["description", "parameters"].map((key) =>
    memberOf(agent.metadata, key),
  );
  if (agent.metadata && typeof name === "string" && typeof description === "string" && isJsonObject(parameters)) {
    return FORMS[provider]({ name, description }, structuredClone(parameters));
  }
  // Only an agent that has lost its `refusals` gets here.
  const message = "The name, description or parameters are unknown.";
  throw new AgentMetaError(summary, [
    { code: "unsupported-expression", severity: "error", message, range: agent.range },
  ]);
}
