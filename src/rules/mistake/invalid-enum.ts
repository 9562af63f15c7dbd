import { quote } from "../../text/diagnostic.ts";
import { listed } from "../../text/wording.ts";
import { isItems, member, type JsonNode } from "../../tool/json-node.ts";
import { SCHEMA_TYPES, textsIn } from "../../tool/schema.ts";
import { agentWith } from "../examples.ts";
import { forEachSchema, kindOf } from "../helpers.ts";
import type { Rule } from "../rule.ts";

function isOfType(json: JsonNode, type: string): boolean {
  if (json.kind !== "scalar") return json.kind === "unknown" || type === (json.kind === "dict" ? "object" : "array");
  if (json.value === null) return type === "null";
  return type === "integer" ? Number.isInteger(json.value) : type === typeof json.value;
}

export const invalidEnum: Rule = {
  code: "invalid-enum",
  severity: "warning",
  summary: "An `enum` is empty, repeats a member, or has one of the wrong type.",
  details: "No value satisfies an empty `enum`, and none satisfies both a `type` and a member of another type.",
  example: { source: agentWith({ properties: '"days": {"type": "string", "enum": [1, 7]}' }) },
  check: ({ file, report }) =>
    forEachSchema(file, ({ dict }) => {
      const members = member(dict, "enum");
      if (!isItems(members)) return;
      if (members.items.length === 0)
        report({ message: "This `enum` is empty, so no value is allowed.", at: members.origin });

      const seen = new Set<unknown>();
      for (const item of members.items) {
        if (item.kind !== "scalar") continue;
        if (seen.has(item.value))
          report({ message: `The \`enum\` already has ${quote(String(item.value))}.`, at: item.at });
        seen.add(item.value);
      }

      const declared = member(dict, "type");
      const types = textsIn(declared).map(({ value }) => value);
      const areKnown =
        types.length === (isItems(declared) ? declared.items.length : 1) &&
        types.every((type) => SCHEMA_TYPES.includes(type));
      const misfit = areKnown ? members.items.find((item) => !types.some((type) => isOfType(item, type))) : undefined;
      if (!misfit) return;
      const advice = types.includes("array")
        ? 'To limit what the list may hold, move the `enum` into `"items"`.'
        : "Change one of them.";
      const message = `This member is ${kindOf(misfit)}, but the type is ${listed(types.map(quote), "or")}. ${advice}`;
      report({ message, at: misfit.origin });
    }),
};
