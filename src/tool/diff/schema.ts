// Compares two JSON Schemas, keyword by keyword. Unknown parts are passed over, and the caller reports them.
import { quote } from "../../text/diagnostic.ts";
import type { JsonPath } from "../json.ts";
import type { Difference } from "./change.ts";
import { compareKeyword, narrowedIf, type Verdict } from "./keywords.ts";
import { canonical, isKnown, isObject, isSame, keysOfBoth, memberAt, type Marked, type MarkedObject } from "./known.ts";

interface Place {
  path: JsonPath;
  /** As people would write it, such as `stops[].port`. Empty for the tool itself. */
  parameter: string;
  /** Other schemas describe the same value, so this one may not list all of its properties. */
  isShared?: boolean;
}

type Side = Marked | undefined;

/** Under these, a schema that takes more can make the whole take less. */
const INVERTING = ["not", "oneOf", "if"];
const BRANCHING = ["allOf", "anyOf", "then", "else", ...INVERTING];
/** With these, a schema's own `properties` are not the only ones that it offers. */
const SHARING = [...BRANCHING, "$ref", "patternProperties", "dependentSchemas", "dependentRequired"];

const INCOMPARABLE: Verdict = {
  kind: "keyword",
  impact: "unknown",
  message: "has changed in a way that cannot be compared",
};

const inside = (place: Place, ...steps: JsonPath): Place => ({ ...place, path: [...place.path, ...steps] });

/** The place of a property or of the items, which is another value than that of `place`. */
const below = ({ path }: Place, parameter: string, ...steps: JsonPath): Place => ({
  path: [...path, ...steps],
  parameter,
});

const nameIn = ({ parameter }: Place, name: string): string => (parameter ? `${parameter}.${name}` : name);

export function placed(verdict: Verdict, { path, parameter }: Place, before?: Side, after?: Side): Difference {
  return {
    ...verdict,
    path,
    message: `${parameter ? quote(parameter) : "The tool"} ${verdict.message}.`,
    ...(before !== undefined && isKnown(before) && { before }),
    ...(after !== undefined && isKnown(after) && { after }),
  };
}

/** Keeps what only the model's reading is affected by, and makes every other impact unknown. */
const inDoubt = (difference: Difference): Difference =>
  difference.kind === "description" || difference.kind === "annotation"
    ? difference
    : { ...difference, impact: "unknown" };

export function diffParameters(before: Side, after: Side): Difference[] {
  if (isSame(before, after)) return [];
  const root: Place = { path: ["parameters"], parameter: "" };
  const differences = diffSchemas(before, after, root);
  if (![before, after].some(actsAtDistance)) return differences;
  const doubted = differences.map((each) => (each.impact === "compatible" ? inDoubt(each) : each));
  // Here even `"additionalProperties": true` differs from its absence, though no difference is listed for it.
  return doubted.every(({ impact }) => impact === "compatible") ? [...doubted, placed(INCOMPARABLE, root)] : doubted;
}

/** Whether a part of the schema may have the opposite effect in another place. */
function actsAtDistance(schema: Side): boolean {
  const text = canonical(schema);
  const has = (keyword: string): boolean => text.includes(`"${keyword}":`);
  return has("unevaluatedProperties") || has("unevaluatedItems") || (has("$ref") && INVERTING.some(has));
}

function diffSchemas(before: Side, after: Side, place: Place): Difference[] {
  const [was, is] = [before, after].map((schema) => (schema === undefined || schema === true ? {} : schema));
  if (isObject(was) && isObject(is)) {
    const keywords = keysOfBoth(was, is).filter((keyword) => !isSame(memberAt(was, keyword), memberAt(is, keyword)));
    const ofProperties = hasPropertyLists(was) && hasPropertyLists(is) ? diffProperties(was, is, place) : undefined;
    const others = keywords.filter((keyword) => !ofProperties || (keyword !== "properties" && keyword !== "required"));
    return [...(ofProperties ?? []), ...others.flatMap((keyword) => diffKeyword(keyword, was, is, place))];
  }
  if (!isKnown(was) || !isKnown(is) || isSame(was, is)) return [];
  const verdict: Verdict =
    was === false || is === false
      ? narrowedIf(is === false, is === false ? "is no longer allowed" : "is now allowed")
      : INCOMPARABLE;
  return [placed(verdict, place, before, after)];
}

function diffKeyword(keyword: string, was: MarkedObject, is: MarkedObject, place: Place): Difference[] {
  const [before, after] = [memberAt(was, keyword), memberAt(is, keyword)];
  const here = inside(place, keyword);
  if (keyword === "items") return diffSchemas(before, after, below(here, `${place.parameter}[]`));
  if (keyword === "additionalProperties") return diffSchemas(before, after, below(here, nameIn(place, "*")));
  if (BRANCHING.includes(keyword) && before !== undefined && after !== undefined) {
    const differences = diffBranches(keyword, before, after, { ...here, isShared: true });
    if (differences) return INVERTING.includes(keyword) ? differences.map(inDoubt) : differences;
  }
  if (keyword === "$defs" || keyword === "definitions") {
    const [old = {}, current = {}] = [before, after];
    if (isObject(old) && isObject(current)) return diffDefinitions(old, current, here);
  }
  if (!isKnown(before) || !isKnown(after)) return [];
  return compareKeyword(keyword, before, after, was).map((verdict) => placed(verdict, here, before, after));
}

/** Undefined if the branches of the two cannot be paired. */
function diffBranches(keyword: string, before: Marked, after: Marked, place: Place): Difference[] | undefined {
  if (!Array.isArray(before) || !Array.isArray(after)) return diffSchemas(before, after, place);
  const [old, current] = [new Set(before.map(canonical)), new Set(after.map(canonical))];
  const hasLost = [...old].some((branch) => !current.has(branch));
  const hasGained = [...current].some((branch) => !old.has(branch));
  if (hasLost && hasGained) {
    if (before.length !== after.length) return undefined;
    return before.flatMap((branch, index) => diffSchemas(branch, after[index], inside(place, index)));
  }
  if (!hasLost && !hasGained) return before.length === after.length ? [] : undefined;
  const message = `has ${hasLost ? "fewer" : "more"} schemas in ${quote(keyword)}`;
  return [placed(narrowedIf(keyword === "allOf" ? hasGained : hasLost, message), place, before, after)];
}

function diffDefinitions(before: MarkedObject, after: MarkedObject, place: Place): Difference[] {
  return keysOfBoth(before, after).flatMap((name) => {
    const [was, is] = [memberAt(before, name), memberAt(after, name)];
    const here = below(place, `#${name}`, name);
    if (was === undefined)
      return [placed({ kind: "annotation", impact: "compatible", message: "is new" }, here, was, is)];
    if (is === undefined) return [placed({ kind: "keyword", impact: "unknown", message: "is gone" }, here, was)];
    return diffSchemas(was, is, here);
  });
}

/** Unknown names in `required` are left to the caller, like every unknown part. */
const hasPropertyLists = ({ properties = {}, required = [] }: MarkedObject): boolean =>
  isObject(properties) && (Array.isArray(required) || !isKnown(required));

/** Undefined if the list is not known in full. */
function requiredBy({ required = [] }: MarkedObject): Set<string> | undefined {
  return Array.isArray(required) && isKnown(required) ? new Set(required.map(String)) : undefined;
}

function diffProperties(was: MarkedObject, is: MarkedObject, place: Place): Difference[] {
  const [before, after] = [was.properties ?? {}, is.properties ?? {}] as [MarkedObject, MarkedObject];
  const [wasRequired, isRequired] = [requiredBy(was), requiredBy(is)];
  const names = new Set([...keysOfBoth(before, after), ...(wasRequired ?? []), ...(isRequired ?? [])]);
  return [...names].flatMap((name) => {
    const [old, current] = [memberAt(before, name), memberAt(after, name)];
    const here = below(place, nameIn(place, name), "properties", name);
    const say = (kind: Verdict["kind"], impact: Verdict["impact"], message: string): Difference =>
      placed({ kind, impact, message }, here, old, current);
    const [needed, needs] = [wasRequired?.has(name), isRequired?.has(name)];

    if (old !== undefined && current === undefined) return [say("parameter-removed", "breaking", "is removed")];
    if (old === undefined && current !== undefined && !needed) {
      if (needs) return [say("parameter-added", "breaking", "is new, and required")];
      const impact = needs === undefined ? "unknown" : impactOfNewProperty(was, current, place);
      const message = impact === "compatible" ? "is new, and optional" : "is new, and may limit what was free before";
      return [say("parameter-added", impact, message)];
    }
    const differences = diffSchemas(old, current, here);
    if (needed === false && needs) return [say("parameter-required", "breaking", "is now required"), ...differences];
    if (needed && needs === false) return [say("parameter-optional", "compatible", "is now optional"), ...differences];
    return differences;
  });
}

/** A call is taken to use only the properties that it was offered, so a new one matters only if any name was. */
function impactOfNewProperty(was: MarkedObject, property: Marked, place: Place): Verdict["impact"] {
  if (place.isShared || SHARING.some((keyword) => Object.hasOwn(was, keyword))) return "unknown";
  const isFreeForm = place.parameter !== "" && was.properties === undefined;
  const others = was.additionalProperties ?? isFreeForm;
  if (others === false) return "compatible";
  const impacts = diffSchemas(others, property, below(place, "*")).map(({ impact }) => impact);
  return impacts.includes("breaking") ? "breaking" : impacts.includes("unknown") ? "unknown" : "compatible";
}
