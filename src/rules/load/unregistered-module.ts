import type { FileModel } from "../../agent/model.ts";
import { walk, type SyntaxNode } from "../../syntax/tree/walk.ts";
import { quote } from "../../text/diagnostic.ts";
import { textAt, type Span } from "../../text/span.ts";
import { agentWith } from "../examples.ts";
import { failuresOf, toolsStoppedBy } from "../failures.ts";
import type { Rule } from "../rule.ts";

const LOOKUP = /\bsys\s*\.\s*modules\s*\[\s*__name__\s*\](?!\s*=(?!=))/;
const WHY = "The host never puts an agent's file there";

/** Where a function of the file reads `sys.modules[__name__]`. */
function lookupsInFunctions({ module }: FileModel): Span[] {
  if (!LOOKUP.test(module.text)) return [];
  const found: Span[] = [];
  const visitFunction = (node: SyntaxNode): boolean => {
    if (node.kind === "subscript" && LOOKUP.exec(textAt(node))?.[0] === textAt(node)) found.push(node);
    // A handler, or the caller of a lambda, may well expect the KeyError, and an assignment raises none.
    if (node.kind === "assign" && node.value) walk(node.value, visitFunction);
    return node.kind !== "try" && node.kind !== "lambda" && node.kind !== "assign";
  };
  walk(module.body, (statement) => {
    const node = statement.kind === "deferred" ? statement.parse() : statement;
    if (node.kind === "function" && LOOKUP.test(textAt(node))) walk(node.body, visitFunction);
    return node.kind !== "function";
  });
  return found;
}

export const unregisteredModule: Rule = {
  code: "unregistered-module",
  severity: "error",
  summary: "The code needs its own module in `sys.modules`, where the host does not put it.",
  details: `\`sys.modules[__name__]\` raises a KeyError. Use \`globals()\`. In a function that does not run on loading,
this is a warning. \`@dataclass\` makes the same lookup if a field's annotation is a string, as all are after
\`from __future__ import annotations\`. Remove that import, or move the dataclass to a file beside the agent.`,
  example: { source: `import sys\nTHIS = sys.modules[__name__]\n${agentWith()}` },
  check({ file, isCheck, report }) {
    const failures = failuresOf(file, "unregistered");
    for (const failure of failures) {
      const { at, type } = failure;
      const advice =
        type === "KeyError" ? "Use `globals()`." : "Remove the quotes, or `from __future__ import annotations`.";
      const message = `${quote(textAt(at))} ${failure.message}. ${WHY}, so loading stops with ${type}. ${advice}`;
      report({ message, at, stops: toolsStoppedBy(file, failure) });
    }
    for (const at of isCheck && file.agents.length > 0 ? lookupsInFunctions(file) : []) {
      const message = `This looks the module up in \`sys.modules\`. ${WHY}, so it raises KeyError. Use \`globals()\`.`;
      report({ message, at, severity: "warning", echoes: at });
    }
  },
};
