import { setKeys } from "../../tool/edit.ts";
import { isText, member } from "../../tool/json-node.ts";
import { COMBINATORS } from "../../tool/schema.ts";
import { agentWith } from "../examples.ts";
import { headOf } from "../helpers.ts";
import type { Rule } from "../rule.ts";
import { refusal } from "./refusal.ts";

export const refusedRoot: Rule = {
  code: "refused-root",
  severity: "warning",
  summary: "The top level of `parameters` is not a plain object with properties.",
  details: `OpenAI wants \`properties\` there, even if it is empty, and allows no \`anyOf\`, \`oneOf\`, \`allOf\`, \`enum\` or
\`not\`. Anthropic refuses the first three. Say such conditions in the description, or nest them in a property.
This is known from public error reports.`,
  example: { source: agentWith({ parameters: '{"type": "object"}' }) },
  check({ file, report }) {
    for (const tool of file.tools) {
      const root = tool.schemas[0]?.dict;
      const type = member(root, "type");
      if (!root || !isText(type) || type.value !== "object") continue;
      for (const [keyword, { keyAt }] of root.members) {
        const isCombinator = COMBINATORS.includes(keyword);
        if (!isCombinator && keyword !== "enum" && keyword !== "not") continue;
        const message = `\`${keyword}\` stands at the top level of \`parameters\`.`;
        report(refusal({ message, at: keyAt }, tool, isCombinator ? ["OpenAI", "Anthropic"] : ["OpenAI"]));
      }
      if (root.members.has("properties")) continue;
      const edits = root.members.size === 1 ? setKeys(root, { properties: {} }) : undefined;
      const fix = edits && { title: "Add empty properties", safe: false, edits };
      report(refusal({ message: '`parameters` has no `"properties"`.', at: headOf(root), fix }, tool, ["OpenAI"]));
    }
  },
};
