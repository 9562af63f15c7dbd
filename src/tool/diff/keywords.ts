// Compares the keywords of JSON Schema that hold plain values.
import { quote } from "../../text/diagnostic.ts";
import { listed } from "../../text/wording.ts";
import type { Json } from "../json.ts";
import type { Difference } from "./change.ts";
import { canonical, isKnown, type MarkedObject } from "./known.ts";
import { diffWords } from "./words.ts";

/** A difference before it is given a place. Its message is said of the schema: "no longer takes `x`". */
export type Verdict = Omit<Difference, "path" | "before" | "after">;

/** The values differ, and undefined is an absent one. `schema` is the old one. */
type Compare = (keyword: string, before: Json | undefined, after: Json | undefined, schema: MarkedObject) => Verdict[];

const show = (value: Json | undefined): string => quote(JSON.stringify(value));

const MOST_MEMBERS_SHOWN = 8;

function showAll(members: Json[]): string {
  const hidden = members.length - MOST_MEMBERS_SHOWN;
  const shown = members.slice(0, MOST_MEMBERS_SHOWN).map(show);
  return listed(hidden > 0 ? [...shown, `${hidden} more`] : shown);
}

function describe(keyword: string, before: Json | undefined, after: Json | undefined): string {
  if (before === undefined) return `now has ${quote(keyword)} ${show(after)}`;
  if (after === undefined) return `no longer has ${quote(keyword)} ${show(before)}`;
  return `has ${quote(keyword)} ${show(after)} in place of ${show(before)}`;
}

export const narrowedIf = (isNarrower: boolean, message: string): Verdict =>
  isNarrower ? { kind: "narrowed", impact: "breaking", message } : { kind: "widened", impact: "compatible", message };

const undecided: Compare = (keyword, before, after) => [
  { kind: "keyword", impact: "unknown", message: describe(keyword, before, after) },
];

const annotation: Compare = (keyword, before, after) => [
  { kind: "annotation", impact: "compatible", message: describe(keyword, before, after) },
];

const description: Compare = (keyword, before = "", after = "", schema) => {
  if (typeof before !== "string" || typeof after !== "string") return annotation(keyword, before, after, schema);
  if (before === after) return [];
  const message = after === "" ? "has lost its description" : "has a new description";
  return [{ kind: "description", impact: "compatible", message, words: diffWords(before, after) }];
};

function typeOf(value: Json): string {
  if (value === null) return "null";
  if (Array.isArray(value)) return "array";
  return Number.isInteger(value) ? "integer" : typeof value;
}

const EVERY_TYPE = ["string", "number", "boolean", "array", "object", "null"];

const type: Compare = (keyword, before, after, schema) => {
  const [was, is] = [before, after].map((types) => [types ?? EVERY_TYPE].flat()) as [Json[], Json[]];
  const isIn = (types: Json[]) => (name: Json) =>
    types.includes(name) || (name === "integer" && types.includes("number"));
  if (was.every(isIn(is)) && is.every(isIn(was))) return [];
  if (![...was, ...is].every(isIn(EVERY_TYPE))) return undecided(keyword, before, after, schema);
  const verdict = narrowedIf(!was.every(isIn(is)), describe(keyword, before, after));
  const members = schema.enum;
  const keepsEveryMember = Array.isArray(members) && isKnown(members) && members.map(typeOf).every(isIn(is));
  return [keepsEveryMember ? { ...verdict, impact: "compatible" } : verdict];
};

function lacking(members: Json[], others: Json[]): Json[] {
  const present = new Set(others.map(canonical));
  return members.filter((member) => !present.has(canonical(member)));
}

const enumeration: Compare = (keyword, before, after, schema) => {
  if (before === undefined && Array.isArray(after)) return [narrowedIf(true, `now takes only ${showAll(after)}`)];
  if (after === undefined) return [narrowedIf(false, "is no longer limited to a list of values")];
  if (!Array.isArray(before) || !Array.isArray(after)) return undecided(keyword, before, after, schema);
  const [removed, added] = [lacking(before, after), lacking(after, before)];
  const verdicts: Verdict[] = [];
  if (removed.length > 0)
    verdicts.push({ kind: "enum-removed", impact: "breaking", message: `no longer takes ${showAll(removed)}` });
  if (added.length > 0)
    verdicts.push({ kind: "enum-added", impact: "compatible", message: `now also takes ${showAll(added)}` });
  if (verdicts.length > 0) return verdicts;
  return [{ kind: "annotation", impact: "compatible", message: "lists the same values in another way" }];
};

/** `direction` is 1 for a lower bound and -1 for an upper one. `none` is the bound that an absent keyword stands for. */
const bound =
  (direction: 1 | -1, none = -direction * Infinity): Compare =>
  (keyword, before, after, schema) => {
    const [was, is] = [before ?? none, after ?? none];
    if (typeof was !== "number" || typeof is !== "number") return undecided(keyword, before, after, schema);
    return [narrowedIf(direction * is > direction * was, describe(keyword, before, after))];
  };

/** One more demand on the value. Two of them, such as two patterns, cannot be compared. */
const demand: Compare = (keyword, before, after, schema) =>
  before === undefined || after === undefined
    ? [narrowedIf(before === undefined, describe(keyword, before, after))]
    : undecided(keyword, before, after, schema);

const constant: Compare = (keyword, before, after) => [
  narrowedIf(after !== undefined, describe(keyword, before, after)),
];

const flag: Compare = (keyword, before, after) => [narrowedIf(after === true, describe(keyword, before, after))];

const COMPARISONS: [keywords: string, compare: Compare][] = [
  ["description", description],
  ["title default example examples deprecated readOnly writeOnly $comment", annotation],
  ["type", type],
  ["enum", enumeration],
  ["const", constant],
  ["minimum exclusiveMinimum", bound(1)],
  ["minLength minItems minProperties", bound(1, 0)],
  ["maximum exclusiveMaximum maxLength maxItems maxProperties", bound(-1)],
  ["pattern format multipleOf allOf anyOf oneOf not", demand],
  ["uniqueItems", flag],
];

const BY_KEYWORD = new Map(
  COMPARISONS.flatMap(([keywords, compare]) => keywords.split(" ").map((keyword) => [keyword, compare] as const)),
);

/** A keyword that is not in the table has an unknown effect, unless it is marked as an extension. */
export const compareKeyword: Compare = (keyword, ...rest) =>
  (BY_KEYWORD.get(keyword) ?? (keyword.startsWith("x-") ? annotation : undecided))(keyword, ...rest);
