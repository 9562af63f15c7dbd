import { declarationsOf } from "../../syntax/declarations.ts";
import { partsOf } from "../../tool/json-node.ts";
import { manifestWith } from "../examples.ts";
import type { Rule } from "../rule.ts";

export const unreadableManifest: Rule = {
  code: "unreadable-manifest",
  severity: "warning",
  summary: "The registry would not see the manifest that the file ends up with.",
  details:
    "The registry runs nothing. It takes the first plain `__manifest__ = ...`, so it misses an annotated assignment and every later change.",
  example: { source: `${manifestWith()}__manifest__["version"] = "1.1.0"\n` },
  needsValidSyntax: true,
  check({ file, report }) {
    const manifest = file.blocks.__manifest__;
    const [first] = manifest ? declarationsOf(file.module, "__manifest__") : [];
    if (!manifest || !first) return;
    if (first.isAnnotated)
      report({
        message: "The registry overlooks an annotated `__manifest__`. Remove the annotation.",
        at: first.target,
      });
    const later = partsOf(manifest).find(({ at }) => at.start >= first.value.end);
    if (!later) return;
    const related = [{ message: "The registry reads only this.", at: first.target }];
    report({
      message: "The registry does not see this change to the manifest. Write it in the first assignment.",
      at: later.at,
      related,
    });
  },
};
