import { member } from "../../agent/datum.ts";
import { textsIn } from "../../agent/schema.ts";
import { agentWith } from "../examples.ts";
import { forEachSchema } from "../helpers.ts";
import type { Rule } from "../rule.ts";
import { refusal } from "./refusal.ts";

export const emptyEnumString: Rule = {
  code: "empty-enum-string",
  group: "provider",
  severity: "warning",
  summary: "An `enum` has the empty string.",
  details: `This has been reported to fail with Gemini's older \`parameters\` field, and is unconfirmed for the form that
agentmeta writes. Leave the argument out of \`required\` instead.`,
  example: { source: agentWith({ properties: '"kind": {"type": "string", "enum": ["high", "low", ""]}' }) },
  check: ({ file, report }) =>
    forEachSchema(file, ({ dict }, agent) => {
      const empty = textsIn(member(dict, "enum")).find(({ value }) => value === "");
      if (empty)
        report(refusal({ message: "This `enum` has the empty string.", at: empty.origin }, agent, [], "Gemini"));
    }),
};
