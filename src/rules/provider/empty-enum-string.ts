import { member } from "../../tool/json-node.ts";
import { textsIn } from "../../tool/schema.ts";
import { agentWith } from "../examples.ts";
import { forEachSchema } from "../helpers.ts";
import type { Rule } from "../rule.ts";
import { reportRefusal } from "./refusal.ts";

export const emptyEnumString: Rule = {
  code: "empty-enum-string",
  severity: "warning",
  summary: "An `enum` has the empty string.",
  details: `This has been reported to fail with Gemini's older \`parameters\` field, and is unconfirmed for the form that
agentmeta writes. Leave the argument out of \`required\` instead.`,
  example: { source: agentWith({ properties: '"kind": {"type": "string", "enum": ["high", "low", ""]}' }) },
  check: (context) =>
    forEachSchema(context.file, ({ dict }, tool) => {
      const empty = textsIn(member(dict, "enum")).find(({ value }) => value === "");
      if (!empty) return;
      const message = "This `enum` has the empty string.";
      reportRefusal(context, tool, { sure: [], doubted: "Gemini" }, { message, at: empty.origin });
    }),
};
