import { performOf } from "../../agent/discover.ts";
import type { FunctionDefinition, Statement } from "../../syntax/tree/ast.ts";
import { quote } from "../../text/diagnostic.ts";
import { agentWith } from "../examples.ts";
import type { Rule } from "../rule.ts";
import { contractsOf } from "./contract.ts";

/** Whether the function is still to be written: it only passes, raises or returns a fixed string. */
function isPlaceholder({ body }: FunctionDefinition): boolean {
  const doesNothing = (statement: Statement): boolean =>
    statement.kind === "expression" || statement.kind === "return"
      ? /^(?:string|opaque|constant)$/.test(statement.value?.kind ?? "constant")
      : statement.kind === "pass" || statement.kind === "raise";
  return body.statements().every(doesNothing);
}

export const unreadParameter: Rule = {
  code: "unread-parameter",
  severity: "info",
  summary: "The schema offers a parameter that `perform` never reads.",
  details: `The model takes care to fill it in, and then believes that the answer took it into account. Use the
argument, or remove it from the schema. Nothing is reported if the arguments reach code that cannot be followed, or
while \`perform\` only returns a fixed string.`,
  example: {
    source: agentWith({
      properties: '"port": {"type": "string"}, "day": {"type": "string"}',
      perform: 'def perform(self, **kwargs):\n        return kwargs.get("port")',
    }),
  },
  needsValidSyntax: true,
  check({ file, report }) {
    for (const { agent, properties, usage } of contractsOf(file)) {
      const perform = performOf(agent)!;
      if (usage.lostAt) continue;
      const used = new Set(usage.reads.filter(({ isUsed }) => isUsed).map(({ name }) => name));
      const taken = new Set(perform.parameters.map(({ name }) => name));
      const takesAny = perform.parameters.some(({ role }) => role === "**");
      // `missing-kwargs` reports a parameter that `perform` cannot even be given.
      const unread = [...properties].filter(([name]) => !used.has(name) && (takesAny || taken.has(name)));
      if (unread.length === 0 || isPlaceholder(perform)) continue;
      for (const [name, { keyAt }] of unread) {
        report({
          message: `The schema offers ${quote(name)}, but \`perform\` never reads it. Use it, or remove it.`,
          at: keyAt,
        });
      }
    }
  },
};
