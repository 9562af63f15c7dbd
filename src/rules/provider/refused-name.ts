import { isText } from "../../tool/json-node.ts";
import { agentWith } from "../examples.ts";
import type { Rule } from "../rule.ts";
import { refusal } from "./refusal.ts";

export const refusedName: Rule = {
  code: "refused-name",
  severity: "warning",
  summary: "The name loads, but a provider does not accept it.",
  details: "OpenAI allows 64 characters, and the others 128. Gemini wants a letter or `_` first.",
  example: { source: agentWith({ name: '"24h-tides"' }) },
  check({ file, report }) {
    for (const tool of file.tools) {
      const name = tool.name;
      if (!isText(name)) continue;
      const { value, origin: at } = name;
      const most = value.length > 128 ? 128 : 64;
      if (value.length > most) {
        const message = `The name has ${value.length} characters, more than ${most}.`;
        report(refusal({ message, at }, tool, most === 64 ? ["OpenAI"] : ["OpenAI", "Anthropic", "MCP", "Gemini"]));
      }
      if (/^[\d-]/.test(value) && most === 64) {
        report(refusal({ message: "The name does not start with a letter or `_`.", at }, tool, ["Gemini"]));
      }
    }
  },
};
