import { isText, member } from "../../tool/json-node.ts";
import { agentWith } from "../examples.ts";
import { headOf } from "../helpers.ts";
import type { Rule } from "../rule.ts";

export const missingDescription: Rule = {
  code: "missing-description",
  severity: "warning",
  summary: "The tool has no description.",
  details: "The model chooses tools by their descriptions. The one in `__manifest__` is not sent to it.",
  example: { source: agentWith({ description: '""' }) },
  needsValidSyntax: true,
  check({ file, report }) {
    for (const { metadata } of file.agents) {
      const description = member(metadata, "description");
      if (metadata?.kind !== "dict" || (description && !(isText(description) && description.value.trim() === "")))
        continue;
      report({
        message: 'The model cannot tell when to use this tool. Give it a `"description"`.',
        at: description?.origin ?? headOf(metadata),
      });
    }
  },
};
