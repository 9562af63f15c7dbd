import { setKeys } from "../../tool/edit.ts";
import { member } from "../../tool/json-node.ts";
import { textsIn } from "../../tool/schema.ts";
import { agentWith } from "../examples.ts";
import { forEachSchema } from "../helpers.ts";
import type { Rule } from "../rule.ts";
import { reportRefusal } from "./refusal.ts";

export const arrayWithoutItems: Rule = {
  code: "array-without-items",
  severity: "warning",
  summary: "An array does not say what its items are.",
  details:
    'Add `"items"`, such as `{"type": "string"}`, or `{}` to allow anything. This is known from public error reports.',
  example: { source: agentWith({ properties: '"days": {"type": "array"}' }) },
  check: (context) =>
    forEachSchema(context.file, ({ dict, isRoot }, tool) => {
      const type = textsIn(member(dict, "type")).find(({ value }) => value === "array");
      if (!type || isRoot || dict.members.has("items")) return;
      const edits = setKeys(dict, { items: { type: "string" } });
      const fix = edits ? { title: "Make it an array of strings", safe: false, edits } : undefined;
      const finding = { message: 'This array has no `"items"`.', at: type.origin, fix };
      reportRefusal(context, tool, { sure: ["OpenAI"], doubted: "Gemini" }, finding);
    }),
};
