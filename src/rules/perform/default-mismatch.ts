import type { Read } from "../../agent/arguments/usage.ts";
import { quote } from "../../text/diagnostic.ts";
import { pythonLiteral } from "../../tool/edit-literal.ts";
import { replaceValue } from "../../tool/edit.ts";
import { member, type Scalar } from "../../tool/json-node.ts";
import { agentWith } from "../examples.ts";
import { isWrittenInPlace } from "../helpers.ts";
import type { Rule } from "../rule.ts";
import { contractsOf, readsOfModel, schemaFix } from "./contract.ts";

/** `None` and `""` only mark the argument as absent, and the real default comes later. */
const hasDefault = ({ fallbackValue }: Read): boolean => (fallbackValue ?? "") !== "";

/** Code often converts what it reads, so `"5"` agrees with `5`, and `"True"` with `True`. */
function agree(a: Scalar["value"], b: Scalar["value"]): boolean {
  const [first, second] = [String(a).toLowerCase(), String(b).toLowerCase()];
  return typeof a === typeof b ? a === b : first === second || Number(a) === Number(b);
}

export const defaultMismatch: Rule = {
  code: "default-mismatch",
  severity: "warning",
  summary: "The schema's `default` is not the one that the code uses.",
  details: `No host fills in a \`default\`: it only tells the model what leaving the argument out will mean. If the
code falls back on something else, the model gets what it did not ask for. This is an \`info\` if another read of the
same argument does use the schema's default.`,
  example: {
    source: agentWith({
      properties: '"days": {"type": "integer", "default": 7}',
      perform: 'def perform(self, **kwargs):\n        return str(kwargs.get("days", 1))',
    }),
  },
  needsValidSyntax: true,
  check({ file, report }) {
    for (const { properties, usage } of contractsOf(file)) {
      const reads = readsOfModel(usage).filter(hasDefault);
      const statedFor = ({ name }: Read): Scalar | undefined => {
        const stated = member(properties.get(name)?.value, "default");
        return stated?.kind === "scalar" && (stated.value ?? "") !== "" ? stated : undefined;
      };
      const differs = (read: Read): boolean =>
        !agree(statedFor(read)?.value ?? read.fallbackValue!, read.fallbackValue!);
      const honoured = new Set(reads.filter((read) => !differs(read)).map(({ name }) => name));
      for (const read of reads.filter(differs)) {
        const [stated, at, used] = [statedFor(read)!, read.fallback!, read.fallbackValue!];
        const [inSchema, inCode] = [stated.value, used].map((value) => quote(pythonLiteral(value)));
        const isPartly = honoured.has(read.name);
        const edits = !isPartly && isWrittenInPlace(stated) ? [replaceValue(stated.at, used)] : undefined;
        report({
          message: `The schema says that ${quote(read.name)} defaults to ${inSchema}, but the code falls back on ${inCode}.`,
          at,
          severity: isPartly ? "info" : "warning",
          related: [{ message: "The schema's default is here.", at: stated.at }],
          fix: schemaFix(`Change the schema's default to ${inCode}`, edits, at),
        });
      }
    }
  },
};
