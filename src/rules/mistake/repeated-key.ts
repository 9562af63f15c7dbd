import { allValues } from "../../agent/model.ts";
import type { Expression } from "../../syntax/tree/ast.ts";
import { quote } from "../../text/diagnostic.ts";
import type { Span } from "../../text/span.ts";
import { partsOf, syntaxAt } from "../../tool/json-node.ts";
import { agentWith } from "../examples.ts";
import type { Rule } from "../rule.ts";

export const repeatedKey: Rule = {
  code: "repeated-key",
  severity: "warning",
  summary: "A dict has the same key twice.",
  details: "Python keeps the last value and silently drops the first. Rename or remove one of them.",
  example: { source: agentWith({ properties: '"day": {"type": "string"}, "day": {"type": "integer"}' }) },
  check({ file, report }) {
    const displays = new Set<Expression | undefined>();
    for (const json of allValues(file))
      for (const { kind, origin } of partsOf(json)) if (kind !== "scalar") displays.add(syntaxAt(origin));
    for (const display of displays) {
      if (display?.kind !== "dict") continue;
      const seen = new Map<string, Span>();
      for (const { key } of display.pairs) {
        if (key?.kind !== "string") continue;
        const first = seen.get(key.value);
        seen.set(key.value, key);
        if (!first) continue;
        const related = [{ message: "This value is dropped.", at: first }];
        report({
          message: `The key ${quote(key.value)} is repeated, so its earlier value is dropped.`,
          at: key,
          related,
        });
      }
    }
  },
};
