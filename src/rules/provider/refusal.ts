import { listed } from "../../text/wording.ts";
import type { ToolDefinition } from "../../tool/definition.ts";
import type { Provider } from "../../tool/providers.ts";
import type { Context, Finding } from "../rule.ts";

export type Vendor = "OpenAI" | "Anthropic" | "MCP" | "Gemini";

export const PROVIDERS_OF: Record<Vendor, Provider[]> = {
  OpenAI: ["openai", "openai-responses"],
  Anthropic: ["anthropic"],
  MCP: ["mcp"],
  Gemini: ["gemini"],
};

/** Who refuses a tool for some finding. */
export interface Refusers {
  sure: readonly Vendor[];
  /** One for whom that is unconfirmed. */
  doubted?: Vendor;
}

/** Those who refuse what is not valid JSON Schema. */
export const VALIDATORS: Refusers = { sure: ["OpenAI", "Anthropic", "MCP"], doubted: "Gemini" };

function consequence({ sure, doubted }: Refusers): string {
  if (sure.length === 0) return `${doubted} may refuse the whole request.`;
  const refusal = `${listed(sure)} ${sure.length > 1 ? "refuse" : "refuses"} the whole request.`;
  return doubted ? `${refusal} ${doubted} may too.` : refusal;
}

/** Reports a finding with who refuses the tool for it. It is an error if the tool is meant for one of them. */
export function reportRefusal(
  { options, report }: Context,
  tool: ToolDefinition,
  refusers: Refusers,
  finding: Finding,
): void {
  const refusedBy = refusers.sure.flatMap((vendor) => PROVIDERS_OF[vendor]);
  const provider = options.provider ?? tool.provider;
  report({
    ...finding,
    message: `${finding.message} ${consequence(refusers)}`,
    severity: provider && refusedBy.includes(provider) ? "error" : finding.severity,
    stops: refusedBy.length > 0 ? [tool] : [],
    refusedBy,
  });
}
