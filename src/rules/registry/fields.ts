import { quote, type Severity } from "../../text/diagnostic.ts";
import { listed } from "../../text/wording.ts";
// Checks the fields of a block against a table.
import { isText, type JsonNode } from "../../tool/json-node.ts";
import { headOf, kindOf, nearest, replaceText } from "../helpers.ts";
import type { Context } from "../rule.ts";

export interface Field {
  isOptional?: boolean;
  /** Every host wants it, not only the registry, so a fault is always an error. */
  isUniversal?: boolean;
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
  const severityOf = (isUniversal: boolean | undefined): Severity | undefined => (isUniversal ? "error" : undefined);
  const missing = Object.keys(fields).filter((key) => !fields[key]!.isOptional && !json.members.has(key));
  if (missing.length > 0) {
    const severity = severityOf(missing.some((key) => fields[key]!.isUniversal));
    report({ message: `\`${name}\` lacks ${listed(missing.map(quote))}.`, at: headOf(json), severity });
  }
  for (const [key, { oneOf, must, isUniversal }] of Object.entries(fields)) {
    const value = json.members.get(key)?.value;
    if (!value || value.kind === "unknown") continue;
    const common = { at: value.origin, severity: severityOf(isUniversal) };
    if (must && !must[1](value)) report({ message: `\`${key}\` must be ${must[0]}.`, ...common });
    if (!oneOf || (isText(value) && oneOf.includes(value.value))) continue;
    const meant = oneOf.length === 1 ? oneOf[0] : isText(value) ? nearest(value.value, oneOf) : undefined;
    const fix = meant && isText(value) ? replaceText(value, meant, false) : undefined;
    report({ message: `\`${key}\` must be ${listed(oneOf.map(quote), "or")}.`, fix, ...common });
  }
}
