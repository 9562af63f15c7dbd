import { agentWith } from "../examples.ts";
import type { Rule } from "../rule.ts";
import { startOf } from "./entry.ts";

export const missingManifest: Rule = {
  code: "missing-manifest",
  severity: "error",
  summary: "The file has no `__manifest__`.",
  details: "Reported with `--registry` only. An agent loads without a manifest, but cannot be published.",
  example: { source: agentWith(), registry: true },
  needsValidSyntax: true,
  check({ file, options, report }) {
    if (!options.registry || file.blocks.__manifest__) return;
    report({
      message: "The registry needs a `__manifest__` at module level.",
      at: file.agents[0]?.node.target ?? startOf(file),
    });
  },
};
