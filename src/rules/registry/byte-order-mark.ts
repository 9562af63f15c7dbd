import { spanOf } from "../../text/span.ts";
import { manifestWith } from "../examples.ts";
import type { Rule } from "../rule.ts";

export const byteOrderMark: Rule = {
  code: "byte-order-mark",
  severity: "warning",
  summary: "The file starts with a byte order mark.",
  details:
    "Python imports such a file, but the registry cannot read it. Save it as UTF-8 without BOM. Reported for files with a manifest.",
  example: { source: `\uFEFF${manifestWith()}` },
  check({ file, report }) {
    if (!file.blocks.__manifest__ || !file.module.text.startsWith("\uFEFF")) return;
    report({
      message: "The registry cannot read a file that starts with a byte order mark. Save it without one.",
      at: spanOf(file.module.file, 0, 1),
    });
  },
};
