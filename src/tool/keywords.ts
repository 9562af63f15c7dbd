// The keywords of JSON Schema 2020-12, and what each must hold. The tests keep this equal to the meta-schema.
import { isItems, isText, type JsonNode } from "./json-node.ts";

export interface Demand {
  /** Follows "must be". */
  wanted: string;
  /** Judges the value itself, and not what is in it. */
  holds: (json: JsonNode) => boolean;
  /** What each item must be, if the value is a list. */
  items?: Demand;
  /** What each member must be, if the value is a dict. */
  members?: Demand;
  forbidsRepeats?: boolean;
}

const isDict = ({ kind }: JsonNode): boolean => kind === "dict";
export const isBool = (json: JsonNode): boolean => json.kind === "scalar" && typeof json.value === "boolean";
const isFilledList = (json: JsonNode): boolean => isItems(json) && json.items.length > 0;

const number = (wanted: string, test: (value: number) => boolean): Demand => ({
  wanted,
  holds: (json) => json.kind === "scalar" && typeof json.value === "number" && test(json.value),
});
const text = (wanted: string, pattern: RegExp): Demand => ({
  wanted,
  holds: (json) => isText(json) && pattern.test(json.value),
});
const dictOf = (members: Demand): Demand => ({ wanted: "a dict", holds: isDict, members });

/** `True` allows every value and `False` none, but nearly everyone means a dict. */
export const SCHEMA: Demand = { wanted: "a dict", holds: (json) => isDict(json) || isBool(json) };

const STRING: Demand = { wanted: "a string", holds: isText };
const BOOL: Demand = { wanted: "`True` or `False`", holds: isBool };
const NAMES: Demand = { wanted: "a list of strings", holds: isItems, items: STRING, forbidsRepeats: true };
const TYPES: Demand = {
  ...NAMES,
  wanted: "a string or a non-empty list of strings",
  holds: (json) => isText(json) || isFilledList(json),
};
const SCHEMA_OR_NAMES: Demand = {
  ...NAMES,
  wanted: "a dict or a list of strings",
  holds: (json) => SCHEMA.holds(json) || isItems(json),
};

const TABLE: [keywords: string, Demand][] = [
  ["items contains not if then else propertyNames contentSchema unevaluatedItems", SCHEMA],
  ["additionalProperties unevaluatedProperties", { ...SCHEMA, wanted: "`True`, `False` or a dict" }],
  ["allOf anyOf oneOf prefixItems", { wanted: "a non-empty list of dicts", holds: isFilledList, items: SCHEMA }],
  ["properties patternProperties dependentSchemas $defs definitions", dictOf(SCHEMA)],
  ["dependencies", dictOf(SCHEMA_OR_NAMES)],
  ["dependentRequired", dictOf(NAMES)],
  ["required", NAMES],
  ["type", TYPES],
  ["enum examples", { wanted: "a list", holds: isItems }],
  ["minimum maximum exclusiveMinimum exclusiveMaximum", number("a number", () => true)],
  ["multipleOf", number("a number above 0", (value) => value > 0)],
  [
    "minLength maxLength minItems maxItems minContains maxContains minProperties maxProperties",
    number("a whole number from 0 up", (value) => Number.isInteger(value) && value >= 0),
  ],
  ["title description pattern format contentEncoding contentMediaType", STRING],
  ["$comment $schema $ref $dynamicRef $recursiveRef", STRING],
  ["$id", text("an address with nothing after its `#`", /^[^#]*#?$/)],
  ["$anchor $dynamicAnchor $recursiveAnchor", text("a name such as `port`", /^[A-Za-z_][\w.-]*$/)],
  ["$vocabulary", dictOf(BOOL)],
  ["uniqueItems deprecated readOnly writeOnly", BOOL],
];

/** `const`, `default` and any keyword of the author's own may hold anything. */
export const KEYWORDS: ReadonlyMap<string, Demand> = new Map(
  TABLE.flatMap(([keywords, demand]) => keywords.split(" ").map((keyword) => [keyword, demand] as const)),
);

/** Whether a dict at a place with this demand is a schema. */
const takesSchema = (demand: Demand | undefined): boolean =>
  demand?.holds === SCHEMA.holds || demand === SCHEMA_OR_NAMES;

/** The keywords that hold schemas, and whether they hold them by name. */
export const NESTING: ReadonlyMap<string, { isMap: boolean }> = new Map(
  [...KEYWORDS]
    .filter(([, demand]) => takesSchema(demand.members ?? demand.items ?? demand))
    .map(([keyword, { members }]) => [keyword, { isMap: members !== undefined }]),
);
