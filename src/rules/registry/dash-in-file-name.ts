import { spanOf } from "../../text/span.ts";
import { agentWith, manifestWith } from "../examples.ts";
import type { Rule } from "../rule.ts";

export const dashInFileName: Rule = {
  code: "dash-in-file-name",
  severity: "warning",
  summary: "The file's name has a dash.",
  details: "The registry takes only snake_case file names. Reported for files with a manifest.",
  example: { source: manifestWith() + agentWith(), filename: "tide-table_agent.py" },
  check({ file, options: { filename = "" }, report }) {
    const name = filename.split(/[/\\]/).at(-1)!;
    if (!file.blocks.__manifest__ || !name.includes("-") || !name.includes(".py")) return;
    report({ message: "The registry refuses a dash in the file's name. Use `_`.", at: spanOf(file.module.file, 0, 0) });
  },
};
