import { quote } from "../../text/diagnostic.ts";
import { isText } from "../../tool/json-node.ts";
import { agentWith } from "../examples.ts";
import { kindOf, replaceText } from "../helpers.ts";
import type { Rule } from "../rule.ts";
import { hasStrayComma } from "./stray-comma.ts";

export const invalidName: Rule = {
  code: "invalid-name",
  severity: "error",
  summary: "The agent's `name` is missing, or cannot be a tool's name.",
  details: `The tool is named by the agent's \`name\` attribute, not by \`metadata["name"]\`. It must be a non-empty
string of ASCII letters, digits, \`_\` and \`-\`.`,
  example: { source: agentWith({ name: '"Tide Table"' }) },
  check({ file, report }) {
    for (const agent of file.agents) {
      const name = agent.name;
      const stops = [agent.tool];
      if (!name) {
        if (!file.module.syntaxError && agent.failures.length === 0)
          report({ message: "This agent has no name. Set `self.name`.", at: agent.node.target, stops });
      } else if (isText(name)) {
        if (/^[\w-]+$/.test(name.value)) continue;
        const cleaned = name.value.replace(/[^\w-]+/g, "");
        const fix = cleaned ? replaceText(name, cleaned, false) : undefined;
        const message = `The name ${name.value ? quote(name.value) : "is empty. It"} must be made of ASCII letters, digits, \`_\` and \`-\`.`;
        report({ message, at: name.origin, fix, stops });
      } else if (name.kind !== "unknown" && !hasStrayComma(name)) {
        report({ message: `The name must be a string, but is ${kindOf(name)}.`, at: name.origin, stops });
      }
    }
  },
};
