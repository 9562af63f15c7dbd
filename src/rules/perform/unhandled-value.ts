import type { Test } from "../../agent/arguments/usage.ts";
import { quote } from "../../text/diagnostic.ts";
import type { Text } from "../../tool/json-node.ts";
import { agentWith } from "../examples.ts";
import type { Rule } from "../rule.ts";
import { contractsOf, enumOf, normalizing } from "./contract.ts";

function unnamedAmong(members: readonly Text[], tests: readonly Test[]): Text[] {
  const membersFor = normalizing(members);
  const named = new Set(tests.flatMap((test) => test.cases.flatMap(({ value }) => membersFor(test).get(value) ?? [])));
  return members.filter((each) => each.value !== "" && !named.has(each));
}

export const unhandledValue: Rule = {
  code: "unhandled-value",
  severity: "warning",
  summary: "The `enum` offers a value that the code turns down.",
  details: `The model is invited to send it, and gets an error for doing so. Add the branch, or remove the value. This
is reported when no comparison, \`case\` or dispatch table names the value, and the code for all other values raises,
returns nothing, or returns a message such as "Unknown action". An \`else\` that does real work is taken to handle the value.`,
  example: {
    source: agentWith({
      properties: '"tide": {"type": "string", "enum": ["high", "low", "slack"]}',
      perform: `def perform(self, **kwargs):
        times = {"high": "noon", "low": "six"}
        return times.get(kwargs.get("tide"), "Unknown tide.")`,
    }),
  },
  needsValidSyntax: true,
  check({ file, report }) {
    for (const { properties, usage } of contractsOf(file)) {
      for (const [name, tests] of usage.tests) {
        const offered = enumOf(properties.get(name)!.value);
        if (!offered || usage.opaque.has(name) || usage.supplied.has(name)) continue;
        // An argument that is read in several places may have its values divided among them.
        if (!tests.every(({ read }) => usage.refusals.has(read))) continue;
        const refusal = usage.refusals.get(tests[0]!.read)!;
        for (const { value, origin } of unnamedAmong(offered.members, tests)) {
          report({
            message: `The \`enum\` of ${quote(name)} offers ${quote(value)}, but the code turns it down. Handle it, or remove it.`,
            at: origin,
            related: [{ message: "Values that the code does not name end up here.", at: refusal }],
          });
        }
      }
    }
  },
};
