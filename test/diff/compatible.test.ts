// ajv is the judge: what is called compatible must accept every call that the old schema accepted.
import { Ajv2020 } from "ajv/dist/2020.js";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { diffParameters } from "../../src/tool/diff/schema.ts";

const NAMES = ["a", "b", "c"];
const SCALARS = [null, true, 0, 1, 2, 2.5, -3, "", "a", "ab", "abc"];
const TYPES = ["string", "integer", "number", "boolean", "array", "object", "null"];
const RUNS = 500 * Number(process.env.FUZZ_SCALE ?? 1);

const name = fc.constantFrom(...NAMES);
const count = fc.integer({ min: 0, max: 2 });
const scalar = fc.constantFrom(...SCALARS);

/** One keyword and its value. */
const { keyword, schema } = fc.letrec<any>((tie) => {
  const entry = (keywords, value) => fc.tuple(fc.constantFrom(...keywords.split(" ")), value);
  const plain = fc.oneof(
    entry("type", fc.oneof(fc.constantFrom(...TYPES), fc.subarray(TYPES, { minLength: 1 }))),
    entry("enum", fc.subarray(SCALARS, { minLength: 1 })),
    entry("const default", scalar),
    entry("minimum maximum exclusiveMinimum exclusiveMaximum minLength maxLength minItems maxItems", count),
    entry("required", fc.subarray(NAMES)),
    entry("pattern description", fc.constantFrom("^a", "b$")),
    entry("uniqueItems additionalProperties unevaluatedProperties", fc.boolean()),
  );
  const nested = fc.oneof(
    entry("properties", fc.dictionary(name, tie("schema"), { noNullPrototype: true })),
    entry("items additionalProperties not if else", tie("schema")),
    entry("anyOf allOf oneOf prefixItems", fc.array(tie("schema"), { minLength: 1, maxLength: 2 })),
  );
  return {
    keyword: fc.oneof({ maxDepth: 2 }, plain, nested),
    schema: fc.array(tie("keyword"), { maxLength: 3 }).map(Object.fromEntries),
  };
});

const parameters = fc.record(
  {
    properties: fc.dictionary(name, schema, { minKeys: 1, noNullPrototype: true }),
    required: fc.subarray(NAMES, { maxLength: 1 }),
  },
  { noNullPrototype: true },
);

function schemasIn(root) {
  const { properties = {}, items, additionalProperties, not, anyOf = [], allOf = [], oneOf = [] } = root;
  const children = [...Object.values(properties), items, additionalProperties, not, root.if, root.else];
  return [
    root,
    ...[...children, ...anyOf, ...allOf, ...oneOf].filter((each) => each instanceof Object).flatMap(schemasIn),
  ];
}

/** Sets a keyword, or takes one away, somewhere in a copy. */
function edited(before, { place, entry: [key, value], removes }) {
  const after = structuredClone(before);
  const schemas = schemasIn(after);
  const target = schemas[place % schemas.length];
  const keys = Object.keys(target);
  if (removes) delete target[keys[place % keys.length]];
  else target[key] = key === "properties" ? { ...target.properties, ...value } : value;
  return after;
}

/** The one assumption: where a schema plainly lists its properties, a call has no others. */
function offeredOnly(value, rules, isRoot = false) {
  if (!(value instanceof Object) || !(rules instanceof Object)) return value;
  if (Array.isArray(value)) return value.map((item) => offeredOnly(item, rules.items));
  const { properties = isRoot ? {} : undefined, required = [], additionalProperties } = rules;
  const isOpen = !properties || additionalProperties || ["anyOf", "allOf", "oneOf"].some((key) => key in rules);
  const entries = Object.entries(value).filter(([key]) => isOpen || key in properties || required.includes(key));
  return Object.fromEntries(
    entries.map(([key, item]) => [key, offeredOnly(item, properties?.[key] ?? additionalProperties)]),
  );
}

const { value } = fc.letrec<any>((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    { arbitrary: scalar, weight: 2 },
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(name, tie("value"), { noNullPrototype: true }),
  ),
}));
const CALLS = await fc.sample(fc.dictionary(name, value, { noNullPrototype: true }), { seed: 1, numRuns: 300 });

test("a compatible change refuses no call that was accepted", async () => {
  const ajv = new Ajv2020({ strict: false, validateSchema: false, code: { optimize: false } });
  const edit = fc.record({ place: fc.nat(), entry: keyword, removes: fc.boolean() });
  let callsJudged = 0;
  const holds = (before, edits) => {
    const after = edits.reduce(edited, before);
    if (diffParameters(before, after).some(({ impact }) => impact !== "compatible")) return;
    const [wasAccepted, isAccepted] = [ajv.compile(before), ajv.compile(after)];
    const calls = CALLS.map((call) => offeredOnly(call, before, true)).filter((call) => wasAccepted(call));
    callsJudged += calls.length;
    expect(calls.filter((call) => !isAccepted(call))).toEqual([]);
  };
  await fc.assert(fc.property(parameters, fc.array(edit, { minLength: 1, maxLength: 2 }), holds), {
    seed: 16,
    numRuns: RUNS,
  });
  expect(callsJudged).toBeGreaterThan(10 * RUNS);
});
