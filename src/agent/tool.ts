import type { Diagnostic } from "../text/diagnostic.ts";
import { AgentMetaError } from "./error.ts";
import { isJsonObject, memberOf, PROVIDERS, type Agent, type Json, type Provider } from "./report.ts";

type Parameters = { [key: string]: Json };

interface Described {
  name: string;
  description: string;
}

/** What each provider expects in its list of tools. */
export interface ToolForms {
  openai: { type: "function"; function: Described & { parameters: Parameters } };
  "openai-responses": Described & { type: "function"; parameters: Parameters; strict: false };
  anthropic: Described & { input_schema: Parameters };
  mcp: Described & { inputSchema: Parameters };
  gemini: Described & { parametersJsonSchema: Parameters };
}

const FORMS: { [P in Provider]: (described: Described, parameters: Parameters) => ToolForms[P] } = {
  openai: (described, parameters) => ({ type: "function", function: { ...described, parameters } }),
  // Responses tries strict mode unless it is told not to.
  "openai-responses": (described, parameters) => ({ type: "function", ...described, parameters, strict: false }),
  anthropic: (described, parameters) => ({ ...described, input_schema: parameters }),
  mcp: (described, parameters) => ({ ...described, inputSchema: parameters }),
  gemini: (described, parameters) => ({ ...described, parametersJsonSchema: parameters }),
};

export const noParameters = (): Parameters => ({ type: "object", properties: {} });

export function checkProvider(provider: string): void {
  if (PROVIDERS.some((known) => known === provider)) return;
  throw new TypeError(`Unknown provider ${JSON.stringify(provider)}. Use one of: ${PROVIDERS.join(", ")}.`);
}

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
