import { quote } from "../../text/diagnostic.ts";
import { agentWith } from "../examples.ts";
import { forEachSchema } from "../helpers.ts";
import type { Rule } from "../rule.ts";
import { patternsOf } from "./patterns.ts";
import { reportRefusal } from "./refusal.ts";

/** Every escape is matched, so that the second half of `\\` does not start one. */
const ESCAPE = /\\(?:[pP]\{[\w=]*\}?|.)/gs;

export const refusedPattern: Rule = {
  code: "refused-pattern",
  severity: "warning",
  summary: "A `pattern` uses a Unicode property, which OpenAI does not accept.",
  details: `\`\\p{...}\` and \`\\P{...}\` are valid JSON Schema. List the characters instead, as in \`[A-Z]\`, or say the
condition in the description. This is known from public error reports.`,
  example: { source: agentWith({ properties: String.raw`"port": {"type": "string", "pattern": r"^\p{Lu}"}` }) },
  check: (context) =>
    forEachSchema(context.file, ({ dict }, tool) => {
      for (const { pattern, at } of patternsOf(dict)) {
        const property = pattern.match(ESCAPE)?.find((escape) => escape[2] === "{");
        if (!property) continue;
        const message = `The pattern uses ${quote(property)}. List the characters instead.`;
        reportRefusal(context, tool, { sure: ["OpenAI"] }, { message, at });
      }
    }),
};
