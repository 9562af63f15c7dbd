import { BASE_NAME } from "../../agent/hosts.ts";
import { agentWith } from "../examples.ts";
import type { Rule } from "../rule.ts";

export const baseNotImported: Rule = {
  code: "base-not-imported",
  severity: "warning",
  summary: "`BasicAgent` is used but never imported.",
  details: `That is fine in a pasted snippet, which agentmeta reads as if the import were there. As a file it stops
with a \`NameError\`. Add \`from agents.basic_agent import BasicAgent\`.`,
  example: { source: agentWith().replace(/.*\n\n/, "") },
  needsValidSyntax: true,
  check({ file, report }) {
    const bases = file.bindsBase
      ? []
      : file.classes.filter((each) => each.isAtModuleLevel).flatMap(({ node }) => node.arguments);
    const at = bases.find(({ value }) => value.kind === "name" && value.name === BASE_NAME)?.value;
    if (at) report({ message: "`BasicAgent` is never imported. Add `from agents.basic_agent import BasicAgent`.", at });
  },
};
