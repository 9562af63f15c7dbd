import { quote } from "../../text/diagnostic.ts";
import { isText, member } from "../../tool/json-node.ts";
import { SCHEMA } from "../../tool/keywords.ts";
import { resolverFor } from "../../tool/schema-references.ts";
import { agentWith } from "../examples.ts";
import { kindOf } from "../helpers.ts";
import type { Rule } from "../rule.ts";
import { reportRefusal } from "./refusal.ts";

function adviceFor(reference: string): string {
  return reference.startsWith("#")
    ? "leads nowhere. `#` stands for the top level of the tool's schema, so define it from there."
    : "names another document, which no provider fetches. Copy that schema into `$defs`.";
}

export const danglingRef: Rule = {
  code: "dangling-ref",
  severity: "warning",
  summary: "A `$ref` leads to no schema.",
  details: `\`"#/$defs/Port"\` means the member \`Port\` of the \`$defs\` at the top level of the tool's schema. This
often breaks when a schema is pasted into a property together with its own \`$defs\`. That OpenAI refuses it is known
from public error reports.`,
  example: { source: agentWith({ properties: '"port": {"$ref": "#/$defs/Port"}' }) },
  check(context) {
    for (const tool of context.file.tools) {
      const references = tool.schemas.map(({ dict }) => member(dict, "$ref")).filter(isText);
      if (references.length === 0) continue;
      const resolve = resolverFor(tool);
      for (const { value, origin: at } of references) {
        const target = resolve(value);
        if (target === "unknown" || (target && SCHEMA.holds(target))) continue;
        const problem = target ? `leads to ${kindOf(target)}, which is not a schema.` : adviceFor(value);
        reportRefusal(context, tool, { sure: ["OpenAI"] }, { message: `${quote(value)} ${problem}`, at });
      }
    }
  },
};
