import type { AgentModel } from "../../agent/model.ts";
import type { Provider } from "../../agent/report.ts";
import { listed } from "../../text/wording.ts";
import type { Complaint } from "../rule.ts";

export type Vendor = "OpenAI" | "Anthropic" | "MCP" | "Gemini";

export const PROVIDERS_OF: Record<Vendor, Provider[]> = {
  OpenAI: ["openai", "openai-responses"],
  Anthropic: ["anthropic"],
  MCP: ["mcp"],
  Gemini: ["gemini"],
};

/** Adds to a complaint who refuses the agent for it. `doubted` is a vendor for whom that is unconfirmed. */
export function refusal(complaint: Complaint, agent: AgentModel, vendors: Vendor[], doubted?: Vendor): Complaint {
  const sure =
    vendors.length > 0 ? ` ${listed(vendors)} ${vendors.length > 1 ? "refuse" : "refuses"} the whole request.` : "";
  const unsure = doubted ? ` ${doubted} may ${sure ? "too" : "refuse the whole request"}.` : "";
  const refusedBy = vendors.flatMap((vendor) => PROVIDERS_OF[vendor]);
  return {
    ...complaint,
    message: complaint.message + sure + unsure,
    stops: refusedBy.length > 0 ? [agent] : [],
    refusedBy,
  };
}
