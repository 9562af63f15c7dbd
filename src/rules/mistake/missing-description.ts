import { isText, type JsonNode } from "../../tool/json-node.ts";
import { agentWith } from "../examples.ts";
import { headOf } from "../helpers.ts";
import type { Rule } from "../rule.ts";

const isEmpty = (json: JsonNode): boolean => isText(json) && json.value.trim() === "";

export const missingDescription: Rule = {
  code: "missing-description",
  severity: "warning",
  summary: "The tool has no description.",
  details: "The model chooses tools by their descriptions. The one in `__manifest__` is not sent to it.",
  example: { source: agentWith({ description: '""' }) },
  needsValidSyntax: true,
  check({ file, report }) {
    for (const { at, description, holder, isCheckedByLoader } of file.tools) {
      // Metadata that is absent, unknown or not a dict has rules of its own.
      if (holder ? holder.kind !== "dict" : isCheckedByLoader) continue;
      if (description && !isEmpty(description)) continue;
      report({
        message: 'The model cannot tell when to use this tool. Give it a `"description"`.',
        at: description?.origin ?? (holder ? headOf(holder) : at),
      });
    }
  },
};
