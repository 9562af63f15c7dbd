import * as fc from "fast-check";
import { expect, test } from "vitest";
import { agentWith } from "../../src/rules/examples.ts";
import { applyEdits, fixAll } from "../../src/text/edits.ts";
import { analyzer } from "../support/analyzer.ts";
import { startCPython } from "../support/cpython.ts";

const cpython = await startCPython();
const fixesOf = (source) => analyzer.check(source).diagnostics.flatMap(({ fix }) => fix ?? []);
const withParameters = (text) =>
  agentWith({
    parameters: `{"type": "object", "properties": {"port": {${text[0]}}, "days": {}}, "required": ${text[1]}}`,
  });

test.each([
  [['"default": true', "[]"], ['"default": True', "[]"], true],
  [["'type': 'int'", "[]"], ["'type': 'integer'", "[]"], true],
  [['"description": ("Port.",)', "[]"], ['"description": ("Port.")', "[]"], true],
  [["", '["port" "days"]'], ["", '["port", "days"]'], true],
  [["", '("port",)'], ["", '["port",]'], true],
  [['"enum": {"a", "b"}', "[]"], ['"enum": ["a", "b"]', "[]"], true],
  [["", '["prot"]'], ["", '["port"]'], false],
  [['"enum": ["a" "b"]', "[]"], ['"enum": ["a", "b"]', "[]"], false],
  [['"type": "array"', "[]"], ['"type": "array", "items": {"type": "string"}', "[]"], false],
])("%j becomes %j, and safe is %s", (before, after, safe) => {
  const [fix, ...others] = fixesOf(withParameters(before));
  expect([applyEdits(withParameters(before), fix.edits), fix.safe, others]).toEqual([withParameters(after), safe, []]);
});

test("a fix inside a constant is not safe, since other code may use it", () => {
  expect(fixesOf(`KIND = "int"\n${withParameters(['"type": KIND', "[]"])}`).map(({ safe }) => safe)).toEqual([false]);
});

const KEYWORDS = [
  ...['"int"', "'str'", '("bool")', '"""list"""', '"array"', '["int", "null"]', "int", '("string",)'].map(
    (type) => `"type": ${type}`,
  ),
  ...['{"a", "b"}', '("a" "b", "c")', '["a"  # why\n"b"]', '{("a"), ("b")}', "[true, null]"].map(
    (members) => `"enum": ${members}`,
  ),
  ...['("x",)', '("x" "y"\n,)', '(("x"),)'].map((text) => `"description": ${text}`),
  '"default": false',
  '"default": (null)',
];

const faultyAgents = fc
  .tuple(
    fc.array(fc.constantFrom(...KEYWORDS), { maxLength: 4 }),
    fc.constantFrom("", ",", " # end\n"),
    fc.constantFrom('("port",)', '{"port"}', '["prot" "days"]', '["port" "days"]', '(("port"), ("days"))', "()"),
  )
  .map(([keywords, end, required]) =>
    withParameters([keywords.join(", ") + (keywords.length > 0 ? end : ""), required]),
  );

test("no fix breaks the syntax, and the safe ones converge", async () => {
  const results = (await fc.sample(faultyAgents, { numRuns: 400, seed: 11 })).flatMap((source) => {
    const { text } = fixAll(source, (each) => analyzer.check(each).diagnostics);
    expect(fixesOf(text).filter(({ safe }) => safe)).toEqual([]);
    return [text, ...fixesOf(source).map(({ edits }) => applyEdits(source, edits))];
  });
  const verdicts = cpython.errorLines(results);
  expect(results.length).toBeGreaterThan(1000);
  expect(results.filter((_, index) => verdicts[index])).toEqual([]);
});
