import type { FileModel } from "../../agent/model.ts";
import { quote } from "../../text/diagnostic.ts";
import { isItems, isText, type JsonNode, type Member } from "../../tool/json-node.ts";
import { COMBINATORS } from "../../tool/schema.ts";
import { agentWith } from "../examples.ts";
import { forEachSchema, kindOf, makeList } from "../helpers.ts";
import type { Finding, Rule } from "../rule.ts";
import { removeStrayComma } from "./stray-comma.ts";

type Test = (json: JsonNode) => boolean;

const isDict: Test = ({ kind }) => kind === "dict";
const listOf =
  (test: Test, least: number): Test =>
  (json) =>
    json.kind === "list" &&
    json.items.length >= least &&
    json.items.every((item) => item.kind === "unknown" || test(item));
const isTypeList = listOf(isText, 1);
const isBool: Test = (json) => json.kind === "scalar" && typeof json.value === "boolean";

/** What the brainstem's loader demands of each keyword. */
const DEMANDS = new Map<string, { wanted: string; holds: Test }>([
  ["type", { wanted: "a string or a non-empty list of strings", holds: (json) => isText(json) || isTypeList(json) }],
  ["description", { wanted: "a string", holds: isText }],
  ["required", { wanted: "a list of strings", holds: listOf(isText, 0) }],
  ...["properties", "items", "not"].map((keyword) => [keyword, { wanted: "a dict", holds: isDict }] as const),
  ["additionalProperties", { wanted: "`True`, `False` or a dict", holds: (json) => isBool(json) || isDict(json) }],
  ...COMBINATORS.map(
    (keyword) => [keyword, { wanted: "a non-empty list of dicts", holds: listOf(isDict, 1) }] as const,
  ),
]);

function faultOfKeyword(file: FileModel, keyword: string, value: JsonNode): Finding | undefined {
  const demand = DEMANDS.get(keyword);
  if (!demand || value.kind === "unknown" || demand.holds(value)) return undefined;
  if (keyword === "description" && removeStrayComma(file, value)) return undefined;
  const { wanted, holds } = demand;
  const at = value.origin;
  if (keyword === "required" && isBool(value)) {
    return {
      message: "`required` is not a flag on a property. List the property's name in its parent's `required`.",
      at,
    };
  }
  const wouldHold = isItems(value) && holds({ ...value, kind: "list" });
  const found = value.kind === "list" && wanted.includes("list") ? "" : `, but is ${kindOf(value)}`;
  return {
    message: `\`${keyword}\` must be ${wanted}${found}.`,
    at,
    fix: wouldHold ? makeList(value) : undefined,
  };
}

function faultOfProperty(name: string, { keyAt, isTextKey, value }: Member): Finding | undefined {
  if (!isTextKey) return { message: "A property's name must be a string.", at: keyAt };
  if (value.kind === "dict" || value.kind === "unknown") return undefined;
  const advice = DEMANDS.has(name) ? `If this is the keyword, move it out of \`properties\`` : 'Write `{"type": ...}`';
  return {
    message: `The property ${quote(name)} must be a dict, but is ${kindOf(value)}. ${advice}.`,
    at: value.origin,
  };
}

export const invalidSchema: Rule = {
  code: "invalid-schema",
  severity: "error",
  summary: "A keyword of the schema holds the wrong kind of value.",
  details: `At every level of \`parameters\`, the brainstem requires that \`type\` is a string or a non-empty list of
strings; \`description\` is a string; \`required\` is a list (not a tuple) of strings; \`properties\` maps strings
to dicts; \`items\` and \`not\` are dicts; \`allOf\`, \`anyOf\` and \`oneOf\` are non-empty lists of dicts; and
\`additionalProperties\` is a bool or a dict.`,
  example: { source: agentWith({ properties: '"port": {"type": "string", "required": True}' }) },
  check: ({ file, report }) =>
    forEachSchema(file, ({ dict, isRoot, isLoaded }, tool) => {
      if (!isLoaded) return;
      const note = (fault: Finding | undefined): void => fault && report({ ...fault, stops: [tool] });
      dict.members.forEach(({ value }, keyword) => {
        if (keyword === "properties" && value.kind === "dict")
          value.members.forEach((property, name) => note(faultOfProperty(name, property)));
        else if (!isRoot || keyword !== "type") note(faultOfKeyword(file, keyword, value));
      });
    }),
};
