import { quote } from "../../text/diagnostic.ts";
import { appendItems, setKeys, type SourceEdit } from "../../tool/edit.ts";
import { isItems, isText, member, type Mapping } from "../../tool/json-node.ts";
import { COMBINATORS, textsIn } from "../../tool/schema.ts";
import { agentWith } from "../examples.ts";
import type { Rule } from "../rule.ts";
import { contractsOf, MOST_FIXES, readsOfModel, schemaFix } from "./contract.ts";

/** Each of them can make an argument required in some calls. */
const CONDITIONAL_KEYWORDS = [...COMBINATORS, "$ref", "if", "dependentRequired", "dependencies"];

function makeRequired(name: string, parameters: Mapping): SourceEdit[] | undefined {
  const required = member(parameters, "required");
  return isItems(required) ? appendItems(required, [name]) : setKeys(parameters, { required: [name] });
}

export const missingRequired: Rule = {
  code: "missing-required",
  severity: "warning",
  summary: "`perform` raises without a parameter that the schema leaves optional.",
  details: `The model may leave out any parameter that is not in \`required\`, and no host fills in a \`default\`. List
the parameter in \`required\`, or give it a fallback in the code. If only some calls need it, such as those for one
action, this is an \`info\`: check for it there, and return a message that tells the model what to send.`,
  example: { source: agentWith({ perform: 'def perform(self, **kwargs):\n        return kwargs["port"]' }) },
  needsValidSyntax: true,
  check({ file, report }) {
    for (const { agent, properties, usage, isShared } of contractsOf(file)) {
      const { parameters } = agent.tool;
      if (parameters?.kind !== "dict" || CONDITIONAL_KEYWORDS.some((key) => member(parameters, key))) continue;
      const required = member(parameters, "required");
      if (required && !(isItems(required) && required.items.every(isText))) continue;
      const settled = new Set(textsIn(required).map(({ value }) => value));
      let fixes = 0;
      const alwaysFirst = readsOfModel(usage).toSorted((a, b) => Number(a.isConditional) - Number(b.isConditional));
      for (const { name, raisesAt, isConditional } of alwaysFirst) {
        const property = properties.get(name);
        if (!raisesAt || !property || settled.has(name) || (isConditional && isShared)) continue;
        // Other rules report a `required` that stands inside the property.
        if (member(property.value, "required")?.kind === "scalar") continue;
        settled.add(name);
        const related = [{ message: "The schema offers it here.", at: property.keyAt }];
        if (isConditional) {
          const message = `This raises without ${quote(name)}, which the schema leaves optional. Check for it first, and tell the model that it is needed.`;
          report({ message, at: raisesAt, related, severity: "info" });
          continue;
        }
        const edits = fixes++ < MOST_FIXES ? makeRequired(name, parameters) : undefined;
        report({
          message: `\`perform\` raises without ${quote(name)}, which the schema leaves optional. Add it to \`required\`, or give it a fallback.`,
          at: raisesAt,
          related,
          fix: schemaFix(`Make ${quote(name)} required`, edits, raisesAt),
        });
      }
    }
  },
};
