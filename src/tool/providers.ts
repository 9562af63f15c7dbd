// The providers of models, and the form in which each takes a tool.
import type { Diagnostic } from "../text/diagnostic.ts";
import type { JsonObject } from "./json.ts";

export const PROVIDERS = ["openai", "openai-responses", "anthropic", "mcp", "gemini"] as const;

export type Provider = (typeof PROVIDERS)[number];

/** A reason why `toTool` throws: for the given providers, or for all if there is no list. */
export interface Refusal {
  diagnostic: Diagnostic;
  providers?: Provider[];
}

interface Described {
  name: string;
  description: string;
}

/** What each provider expects in its list of tools. */
export interface ToolForms {
  openai: { type: "function"; function: Described & { parameters: JsonObject; strict?: true } };
  "openai-responses": Described & { type: "function"; parameters: JsonObject; strict: boolean };
  anthropic: Described & { input_schema: JsonObject };
  mcp: Described & { inputSchema: JsonObject };
  gemini: Described & { parametersJsonSchema: JsonObject };
}

export const FORMS: {
  [P in Provider]: (described: Described, parameters: JsonObject, isStrict: boolean) => ToolForms[P];
} = {
  openai: (described, parameters, isStrict) => ({
    type: "function",
    function: { ...described, parameters, ...(isStrict && { strict: true }) },
  }),
  // Responses tries strict mode unless it is told not to.
  "openai-responses": (described, parameters, strict) => ({ type: "function", ...described, parameters, strict }),
  anthropic: (described, parameters) => ({ ...described, input_schema: parameters }),
  mcp: (described, parameters) => ({ ...described, inputSchema: parameters }),
  gemini: (described, parameters) => ({ ...described, parametersJsonSchema: parameters }),
};

export const noParameters = (): JsonObject => ({ type: "object", properties: {} });

export function checkProvider(provider: string): void {
  if (PROVIDERS.some((known) => known === provider)) return;
  throw new TypeError(`Unknown provider ${JSON.stringify(provider)}. Use one of: ${PROVIDERS.join(", ")}.`);
}
