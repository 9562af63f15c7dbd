import { spanOf } from "../../text/span.ts";
import { manifestWith } from "../examples.ts";
import type { Rule } from "../rule.ts";
import { withRegistry } from "./entry.ts";

export const byteOrderMark: Rule = {
  code: "byte-order-mark",
  severity: "error",
  summary: "The file starts with a byte order mark.",
  details: `Reported with \`--registry\` only. Python imports such a file, but the registry cannot read it. Save it as
UTF-8 without BOM.`,
  example: { source: `\uFEFF${manifestWith()}`, registry: true },
  check: withRegistry(({ file: { module }, report }) => {
    if (!module.text.startsWith("\uFEFF")) return;
    report({
      message: "The registry cannot read a file that starts with a byte order mark. Save it without one.",
      at: spanOf(module.file, 0, 1),
    });
  }),
};
