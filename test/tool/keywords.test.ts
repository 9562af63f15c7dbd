// ajv's copy of the 2020-12 meta-schema is the judge.
import { readdirSync, readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { agentWith } from "../../src/rules/examples.ts";
import { pythonLiteral } from "../../src/tool/edit-literal.ts";
import { KEYWORDS } from "../../src/tool/keywords.ts";
import { analyzer } from "../support/analyzer.ts";
import { checkTool } from "../support/tools.ts";

const META = "node_modules/ajv/dist/refs/json-schema-2020-12";
const META_KEYWORDS = ["schema.json", ...readdirSync(`${META}/meta`).map((name) => `meta/${name}`)].flatMap((path) =>
  Object.keys(JSON.parse(readFileSync(`${META}/${path}`, "utf8")).properties),
);

const ajv = new Ajv2020();
const asProperty = (schema) => ({ type: "object", properties: { port: schema } });
const isAboutValidity = ({ code }) => /^(?:invalid-keyword|invalid-schema|unknown-type)$/.test(code);
const findingsIn = (schema) => checkTool({ parameters: pythonLiteral(asProperty(schema)) }).filter(isAboutValidity);
const disagrees = (schema) => ajv.validateSchema(asProperty(schema)) !== (findingsIn(schema).length === 0);

const SCALARS = [null, true, false, -1, 0, 0.5, 3, "", "string", "int", "a#b", "9"];
const SAMPLES = [...SCALARS, [], {}, ["string", "null"], ["string", "string"], { type: "int" }, { minimum: 1 }];

test("the table has the meta-schema's keywords", () => {
  expect([...KEYWORDS.keys(), "const", "default"].toSorted()).toEqual(META_KEYWORDS.toSorted());
});

test("each keyword takes the values that the meta-schema takes", () => {
  const values = SAMPLES.flatMap((value) => [value, [value], { a: value }]);
  const schemas = META_KEYWORDS.flatMap((keyword) => values.map((value) => ({ [keyword]: value })));
  expect(schemas.filter(disagrees)).toEqual([]);
});

/** Most keywords get a value that ajv accepts, so that a schema is not nearly always wrong at its top level. */
const { schema: schemas } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(...SAMPLES),
    tie("schema"),
    fc.array(tie("schema"), { maxLength: 2 }),
    fc.record({ a: tie("schema") }),
  ),
  schema: fc
    .array(fc.tuple(fc.constantFrom(...META_KEYWORDS, "own"), tie("value"), fc.nat(5)), { maxLength: 3 })
    .map((entries) => {
      const hasRightKind = ([keyword, value]) => ajv.validateSchema({ allOf: [{ [keyword]: emptied(value) }] });
      return Object.fromEntries(entries.filter((entry) => entry[2] === 0 || hasRightKind(entry)));
    }),
}));

function emptied(value) {
  if (Array.isArray(value)) return value.map(emptied);
  return typeof value === "object" && value !== null ? {} : value;
}

const generated = await fc.sample(schemas, { numRuns: 2000, seed: 15 });

test("a nested schema has a finding exactly if ajv refuses it", () => {
  const refused = generated.filter((schema) => !ajv.validateSchema(asProperty(schema)));
  expect(refused.length).toBeGreaterThan(300);
  expect(refused.length).toBeLessThan(1500);
  expect(generated.filter(disagrees)).toEqual([]);
});

test("in an agent, what ajv refuses is reported too, and no place twice", () => {
  for (const schema of generated.slice(0, 1000)) {
    const source = agentWith({ parameters: pythonLiteral(asProperty(schema)) });
    const findings = analyzer.check(source).diagnostics.filter(isAboutValidity);
    const places = findings.map(({ range }) => range.start.offset);
    expect(places, source).toEqual([...new Set(places)]);
    // The loader also refuses some valid schemas, such as `"items": True`.
    const counted = ajv.validateSchema(asProperty(schema))
      ? findings.filter(({ code }) => code !== "invalid-schema")
      : findings;
    expect(counted.length === 0, source).toBe(ajv.validateSchema(asProperty(schema)));
  }
});
