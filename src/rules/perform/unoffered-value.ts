import type { Case, Test } from "../../agent/arguments/usage.ts";
import { quote } from "../../text/diagnostic.ts";
import type { Span } from "../../text/span.ts";
import { appendItems } from "../../tool/edit.ts";
import type { Text } from "../../tool/json-node.ts";
import { agentWith } from "../examples.ts";
import { headOf } from "../helpers.ts";
import type { Rule } from "../rule.ts";
import { contractsOf, enumOf, schemaFix } from "./contract.ts";

/** The first case for each value that the code has a branch for, and that no member of the `enum` leads to. */
function unreachableCases(tests: readonly Test[], members: readonly Text[]): Case[] {
  // For each condition, the handlers that some call gets to.
  const reached = new Map<Span, Set<Case["handler"]>>();
  const excused = new Set([""]);
  for (const { cases, condition, normalize, substitutes = [] } of tests) {
    const possible = new Set([...members.map(({ value }) => normalize(value)), ...substitutes]);
    for (const { value, handler } of cases.filter((each) => possible.has(each.value))) {
      reached.set(condition, (reached.get(condition) ?? new Set()).add(handler));
      excused.add(value);
    }
  }
  if (reached.size === 0) return [];

  const branches: Case[] = [];
  const admitted: Case[] = [];
  const spellings = new Set<string>();
  for (const { cases, condition, isFilter, substitutes } of tests) {
    const handlers = reached.get(condition);
    for (const each of cases.filter(({ value }) => !excused.has(value))) {
      // A table that shares no key with the `enum` translates other spellings.
      const isSpelling = each.handler === undefined ? handlers && !isFilter : (handlers?.has(each.handler) ?? true);
      if (isSpelling) spellings.add(each.value);
      else if (substitutes) (isFilter ? admitted : branches).push(each);
    }
  }
  const first = new Map<string, Case>();
  for (const each of [...branches, ...admitted.filter(({ value }) => !spellings.has(value))]) {
    if (!first.has(each.value)) first.set(each.value, each);
  }
  return [...first.values()];
}

export const unofferedValue: Rule = {
  code: "unoffered-value",
  severity: "info",
  summary: "The code handles a value that the parameter's `enum` does not offer.",
  details: `The model keeps to the \`enum\`, so it never reaches that branch of the \`if\` chain, \`match\` or dispatch
table. Often the branch was added and the schema forgotten. Another spelling of an offered value, as in
\`action in ("list", "ls")\`, is left alone, and so is a value that the code itself falls back on.`,
  example: {
    source: agentWith({
      properties: '"tide": {"type": "string", "enum": ["high", "low"]}',
      perform: `def perform(self, **kwargs):
        times = {"high": "noon", "low": "six", "slack": "three"}
        return times.get(kwargs.get("tide"), "Unknown tide.")`,
    }),
  },
  needsValidSyntax: true,
  check({ file, report }) {
    for (const { properties, usage, isShared } of contractsOf(file)) {
      if (isShared) continue;
      for (const [name, tests] of usage.tests) {
        const offered = enumOf(properties.get(name)!.value);
        if (!offered || usage.supplied.has(name)) continue;
        for (const { value, at } of unreachableCases(tests, offered.members)) {
          report({
            message: `The code handles ${quote(value)}, but the \`enum\` of ${quote(name)} does not offer it to the model.`,
            at,
            related: [{ message: "The `enum` is here.", at: headOf(offered.list) }],
            fix: schemaFix(`Add ${quote(value)} to the enum`, appendItems(offered.list, [value]), at),
          });
        }
      }
    }
  },
};
