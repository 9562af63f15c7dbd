// Checks the fields of a block against a table.
import { quote } from "../../text/diagnostic.ts";
import { listed } from "../../text/wording.ts";
import { isText, type JsonNode } from "../../tool/json-node.ts";
import { headOf, kindOf, nearest, replaceText } from "../helpers.ts";
import type { Context } from "../rule.ts";

export interface Field {
  isOptional?: boolean;
  oneOf?: readonly string[];
  must?: [wanted: string, holds: (json: JsonNode) => boolean];
}

export const matching = (wanted: string, pattern: RegExp): Field["must"] => [
  wanted,
  (json) => isText(json) && pattern.test(json.value),
];

export const TEXT = matching("a string", /^/);

export function checkFields(
  { report }: Context,
  name: string,
  json: JsonNode | undefined,
  fields: Record<string, Field>,
): void {
  if (!json || json.kind === "unknown") return;
  if (json.kind !== "dict") {
    return report({
      message: `\`${name}\` must be a dict, but is ${kindOf(json)}.`,
      at: json.origin,
      severity: "error",
    });
  }
  const missing = Object.keys(fields).filter((key) => !fields[key]!.isOptional && !json.members.has(key));
  if (missing.length > 0) {
    report({ message: `\`${name}\` lacks ${listed(missing.map(quote))}.`, at: headOf(json) });
  }
  for (const [key, { oneOf, must }] of Object.entries(fields)) {
    const value = json.members.get(key)?.value;
    if (!value || value.kind === "unknown") continue;
    if (must && !must[1](value)) report({ message: `\`${key}\` must be ${must[0]}.`, at: value.origin });
    if (!oneOf || (isText(value) && oneOf.includes(value.value))) continue;
    const meant = oneOf.length === 1 ? oneOf[0] : isText(value) ? nearest(value.value, oneOf) : undefined;
    const fix = meant && isText(value) ? replaceText(value, meant, false) : undefined;
    report({ message: `\`${key}\` must be ${listed(oneOf.map(quote), "or")}.`, fix, at: value.origin });
  }
}
