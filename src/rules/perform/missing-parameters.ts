import { performOf } from "../../agent/discover.ts";
import { quote } from "../../text/diagnostic.ts";
import { member } from "../../tool/json-node.ts";
import { agentWith } from "../examples.ts";
import { headOf } from "../helpers.ts";
import type { Rule } from "../rule.ts";
import { argumentsRead } from "./undeclared-argument.ts";

export const missingParameters: Rule = {
  code: "missing-parameters",
  severity: "warning",
  summary: "`perform` reads arguments, but the metadata has no `parameters`.",
  details: "The model is told that the tool takes nothing, so it sends nothing or invents names.",
  example: {
    source: agentWith({ perform: 'def perform(self, **kwargs):\n        return kwargs.get("port")' }).replace(
      '"parameters"',
      '"params"',
    ),
  },
  needsValidSyntax: true,
  check({ file, report }) {
    for (const agent of file.agents) {
      const { metadata } = agent;
      const perform = performOf(agent);
      if (metadata?.kind !== "dict" || member(metadata, "parameters") || !perform) continue;
      const [use] = argumentsRead(perform);
      if (!use) continue;
      const message = `\`perform\` reads ${quote(use.name)}, but the metadata has no \`"parameters"\` that offer it.`;
      report({ message, at: headOf(metadata), related: [{ message: "It is read here.", at: use.at }] });
    }
  },
};
