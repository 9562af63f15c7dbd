import { quote } from "../../text/diagnostic.ts";
import { isItems, type JsonNode } from "../../tool/json-node.ts";
import { isBool, KEYWORDS, type Demand } from "../../tool/keywords.ts";
import { textsIn } from "../../tool/schema.ts";
import { agentWith } from "../examples.ts";
import { mismatch } from "../helpers.ts";
import { isReportedForLoader, REQUIRED_AS_FLAG } from "../load/invalid-schema.ts";
import { hasStrayComma } from "../load/stray-comma.ts";
import type { Finding, Rule } from "../rule.ts";
import { reportRefusal, VALIDATORS } from "./refusal.ts";

/** `subject` names the value. It is a function because nearly every value is right. */
function checkValue(json: JsonNode, demand: Demand, subject: () => string, report: (finding: Finding) => void): void {
  if (json.kind === "unknown") return;
  const { wanted, holds, items, members, forbidsRepeats } = demand;
  const at = json.origin;
  if (!holds(json)) {
    report({ message: mismatch(subject(), wanted, json), at });
  } else if (items && isItems(json)) {
    for (const item of json.items) checkValue(item, items, () => `Each item of ${subject()}`, report);
    const texts = forbidsRepeats ? textsIn(json).map(({ value }) => value) : [];
    if (new Set(texts).size < texts.length) report({ message: `${subject()} must be free of repeats.`, at });
  } else if (members && json.kind === "dict") {
    json.members.forEach(({ value }, name) =>
      checkValue(value, members, () => `${quote(name)} in ${subject()}`, report),
    );
  }
}

export const invalidKeyword: Rule = {
  code: "invalid-keyword",
  severity: "warning",
  summary: "A keyword is not valid JSON Schema.",
  details: `Every keyword, at every depth, is held to the meta-schema of JSON Schema 2020-12. For instance, \`enum\` must
be a list, \`multipleOf\` a number above 0, each item of \`prefixItems\` a schema, and \`required\` must name each
property once. In an agent, what keeps it from loading at all is reported as \`invalid-schema\` instead.`,
  example: { source: agentWith({ properties: '"days": {"type": "integer", "minimum": "1"}' }) },
  check(context) {
    for (const tool of context.file.tools) {
      const report = (finding: Finding): void => reportRefusal(context, tool, VALIDATORS, finding);
      for (const schema of tool.schemas) {
        schema.dict.members.forEach(({ value }, keyword) => {
          const demand = KEYWORDS.get(keyword);
          if (!demand || isReportedForLoader(schema, keyword, value)) return;
          // The top level's type has a rule of its own.
          if (keyword === "type" && schema.isRoot) return;
          if (keyword === "description" && hasStrayComma(value)) return;
          if (keyword === "required" && isBool(value)) report({ message: REQUIRED_AS_FLAG, at: value.origin });
          else checkValue(value, demand, () => quote(keyword), report);
        });
      }
    }
  },
};
