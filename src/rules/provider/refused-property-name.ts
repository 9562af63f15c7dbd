import { member } from "../../tool/json-node.ts";
import { agentWith } from "../examples.ts";
import { forEachSchema } from "../helpers.ts";
import type { Rule } from "../rule.ts";
import { reportRefusal } from "./refusal.ts";

export const refusedPropertyName: Rule = {
  code: "refused-property-name",
  severity: "warning",
  summary: "A property's name has characters that Anthropic does not accept.",
  details: "A name may have 1 to 64 ASCII letters, digits, `_`, `.` and `-`. This is known from public error reports.",
  example: { source: agentWith({ properties: '"page[size]": {"type": "integer"}' }) },
  check: (context) =>
    forEachSchema(context.file, ({ dict }, tool) => {
      const properties = member(dict, "properties");
      if (properties?.kind !== "dict") return;
      properties.members.forEach(({ keyAt }, name) => {
        if (/^[\w.-]{1,64}$/.test(name)) return;
        const message =
          "A property's name may have only ASCII letters, digits, `_`, `.` and `-`, and at most 64 of them.";
        reportRefusal(context, tool, { sure: ["Anthropic"] }, { message, at: keyAt });
      });
    }),
};
