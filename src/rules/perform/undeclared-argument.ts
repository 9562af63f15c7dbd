import type { Read } from "../../agent/arguments/usage.ts";
import { quote, type Repair } from "../../text/diagnostic.ts";
import { setKeys } from "../../tool/edit.ts";
import { member, type JsonNode } from "../../tool/json-node.ts";
import type { JsonObject } from "../../tool/json.ts";
import { agentWith } from "../examples.ts";
import { nearest } from "../helpers.ts";
import type { Rule } from "../rule.ts";
import { contractsOf, MOST_FIXES, offeredBy, readsOfModel, schemaFix } from "./contract.ts";

/** One read for each argument: the first that raises without it, or else the first. */
export function firstReads(reads: readonly Read[]): Read[] {
  const first = new Map<string, Read>();
  for (const read of reads) {
    const earlier = first.get(read.name);
    if (!earlier || (read.raisesAt && !earlier.raisesAt)) first.set(read.name, read);
  }
  return [...first.values()];
}

/** The likeliest schema for an argument, going by what stands in for it when it is absent. */
export function schemaFor({ fallback }: Read): JsonObject {
  switch (fallback?.kind) {
    case "int":
      return { type: "integer" };
    case "float":
      return { type: "number" };
    case "constant":
      return { type: fallback.value === null ? "string" : "boolean" };
    case "dict":
      return { type: "object" };
    case "list":
    case "tuple":
      return { type: "array", items: { type: "string" } };
    default:
      return { type: "string" };
  }
}

function addProperty(parameters: JsonNode | undefined, read: Read): Repair | undefined {
  const added = { [read.name]: schemaFor(read) };
  const properties = member(parameters, "properties");
  const [dict, members] = properties ? [properties, added] : [parameters, { properties: added }];
  const edits = dict?.kind === "dict" ? setKeys(dict, members) : undefined;
  return schemaFix(`Add ${quote(read.name)} to the schema`, edits, read.at);
}

export const undeclaredArgument: Rule = {
  code: "undeclared-argument",
  severity: "info",
  summary: "`perform` reads an argument that the schema never offers.",
  details: `The model does not know of the argument, so it will not send it. That is a warning if \`perform\` raises
without it, or if the schema offers nothing at all. Otherwise it is often meant, for other agents or as an old
spelling. Keywords that hosts add, such as \`user_guid\`, and names that start with \`_\` are left alone.`,
  example: { source: agentWith({ perform: 'def perform(self, **kwargs):\n        return kwargs["harbour"]' }) },
  needsValidSyntax: true,
  check({ file, report }) {
    for (const { agent, usage, isShared } of contractsOf(file)) {
      const offered = offeredBy(agent);
      if (!offered || isShared) continue;
      const asked = new Set(usage.reads.map(({ name }) => name));
      const unread = usage.lostAt ? [] : [...offered].filter((name) => !asked.has(name));
      const undeclared = firstReads(readsOfModel(usage).filter(({ name }) => !offered.has(name)));
      for (const [index, read] of undeclared.entries()) {
        const { name, at, raisesAt } = read;
        const meant = index < MOST_FIXES ? nearest(name, unread) : undefined;
        const lack = offered.size === 0 ? "offers the model no arguments" : "does not offer it to the model";
        const hint = meant ? ` Did you mean ${quote(meant)}?` : "";
        report({
          message: `\`perform\` ${raisesAt ? "needs" : "reads"} ${quote(name)}, but the schema ${lack}.${hint}`,
          at,
          severity: raisesAt || offered.size === 0 ? "warning" : "info",
          fix: index < MOST_FIXES && !meant ? addProperty(agent.tool.parameters, read) : undefined,
        });
      }
    }
  },
};
