import { allValues } from "../../agent/model.ts";
import { unresolvedIn } from "../../tool/reading.ts";
import { agentWith } from "../examples.ts";
import { makeList } from "../helpers.ts";
import type { Rule } from "../rule.ts";

export const setForList: Rule = {
  code: "set-for-list",
  severity: "error",
  summary: "A set stands where JSON needs a list.",
  details: "Braces without colons make a set. `json.dumps` raises on it, so every request fails. Use square brackets.",
  example: { source: agentWith({ properties: '"kind": {"type": "string", "enum": {"high", "low"}}' }) },
  check({ file, report }) {
    for (const { node } of allValues(file).flatMap(unresolvedIn)) {
      if (node.isSet)
        report({
          message: "This is a set, which JSON cannot hold. Write a list.",
          at: node.origin,
          fix: makeList(node),
        });
    }
  },
};
