import type { Rule } from "../rule.ts";
import { startOf } from "./entry.ts";
import { checkFields, matching, TEXT } from "./fields.ts";

export const invalidSource: Rule = {
  code: "invalid-source",
  severity: "warning",
  summary: "A stub's `__source__` is missing or wrong.",
  details: "It says where the real agent lives, and needs `schema`, `type`, `repo` and `path`.",
  example: {
    source: '__source__ = {"schema": "rapp-source/1.0", "type": "github_public", "repo": "tides", "path": "t.py"}\n',
  },
  check(context) {
    const { file, options, report } = context;
    if (!file.blocks.__source__ && options.filename?.endsWith(".py.stub") && !file.module.syntaxError) {
      report({
        message: "A stub needs a `__source__` that says where the agent lives.",
        at: startOf(file),
      });
    }
    checkFields(context, "__source__", file.blocks.__source__, {
      schema: { oneOf: ["rapp-source/1.0"] },
      type: { oneOf: ["github_private", "github_public"] },
      repo: { must: matching("of the form `owner/name`", /\//) },
      path: { must: TEXT },
    });
  },
};
