import { allBlocks } from "../../agent/model.ts";
import { agentWith } from "../examples.ts";
import { makeList } from "../helpers.ts";
import type { Rule } from "../rule.ts";

export const setForList: Rule = {
  code: "set-for-list",
  group: "slip",
  severity: "error",
  summary: "A set stands where JSON needs a list.",
  details: "Braces without colons make a set. `json.dumps` raises on it, so every request fails. Use square brackets.",
  example: { source: agentWith({ properties: '"kind": {"type": "string", "enum": {"high", "low"}}' }) },
  check({ file, report }) {
    for (const { hole } of allBlocks(file).flatMap(({ gaps }) => gaps)) {
      if (hole.isSet)
        report({
          message: "This is a set, which JSON cannot hold. Write a list.",
          at: hole.origin,
          fix: makeList(file, hole),
        });
    }
  },
};
