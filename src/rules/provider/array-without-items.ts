import { member, syntaxAt } from "../../agent/datum.ts";
import { textsIn } from "../../agent/schema.ts";
import { spanOf } from "../../text/span.ts";
import { agentWith } from "../examples.ts";
import { forEachSchema, sourceOf } from "../helpers.ts";
import type { Rule } from "../rule.ts";
import { refusal } from "./refusal.ts";

export const arrayWithoutItems: Rule = {
  code: "array-without-items",
  group: "provider",
  severity: "warning",
  summary: "An array does not say what its items are.",
  details:
    'Add `"items"`, such as `{"type": "string"}`, or `{}` to allow anything. This is known from public error reports.',
  example: { source: agentWith({ properties: '"days": {"type": "array"}' }) },
  check: ({ file, report }) =>
    forEachSchema(file, ({ dict, isRoot }, agent) => {
      const type = textsIn(member(dict, "type")).find(({ value }) => value === "array");
      if (!type || isRoot || dict.members.has("items")) return;
      const display = syntaxAt(dict.origin);
      const last = display?.kind === "dict" ? display.pairs.at(-1)?.value : undefined;
      const canAppend = last && /^\s*,?\s*\}$/.test(sourceOf(file, spanOf(last.end, dict.origin.end)));
      const edits = canAppend && [{ at: spanOf(last.end, last.end), text: ', "items": {"type": "string"}' }];
      const fix = edits ? { title: "Make it an array of strings", safe: false, edits } : undefined;
      report(refusal({ message: 'This array has no `"items"`.', at: type.origin, fix }, agent, ["OpenAI"], "Gemini"));
    }),
};
