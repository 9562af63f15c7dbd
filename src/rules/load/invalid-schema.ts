import { isItems, isText, type Datum, type Mapping } from "../../agent/datum.ts";
import type { FileModel } from "../../agent/model.ts";
import { COMBINATORS } from "../../agent/schema.ts";
import { quote } from "../../text/diagnostic.ts";
import { agentWith } from "../examples.ts";
import { forEachSchema, kindOf, makeList } from "../helpers.ts";
import type { Complaint, Rule } from "../rule.ts";
import { removeStrayComma } from "./stray-comma.ts";

type Test = (datum: Datum) => boolean;

const isDict: Test = ({ kind }) => kind === "dict";
const orUnknown =
  (test: Test): Test =>
  (datum) =>
    datum.kind === "hole" || test(datum);
const listOf =
  (test: Test, least: number): Test =>
  (datum) =>
    datum.kind === "list" && datum.items.length >= least && datum.items.every(orUnknown(test));
const isBool: Test = (datum) => datum.kind === "scalar" && typeof datum.value === "boolean";

/** What the brainstem's loader demands of each keyword. */
const DEMANDS = new Map<string, [wanted: string, holds: Test]>([
  ["type", ["a string or a non-empty list of strings", (datum) => isText(datum) || listOf(isText, 1)(datum)]],
  ["description", ["a string", isText]],
  ["required", ["a list of strings", listOf(isText, 0)]],
  ["properties", ["a dict", isDict]],
  ["items", ["a dict", isDict]],
  ["not", ["a dict", isDict]],
  ["additionalProperties", ["`True`, `False` or a dict", (datum) => isBool(datum) || isDict(datum)]],
  ...COMBINATORS.map((keyword): [string, [string, Test]] => [
    keyword,
    ["a non-empty list of dicts", listOf(isDict, 1)],
  ]),
]);

function faultOfKeyword(file: FileModel, keyword: string, value: Datum): Complaint | undefined {
  const [wanted, holds] = DEMANDS.get(keyword) ?? [];
  if (!holds || orUnknown(holds)(value) || (keyword === "description" && removeStrayComma(file, value)))
    return undefined;
  const at = value.origin;
  if (keyword === "required" && isBool(value)) {
    return {
      message: "`required` is not a flag on a property. List the property's name in its parent's `required`.",
      at,
    };
  }
  const wouldHold = isItems(value) && holds({ ...value, kind: "list" });
  const found = value.kind === "list" && wanted!.includes("list") ? "" : `, but is ${kindOf(value)}`;
  return {
    message: `\`${keyword}\` must be ${wanted}${found}.`,
    at,
    fix: wouldHold ? makeList(file, value) : undefined,
  };
}

function faultsOfProperties({ members }: Mapping): Complaint[] {
  return [...members].flatMap(([name, { keyAt, isTextKey, value }]) => {
    if (!isTextKey) return [{ message: "A property's name must be a string.", at: keyAt }];
    if (orUnknown(isDict)(value)) return [];
    const advice = DEMANDS.has(name)
      ? `If this is the keyword, move it out of \`properties\``
      : 'Write `{"type": ...}`';
    return [
      { message: `The property ${quote(name)} must be a dict, but is ${kindOf(value)}. ${advice}.`, at: value.origin },
    ];
  });
}

export const invalidSchema: Rule = {
  code: "invalid-schema",
  group: "load",
  severity: "error",
  summary: "A keyword of the schema holds the wrong kind of value.",
  details: `At every level of \`parameters\`, the brainstem requires that \`type\` is a string or a non-empty list of
strings; \`description\` is a string; \`required\` is a list (not a tuple) of strings; \`properties\` maps strings
to dicts; \`items\` and \`not\` are dicts; \`allOf\`, \`anyOf\` and \`oneOf\` are non-empty lists of dicts; and
\`additionalProperties\` is a bool or a dict.`,
  example: { source: agentWith({ properties: '"port": {"type": "string", "required": True}' }) },
  check: ({ file, report }) =>
    forEachSchema(file, ({ dict, isRoot, isLoaded }, agent) => {
      for (const [keyword, { value }] of isLoaded ? dict.members : []) {
        if (isRoot && keyword === "type") continue;
        const isProperties = keyword === "properties" && value.kind === "dict";
        for (const fault of isProperties ? faultsOfProperties(value) : [faultOfKeyword(file, keyword, value)]) {
          if (fault) report({ ...fault, stops: [agent] });
        }
      }
    }),
};
