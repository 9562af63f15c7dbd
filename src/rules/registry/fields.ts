// Checks the fields of a block against a table.
import { isText, type Datum } from "../../agent/datum.ts";
import type { Block } from "../../agent/reading.ts";
import { quote, type Severity } from "../../text/diagnostic.ts";
import { listed } from "../../text/wording.ts";
import { headOf, kindOf, nearest, replaceText } from "../helpers.ts";
import type { Context } from "../rule.ts";

export interface Field {
  isOptional?: boolean;
  /** Every host wants it, not only the registry, so a fault is always an error. */
  isUniversal?: boolean;
  oneOf?: readonly string[];
  must?: [wanted: string, holds: (datum: Datum) => boolean];
}

export const matching = (wanted: string, pattern: RegExp): Field["must"] => [
  wanted,
  (datum) => isText(datum) && pattern.test(datum.value),
];

export const TEXT = matching("a string", /^/);

export function checkFields(
  { file, report }: Context,
  name: string,
  block: Block | undefined,
  fields: Record<string, Field>,
): void {
  const datum = block?.datum;
  if (!datum || datum.kind === "hole") return;
  if (datum.kind !== "dict") {
    return report({
      message: `\`${name}\` must be a dict, but is ${kindOf(datum)}.`,
      at: datum.origin,
      severity: "error",
    });
  }
  const severityOf = (isUniversal: boolean | undefined): Severity | undefined => (isUniversal ? "error" : undefined);
  const missing = Object.keys(fields).filter((key) => !fields[key]!.isOptional && !datum.members.has(key));
  if (missing.length > 0) {
    const severity = severityOf(missing.some((key) => fields[key]!.isUniversal));
    report({ message: `\`${name}\` lacks ${listed(missing.map(quote))}.`, at: headOf(datum), severity });
  }
  for (const [key, { oneOf, must, isUniversal }] of Object.entries(fields)) {
    const value = datum.members.get(key)?.value;
    if (!value || value.kind === "hole") continue;
    const common = { at: value.origin, severity: severityOf(isUniversal) };
    if (must && !must[1](value)) report({ message: `\`${key}\` must be ${must[0]}.`, ...common });
    if (!oneOf || (isText(value) && oneOf.includes(value.value))) continue;
    const meant = oneOf.length === 1 ? oneOf[0] : isText(value) ? nearest(value.value, oneOf) : undefined;
    const fix = meant && isText(value) ? replaceText(file, value, meant, false) : undefined;
    report({ message: `\`${key}\` must be ${listed(oneOf.map(quote), "or")}.`, fix, ...common });
  }
}
