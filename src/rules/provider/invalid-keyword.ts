import { isItems, isText, type JsonNode } from "../../tool/json-node.ts";
import { textsIn } from "../../tool/schema.ts";
import { agentWith } from "../examples.ts";
import { forEachSchema, kindOf } from "../helpers.ts";
import type { Rule } from "../rule.ts";
import { refusal } from "./refusal.ts";

interface Demand {
  wanted: string;
  holds: (json: JsonNode) => boolean;
}

const scalarIn = (json: JsonNode): unknown => (json.kind === "scalar" ? json.value : undefined);
const each = (keywords: string, wanted: string, holds: Demand["holds"]): [string, Demand][] =>
  keywords.split(" ").map((keyword) => [keyword, { wanted, holds }]);

function isWithoutRepeats(json: JsonNode): boolean {
  if (!isItems(json)) return true;
  const texts = textsIn(json).map(({ value }) => value);
  return new Set(texts).size === texts.length;
}

/** What JSON Schema demands beyond what the brainstem checks. */
const DEMANDS = new Map<string, Demand>([
  ...each("enum examples prefixItems", "a list", isItems),
  ...each(
    "minimum maximum exclusiveMinimum exclusiveMaximum multipleOf",
    "a number",
    (json) => typeof scalarIn(json) === "number",
  ),
  ...each(
    "minLength maxLength minItems maxItems minProperties maxProperties",
    "a whole number from 0 up",
    (json) => Number.isInteger(scalarIn(json)) && Number(scalarIn(json)) >= 0,
  ),
  ...each("pattern format title $ref", "a string", isText),
  ...each(
    "uniqueItems deprecated readOnly writeOnly",
    "`True` or `False`",
    (json) => typeof scalarIn(json) === "boolean",
  ),
  ...each("$defs patternProperties", "a dict", ({ kind }) => kind === "dict"),
  ...each("required type", "free of repeats", isWithoutRepeats),
]);

/** In the schemas that the brainstem's loader passes over. */
const UNLOADED_DEMANDS = new Map<string, Demand>([
  ...each("required", "a list without repeats", (json) => isItems(json) && isWithoutRepeats(json)),
  ...each("description", "a string", isText),
  ...each("properties items", "a dict", ({ kind }) => kind === "dict"),
]);

export const invalidKeyword: Rule = {
  code: "invalid-keyword",
  severity: "warning",
  summary: "A keyword loads, but is not valid JSON Schema.",
  details: "For instance, `enum` must be a list, `minimum` a number, and `required` must name each property once.",
  example: { source: agentWith({ properties: '"days": {"type": "integer", "minimum": "1"}' }) },
  check: ({ file, report }) =>
    forEachSchema(file, ({ dict, isLoaded }, tool) => {
      dict.members.forEach(({ value }, keyword) => {
        const demand = (isLoaded ? undefined : UNLOADED_DEMANDS.get(keyword)) ?? DEMANDS.get(keyword);
        if (!demand || value.kind === "unknown" || demand.holds(value)) return;
        const { wanted } = demand;
        const found = wanted.includes("repeats") && isItems(value) ? "" : `, but is ${kindOf(value)}`;
        const message = `\`${keyword}\` must be ${wanted}${found}.`;
        report(refusal({ message, at: value.origin }, tool, ["OpenAI", "Anthropic", "MCP"], "Gemini"));
      });
    }),
};
