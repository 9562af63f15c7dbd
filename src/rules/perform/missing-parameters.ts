import { quote } from "../../text/diagnostic.ts";
import { setKeys } from "../../tool/edit.ts";
import { agentWith } from "../examples.ts";
import { headOf } from "../helpers.ts";
import type { Rule } from "../rule.ts";
import { contractsOf, readsOfModel, schemaFix } from "./contract.ts";
import { firstReads, schemaFor } from "./undeclared-argument.ts";

export const missingParameters: Rule = {
  code: "missing-parameters",
  severity: "warning",
  summary: "`perform` reads arguments, but the metadata has no `parameters`.",
  details: "The model is told that the tool takes nothing, so it sends nothing or invents names.",
  example: {
    source: agentWith({ perform: 'def perform(self, **kwargs):\n        return kwargs.get("port")' }).replace(
      '"parameters"',
      '"params"',
    ),
  },
  needsValidSyntax: true,
  check({ file, report }) {
    for (const { agent, usage } of contractsOf(file)) {
      const { metadata, tool } = agent;
      if (metadata?.kind !== "dict" || metadata.members.has("parameters") || tool.parameters) continue;
      const reads = firstReads(readsOfModel(usage));
      const [first] = reads;
      if (!first) continue;
      const at = headOf(metadata);
      const properties = Object.fromEntries(reads.map((read) => [read.name, schemaFor(read)]));
      // A schema under another key wants renaming, not a second schema beside it.
      const hasOtherSchema = [...metadata.members.values()].some(({ value }) => value.kind === "dict");
      const edits = hasOtherSchema ? undefined : setKeys(metadata, { parameters: { type: "object", properties } });
      report({
        message: `\`perform\` reads ${quote(first.name)}, but the metadata has no \`"parameters"\` that offer it.`,
        at,
        related: [{ message: "It is read here.", at: first.at }],
        fix: schemaFix("Add the parameters that `perform` reads", edits, at),
      });
    }
  },
};
