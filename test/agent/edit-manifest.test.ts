import * as fc from "fast-check";
import { loadPyodide } from "pyodide";
import { expect, test } from "vitest";
import { editManifest } from "../../src/agent/edit-manifest.ts";
import { analyze } from "../../src/analysis.ts";
import { AgentMetaError, applyEdits } from "../../src/index.ts";
import { loadGrammar } from "../../src/syntax/grammar/load.ts";
import { analyzer, textAt } from "../support/analyzer.ts";

const grammar = await loadGrammar();
const editsOf = (...request) => editManifest((text) => analyze(grammar, text, { isCheck: false }), ...request);
const edited = (source, path, value) => applyEdits(source, editsOf(source, path, value));
const withManifest = (text) => `BASE = {"version": "1"}\nTAGS = ["a"]\n__manifest__ = ${text}\n`;

test.each([
  ["{'version': '1'}  # why", "version", "2", "{'version': '2'}  # why"],
  ['{"version": ("1"\n  ".0")}', ["version"], "1.0", '{"version": ("1"\n  ".0")}'],
  ['{"version": input()}', "version", "2", '{"version": "2"}'],
  ['{"tags": TAGS}', "tags", ["b"], '{"tags": ["b"]}'],
  ['{"tags": ["a", "b"]}', ["tags", 0], "c", '{"tags": ["c", "b"]}'],
  ['{"tags": [*TAGS]}', ["tags", 1], "b", '{"tags": [*TAGS, "b"]}'],
  ["{}", ["links", "docs", 0], null, '{"links": {"docs": [None]}}'],
  ["{**BASE}", "version", "2", '{**BASE, "version": "2"}'],
  ['dict(version="1")', "author", "Acme", 'dict(version="1", author="Acme")'],
  ["{}", "__proto__", 1, '{"__proto__": 1}'],
  ["BASE", [], { a: true }, '{"a": True}'],
])("in %j, setting %j to %j gives %j", (before, path, value, after) => {
  expect(edited(withManifest(before), path, value)).toBe(withManifest(after));
});

function thrownBy(action) {
  try {
    return void action();
  } catch (error) {
    return error;
  }
}

test.each([
  ["x = 1\n", "version", "no `__manifest__`", ""],
  ['__manifest__ = {"a": 1 "b": 2}', "a", "comma is missing", "1"],
  [withManifest("input()"), "version", "cannot be known", "input()"],
  [withManifest("BASE"), "version", "not written out here", "BASE"],
  [withManifest('{"tags": TAGS}'), ["tags", 0], "not written out here", "TAGS"],
  [withManifest('{"tags": [*TAGS]}'), ["tags", 0], "not written out here", "[*TAGS]"],
  [withManifest('{"tags": []}'), ["tags", 1], "gets the index 0", "[]"],
  [withManifest('{"tags": []}'), ["tags", "a"], "not a dict", "[]"],
  [withManifest('{"tags": "a"}'), ["tags", 0], "not a list", '"a"'],
  [withManifest("{}"), ["tags", 1], "starts at 0", "{}"],
  [withManifest('{"a": 1}\n__manifest__["a"] = 2'), "a", "Other code sets", "2"],
])("%j cannot be edited at %j", (source, path, reason, marked) => {
  const error = thrownBy(() => editsOf(source, path, "new"));
  expect(error).toBeInstanceOf(AgentMetaError);
  expect(error.message).toContain(reason);
  expect(textAt(source, error.range)).toBe(marked);
});

const cycle = [];
cycle.push(cycle);

test.each([
  ["a", undefined, "is undefined"],
  ["a", { b: [Number.NaN] }, '["a"]["b"][0]` must be JSON, but is NaN'],
  ["a", new Date(0), "is a Date"],
  ["a", "🌊"[0], "half of a surrogate pair"],
  ["a", cycle, "contains itself"],
  [[], 1, "must be an object"],
  [["tags", -1], 1, "The path must be"],
  [undefined, 1, "The path must be"],
])("a wrong argument is named: %#", (path, value, reason) => {
  expect(() => editsOf(withManifest("{}"), path, value)).toThrow(reason);
});

const FIELDS = [
  ['"name"', '"@acme/tides"'],
  ["'version'", "('1.0'\n      '.0')"],
  ['"tags"', '["sea",  # first\n    "port"]'],
  ['"env"', "[\n\t\t'KEY',\n\t]"],
  ['"pair"', "(1,)"],
  ['"links"', '{"docs": """a, }\n# b""", "more": {}}'],
  ['"none"', "[  # nothing yet\n  ]"],
];

const sources = fc
  .record({
    fields: fc.shuffledSubarray(FIELDS),
    gap: fc.constantFrom("", " ", "\n    ", "\n\t", "  # a comment, }\n  ", " \\\n "),
    colon: fc.constantFrom(":", ": ", " :\n  "),
    end: fc.constantFrom("", "\n", "  # last\n", ",", ",\n", "\n,  # last\n"),
    head: fc.constantFrom("", "\uFEFF", '"""Tides 🌊."""\n', "# coding: utf-8\n"),
    newline: fc.constantFrom("\n", "\r\n", "\r"),
  })
  .map(({ fields, gap, colon, end, head, newline }) => {
    const entries = fields.map(([key, value]) => gap + key + colon + value).join(",");
    return `${head}__manifest__ = {${entries}${entries ? end : gap}}  # end\nx = 1\n`.replaceAll("\n", newline);
  });

/** Every path that exists in `value`, and one more in each of its dicts and lists. */
function pathsIn(value, newKey) {
  if (typeof value !== "object") return [];
  const steps = Array.isArray(value) ? [...value.keys()] : Object.keys(value);
  const inner = steps.flatMap((step) => [[step], ...pathsIn(value[step], newKey).map((path) => [step, ...path])]);
  return [...inner, [Array.isArray(value) ? value.length : `${newKey}!`]];
}

const withValue = (root, [step, ...rest], value) =>
  Object.assign(structuredClone(root), { [step]: rest.length > 0 ? withValue(root[step], rest, value) : value });

const awkwardText = fc.string({ unit: fc.constantFrom(..."a'\"\\\n\r\0{é🌊\u2028\u200B"), maxLength: 120 });
const values = fc.oneof(awkwardText, fc.jsonValue({ stringUnit: "binary" }), fc.array(awkwardText, { maxLength: 8 }));

test("each edit is read back, by us and by CPython, and keeps every other byte", async () => {
  const literalEval = (await loadPyodide()).runPython(`
import ast, json
def read(source):
    statements = ast.parse(source.encode()).body
    return json.dumps(ast.literal_eval(statements[-2].value))
read`);
  const cases = await fc.sample(fc.tuple(sources, awkwardText, fc.nat(), values), { numRuns: 1500, seed: 18 });
  for (const [source, newKey, choice, value] of cases) {
    const before = JSON.parse(literalEval(source));
    const paths = pathsIn(before, newKey);
    const path = paths[choice % paths.length];
    const edits = editsOf(source, path, value);
    const result = applyEdits(source, edits);
    const expected = JSON.parse(JSON.stringify(withValue(before, path, value)));
    expect(JSON.parse(literalEval(result)), result).toEqual(expected);
    expect(JSON.stringify(analyzer.extract(result).manifest.value), result).toBe(JSON.stringify(expected));

    // What is replaced is the old value and nothing else, and the file keeps its one kind of line end.
    const replaced = edits.map(({ range }) => textAt(source, range)).join("");
    const old = path.reduce((parent, step) => parent[step], before);
    expect(replaced ? JSON.parse(literalEval(`x = (${replaced})\npass`)) : old, result).toEqual(old);
    expect(new Set(result.match(/\r\n?|\n/g)).size, result).toBe(1);
  }
});
