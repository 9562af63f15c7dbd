import { listed } from "../../text/wording.ts";
import type { ToolDefinition } from "../../tool/definition.ts";
import type { Provider } from "../../tool/providers.ts";
import type { Finding } from "../rule.ts";

export type Vendor = "OpenAI" | "Anthropic" | "MCP" | "Gemini";

export const PROVIDERS_OF: Record<Vendor, Provider[]> = {
  OpenAI: ["openai", "openai-responses"],
  Anthropic: ["anthropic"],
  MCP: ["mcp"],
  Gemini: ["gemini"],
};

/** Adds to a finding who refuses the tool for it. `doubted` is a vendor for whom that is unconfirmed. */
export function refusal(finding: Finding, tool: ToolDefinition, vendors: Vendor[], doubted?: Vendor): Finding {
  const sure =
    vendors.length > 0 ? ` ${listed(vendors)} ${vendors.length > 1 ? "refuse" : "refuses"} the whole request.` : "";
  const unsure = doubted ? ` ${doubted} may ${sure ? "too" : "refuse the whole request"}.` : "";
  const refusedBy = vendors.flatMap((vendor) => PROVIDERS_OF[vendor]);
  return {
    ...finding,
    message: finding.message + sure + unsure,
    stops: refusedBy.length > 0 ? [tool] : [],
    refusedBy,
  };
}
