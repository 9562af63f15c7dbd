import { PLACEHOLDER_DESCRIPTION } from "../../agent/basic-agent.ts";
import { BASE_NAME } from "../../agent/hosts.ts";
import { listed } from "../../text/wording.ts";
import { isText, syntaxAt, type JsonNode } from "../../tool/json-node.ts";
import type { Rule } from "../rule.ts";

export const placeholder: Rule = {
  code: "placeholder",
  severity: "error",
  summary: "The agent is left with the base's stand-in for a name or for metadata.",
  details: `If \`BasicAgent.__init__\` is given no name and the agent has none yet, the name becomes \`BasicAgent\`. The
metadata likewise becomes a stand-in with an empty schema. That loads, but the model cannot use it. Set
\`self.name\` and \`self.metadata\`, or pass both to \`super().__init__\`.`,
  example: {
    source:
      'from agents.basic_agent import BasicAgent\n\nclass TidesAgent(BasicAgent):\n    name = "Tides"\n\n    def perform(self, **kwargs):\n        return "High water at noon."\n',
  },
  needsValidSyntax: true,
  check({ file, report }) {
    for (const { tool, node, failures } of file.agents) {
      // A string that the author wrote is meant.
      const isFromBase = (value: JsonNode | undefined, text: string): boolean =>
        isText(value) && value.value === text && syntaxAt(value.origin)?.kind !== "string";
      const lacking = [
        ...(isFromBase(tool.name, BASE_NAME) ? ["name"] : []),
        ...(isFromBase(tool.description, PLACEHOLDER_DESCRIPTION) ? ["metadata"] : []),
      ];
      if (lacking.length === 0 || failures.length > 0) continue;
      const message = `This agent sets no ${listed(lacking)}, so the model would get the base's placeholder. Set ${listed(lacking.map((name) => `\`self.${name}\``))}.`;
      report({ message, at: node.target, stops: [tool] });
    }
  },
};
