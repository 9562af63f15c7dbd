import { agentWith, manifestWith } from "../examples.ts";
import type { Rule } from "../rule.ts";
import { startOf, withRegistry } from "./entry.ts";

export const dashInFileName: Rule = {
  code: "dash-in-file-name",
  severity: "error",
  summary: "The file's name has a dash.",
  details: "Reported with `--registry` only. The registry takes only snake_case file names.",
  example: { source: manifestWith() + agentWith(), filename: "tide-table_agent.py", registry: true },
  check: withRegistry(({ file, options: { filename = "" }, report }) => {
    const name = filename.split(/[/\\]/).at(-1)!;
    if (!name.includes("-") || !name.includes(".py")) return;
    report({ message: "The registry refuses a dash in the file's name. Use `_`.", at: startOf(file) });
  }),
};
