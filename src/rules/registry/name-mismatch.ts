import { quote } from "../../text/diagnostic.ts";
import { isText, member } from "../../tool/json-node.ts";
import { agentWith, manifestWith } from "../examples.ts";
import { isWrittenInPlace, replaceText } from "../helpers.ts";
import type { Rule } from "../rule.ts";

export const nameMismatch: Rule = {
  code: "name-mismatch",
  severity: "warning",
  summary: '`metadata["name"]` differs from the agent\'s name.',
  details:
    "The tool is named by `self.name`, and the registry requires the two to agree. Write `self.name` in the metadata.",
  example: {
    source: manifestWith() + agentWith().replace("metadata = {", 'metadata = {\n        "name": "TideTable",'),
  },
  check({ file, report }) {
    for (const agent of file.agents) {
      const name = agent.name;
      const other = member(agent.metadata, "name");
      if (!isText(name) || !isText(other) || name.value === other.value) continue;
      report({
        message: `The metadata says ${quote(other.value)}, but the tool is named ${quote(name.value)}.`,
        at: other.origin,
        related: [{ message: "The agent's name.", at: name.origin }],
        fix: isWrittenInPlace(other) ? replaceText(other, name.value, false) : undefined,
      });
    }
  },
};
