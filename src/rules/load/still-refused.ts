import { agentWith } from "../examples.ts";
import type { Rule } from "../rule.ts";

export const stillRefused: Rule = {
  code: "still-refused",
  severity: "info",
  summary: "A comment hides a finding, and the tool is left out all the same.",
  details: `Ignoring what a provider refuses makes \`tools\` print the tool, since the host does send it. No comment can
do that for an agent that the host does not load, or for a value that is unknown.`,
  example: { source: agentWith({ name: '"Tide Table"  # agentmeta: ignore[invalid-name]' }) },
};
