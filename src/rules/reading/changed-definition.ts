import type { Rule } from "../rule.ts";

export const changedDefinition: Rule = {
  code: "changed-definition",
  severity: "warning",
  summary: "A tool definition is changed after the place where it is written.",
  details: `A definition is read and checked as it stands where it is written, so what the model gets may differ, and
\`tools\` leaves it out. Build the parts first, and write the definition last.`,
  example: {
    source: `TIDES = {"name": "tides", "description": "Lists tides.", "input_schema": {"type": "object", "properties": {}}}
TIDES["input_schema"]["properties"]["port"] = {"type": "string"}
`,
  },
  check({ file, report }) {
    for (const { tool, changedAt: at } of file.written) {
      if (at)
        report({
          message: "This changes a tool's definition after it was read. Build its parts first.",
          at,
          stops: [tool],
        });
    }
  },
};
