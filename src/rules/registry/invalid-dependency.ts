import { isItems, isText, member } from "../../tool/json-node.ts";
import { manifestWith } from "../examples.ts";
import type { Rule } from "../rule.ts";
import { AGENT_ID, snakeCaseFix } from "./agent-id.ts";
import { withRegistry } from "./entry.ts";

export const invalidDependency: Rule = {
  code: "invalid-dependency",
  severity: "error",
  summary: "An item of `dependencies` cannot be the name of an agent.",
  details: `Reported with \`--registry\` only. The manifest's \`dependencies\` lists other agents by their manifest names,
so each has the form \`@publisher/slug\` with the slug in snake_case. Python packages do not belong there.`,
  example: { source: manifestWith({ dependencies: '["@rapp/basic-agent"]' }), registry: true },
  check: withRegistry(({ file, report }) => {
    const dependencies = member(file.blocks.__manifest__, "dependencies");
    for (const item of isItems(dependencies) ? dependencies.items : []) {
      if (item.kind === "unknown" || (isText(item) && AGENT_ID.test(item.value))) continue;
      report({
        message: "No agent can have this name. A dependency is `@publisher/slug`, with the slug in snake_case.",
        at: item.origin,
        fix: isText(item) ? snakeCaseFix(item) : undefined,
      });
    }
  }),
};
