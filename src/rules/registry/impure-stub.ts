import { spanOf, textAt } from "../../text/span.ts";
import { manifestWith } from "../examples.ts";
import type { Rule } from "../rule.ts";

export const impureStub: Rule = {
  code: "impure-stub",
  severity: "warning",
  summary: "A `.py.stub` file holds code.",
  details: "A stub may hold only a docstring, `__manifest__` and `__source__`.",
  example: { source: `import os\n${manifestWith()}`, filename: "tides_agent.py.stub" },
  needsValidSyntax: true,
  check({ file, options, report }) {
    if (!options.filename?.endsWith(".py.stub")) return;
    for (const [index, statement] of file.module.body.statements().entries()) {
      const isDocstring = index === 0 && statement.kind === "expression" && statement.value.kind === "string";
      const target = statement.kind === "assign" && statement.targets.length === 1 ? statement.targets[0] : undefined;
      if (isDocstring || (target?.kind === "name" && /^__(?:manifest|source)__$/.test(target.name))) continue;
      const at = spanOf(file.module.file, statement.start, statement.start + /^.*/.exec(textAt(statement))![0].length);
      report({ message: "A stub may hold only a docstring, `__manifest__` and `__source__`.", at });
    }
  },
};
