import type { Rule } from "../rule.ts";
import { EXPLANATIONS } from "./explanations.ts";

export const conditionalAgent: Rule = {
  code: "conditional-agent",
  severity: "warning",
  summary: "An agent exists only under a condition that cannot be decided.",
  details: `Its name and metadata are what they are when it is defined. Whether it is depends on the host's machine, so
no tool is made of it. The exception is a class that depends only on a \`try\` getting through, as after an optional
import. Define the class always, and let \`perform\` say what is missing.`,
  example: {
    source: `import os
from agents.basic_agent import BasicAgent

if os.name == "posix":
    class TidesAgent(BasicAgent):
        name = "Tides"
        metadata = {"description": "Lists the tides of a port."}

        def perform(self, **kwargs):
            return "High water at noon."
`,
  },
  check({ file, report }) {
    for (const { condition, node, tool } of file.agents) {
      if (!condition) continue;
      const related = [{ message: `This ${EXPLANATIONS[condition.reason].why}.`, at: condition.at }];
      report({
        message: "This agent is defined on some runs only.",
        at: node.target,
        related,
        stops: condition.reason === "may-raise" ? [] : [tool],
      });
    }
  },
};
