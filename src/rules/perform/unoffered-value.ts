import type { Case, Test } from "../../agent/arguments/usage.ts";
import { quote } from "../../text/diagnostic.ts";
import type { Span } from "../../text/span.ts";
import { appendItems } from "../../tool/edit.ts";
import type { Text } from "../../tool/json-node.ts";
import { agentWith } from "../examples.ts";
import { headOf } from "../helpers.ts";
import type { Rule } from "../rule.ts";
import { contractsOf, enumOf, MOST_FIXES, normalizing, schemaFix } from "./contract.ts";

/** Values that share a condition and a handler lead to the same code. */
class Branches {
  private readonly handlers = new Map<Span, Set<Case["handler"]>>();

  add({ condition }: Test, { handler }: Case): void {
    this.handlers.set(condition, (this.handlers.get(condition) ?? new Set()).add(handler));
  }

  has({ condition }: Test, { handler }: Case): boolean {
    return this.handlers.get(condition)?.has(handler) ?? false;
  }

  hasAnyOf({ condition }: Test): boolean {
    return this.handlers.has(condition);
  }
}

/** One case for each branch that no member of the `enum` leads to. */
function unreachableCases(tests: readonly Test[], members: readonly Text[]): Case[] {
  const branches = new Branches();
  const settled = new Set([""]);
  const membersFor = normalizing(members);
  for (const test of tests) {
    const isPossible = ({ value }: Case): boolean =>
      membersFor(test).has(value) || test.substitutes?.includes(value) === true;
    for (const each of test.cases.filter(isPossible)) {
      branches.add(test, each);
      settled.add(each.value);
    }
  }
  // If no member leads anywhere, the tests are about something else.
  if (!tests.some((test) => branches.hasAnyOf(test))) return [];

  const unreachable: Case[] = [];
  const spellings = new Set<string>();
  // Filters come last, since they also let the other spellings through.
  for (const test of tests.toSorted((a, b) => Number(a.isFilter) - Number(b.isFilter))) {
    // A table that shares no key with the `enum` translates other spellings.
    const translates = !branches.hasAnyOf(test) && test.cases.some(({ handler }) => handler !== undefined);
    for (const each of test.cases) {
      const isSpelling = test.isFilter ? spellings.has(each.value) : translates || branches.has(test, each);
      if (isSpelling) spellings.add(each.value);
      else if (test.substitutes && !settled.has(each.value)) {
        unreachable.push(each);
        settled.add(each.value);
        branches.add(test, each);
      }
    }
  }
  return unreachable;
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
        for (const [index, { value, at }] of unreachableCases(tests, offered.members).entries()) {
          const edits = index < MOST_FIXES ? appendItems(offered.list, [value]) : undefined;
          report({
            message: `The code handles ${quote(value)}, but the \`enum\` of ${quote(name)} does not offer it to the model.`,
            at,
            related: [{ message: "The `enum` is here.", at: headOf(offered.list) }],
            fix: schemaFix(`Add ${quote(value)} to the enum`, edits, at),
          });
        }
      }
    }
  },
};
