import { isItems, isText, type Datum } from "../../agent/datum.ts";
import { textsIn } from "../../agent/schema.ts";
import { agentWith } from "../examples.ts";
import { forEachSchema, kindOf } from "../helpers.ts";
import type { Rule } from "../rule.ts";
import { refusal } from "./refusal.ts";

interface Demand {
  wanted: string;
  holds: (datum: Datum) => boolean;
}

const scalarIn = (datum: Datum): unknown => (datum.kind === "scalar" ? datum.value : undefined);
const each = (keywords: string, wanted: string, holds: Demand["holds"]): [string, Demand][] =>
  keywords.split(" ").map((keyword) => [keyword, { wanted, holds }]);

function isWithoutRepeats(datum: Datum): boolean {
  if (!isItems(datum)) return true;
  const texts = textsIn(datum).map(({ value }) => value);
  return new Set(texts).size === texts.length;
}

/** What JSON Schema demands beyond what the brainstem checks. */
const DEMANDS = new Map<string, Demand>([
  ...each("enum examples prefixItems", "a list", isItems),
  ...each(
    "minimum maximum exclusiveMinimum exclusiveMaximum multipleOf",
    "a number",
    (datum) => typeof scalarIn(datum) === "number",
  ),
  ...each(
    "minLength maxLength minItems maxItems minProperties maxProperties",
    "a whole number from 0 up",
    (datum) => Number.isInteger(scalarIn(datum)) && Number(scalarIn(datum)) >= 0,
  ),
  ...each("pattern format title $ref", "a string", isText),
  ...each(
    "uniqueItems deprecated readOnly writeOnly",
    "`True` or `False`",
    (datum) => typeof scalarIn(datum) === "boolean",
  ),
  ...each("$defs patternProperties", "a dict", ({ kind }) => kind === "dict"),
  ...each("required type", "free of repeats", isWithoutRepeats),
]);

/** In the schemas that the brainstem's loader passes over. */
const UNLOADED_DEMANDS = new Map<string, Demand>([
  ...each("required", "a list without repeats", (datum) => isItems(datum) && isWithoutRepeats(datum)),
  ...each("description", "a string", isText),
  ...each("properties items", "a dict", ({ kind }) => kind === "dict"),
]);

export const invalidKeyword: Rule = {
  code: "invalid-keyword",
  group: "provider",
  severity: "warning",
  summary: "A keyword loads, but is not valid JSON Schema.",
  details: "For instance, `enum` must be a list, `minimum` a number, and `required` must name each property once.",
  example: { source: agentWith({ properties: '"days": {"type": "integer", "minimum": "1"}' }) },
  check: ({ file, report }) =>
    forEachSchema(file, ({ dict, isLoaded }, agent) => {
      dict.members.forEach(({ value }, keyword) => {
        const demand = (isLoaded ? undefined : UNLOADED_DEMANDS.get(keyword)) ?? DEMANDS.get(keyword);
        if (!demand || value.kind === "hole" || demand.holds(value)) return;
        const { wanted } = demand;
        const found = wanted.includes("repeats") && isItems(value) ? "" : `, but is ${kindOf(value)}`;
        const message = `\`${keyword}\` must be ${wanted}${found}.`;
        report(refusal({ message, at: value.origin }, agent, ["OpenAI", "Anthropic", "MCP"], "Gemini"));
      });
    }),
};
