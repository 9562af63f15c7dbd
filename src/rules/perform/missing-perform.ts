import { agentWith } from "../examples.ts";
import type { Rule } from "../rule.ts";

export const missingPerform: Rule = {
  code: "missing-perform",
  severity: "warning",
  summary: "The agent has no `perform` method.",
  details: "The model can call the tool, but the base class only answers that it is not implemented.",
  example: { source: agentWith({ perform: 'def run(self, **kwargs):\n        return "High water at noon."' }) },
  needsValidSyntax: true,
  check({ file, report }) {
    for (const { perform, hasForeignBase, node, metadata } of file.agents) {
      if (perform || hasForeignBase || metadata?.kind === "unknown") continue;
      report({
        message: "This agent does nothing when it is called. Add `def perform(self, **kwargs)`.",
        at: node.target,
      });
    }
  },
};
