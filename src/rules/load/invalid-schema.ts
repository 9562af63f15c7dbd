import type { FileModel } from "../../agent/model.ts";
import { quote } from "../../text/diagnostic.ts";
import { isItems, isText, type JsonNode, type Member } from "../../tool/json-node.ts";
import { isBool, KEYWORDS } from "../../tool/keywords.ts";
import { COMBINATORS, type Schema } from "../../tool/schema.ts";
import { agentWith } from "../examples.ts";
import { makeList } from "../fixes/make-list.ts";
import { isOnlyDeclared } from "../fixes/safety.ts";
import { kindOf, mismatch } from "../helpers.ts";
import type { Finding, Rule } from "../rule.ts";
import { hasStrayComma } from "./stray-comma.ts";

type Test = (json: JsonNode) => boolean;

const isDict: Test = ({ kind }) => kind === "dict";
const listOf =
  (test: Test, least: number): Test =>
  (json) =>
    json.kind === "list" &&
    json.items.length >= least &&
    json.items.every((item) => item.kind === "unknown" || test(item));
const isTypeList = listOf(isText, 1);

/** What the brainstem's loader accepts. Unlike JSON Schema, it takes no tuple for a list and no bool for a schema. */
const LOADER_TESTS = new Map<string, Test>([
  ["type", (json) => isText(json) || isTypeList(json)],
  ["description", isText],
  ["required", listOf(isText, 0)],
  ...["properties", "items", "not"].map((keyword) => [keyword, isDict] as const),
  ["additionalProperties", (json) => isBool(json) || isDict(json)],
  ...COMBINATORS.map((keyword) => [keyword, listOf(isDict, 1)] as const),
]);

const isRefused = (keyword: string, value: JsonNode): boolean =>
  value.kind !== "unknown" && LOADER_TESTS.get(keyword)?.(value) === false;

/** Whether this rule has said all that is wrong with the keyword. */
export const isReportedForLoader = ({ isLoaded }: Schema, keyword: string, value: JsonNode): boolean =>
  isLoaded && (keyword === "properties" || isRefused(keyword, value));

export const REQUIRED_AS_FLAG =
  "`required` is not a flag on a property. List the property's name in its parent's `required`.";

function checkKeyword({ module }: FileModel, keyword: string, value: JsonNode): Finding | undefined {
  if (!isRefused(keyword, value) || (keyword === "description" && hasStrayComma(value))) return undefined;
  const at = value.origin;
  if (keyword === "required" && isBool(value)) return { message: REQUIRED_AS_FLAG, at };
  const wouldHold = isItems(value) && !isRefused(keyword, { ...value, kind: "list" });
  return {
    message: mismatch(quote(keyword), KEYWORDS.get(keyword)!.wanted, value),
    at,
    fix: wouldHold ? makeList(value, isOnlyDeclared(module, value)) : undefined,
  };
}

function checkProperty(name: string, { keyAt, isTextKey, value }: Member): Finding | undefined {
  if (!isTextKey) return { message: "A property's name must be a string.", at: keyAt };
  if (value.kind === "dict" || value.kind === "unknown") return undefined;
  const advice = LOADER_TESTS.has(name)
    ? `If this is the keyword, move it out of \`properties\``
    : 'Write `{"type": ...}`';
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
  check({ file, report }) {
    for (const { declared, tool } of file.agents) {
      const note = (finding: Finding | undefined): void => finding && report({ ...finding, stops: [tool] });
      for (const { dict, isRoot } of declared.schemas.filter(({ isLoaded }) => isLoaded)) {
        dict.members.forEach(({ value }, keyword) => {
          if (keyword === "properties" && value.kind === "dict")
            value.members.forEach((property, name) => note(checkProperty(name, property)));
          else if (!isRoot || keyword !== "type") note(checkKeyword(file, keyword, value));
        });
      }
    }
  },
};
