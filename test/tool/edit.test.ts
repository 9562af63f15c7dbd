import { expect, test } from "vitest";
import { analyze } from "../../src/analysis.ts";
import { loadGrammar } from "../../src/syntax/grammar/load.ts";
import { pythonLiteral } from "../../src/tool/edit-literal.ts";
import { appendItems, setKeys } from "../../src/tool/edit.ts";

const grammar = await loadGrammar();

/** The expression after the edit, or undefined if there is none. */
function edited(expression, edit, prelude = "") {
  const head = `${prelude}__manifest__ = `;
  const source = head + expression;
  const edits = edit(analyze(grammar, source, { isCheck: false }).model.blocks.__manifest__);
  return edits
    ?.reduceRight((text, { at, text: added }) => text.slice(0, at.start) + added + text.slice(at.end), source)
    .slice(head.length);
}

test.each([
  ["{}", '{"k": ["v"]}'],
  ["{'a': 1}", "{'a': 1, 'k': ['v']}"],
  ['{"a":1,"b":2,}', '{"a":1,"b":2,"k":["v"],}'],
  ['{"a": (1)}', '{"a": (1), "k": ["v"]}'],
  ['{\n  "a": 1,  # why\n}', '{\n  "a": 1,  # why\n  "k": ["v"],\n}'],
  ['{\r\n\t"a": 1  # why, }\r\n}', '{\r\n\t"a": 1,  # why, }\r\n\t"k": ["v"]\r\n}'],
  ['{"a": 1,\n "b": 2}', '{"a": 1,\n "b": 2,\n "k": ["v"]}'],
  ["{  # none\n}", '{  # none\n    "k": ["v"],\n}'],
  ['{\n  "a": [\n    1\n  ]\n}', '{\n  "a": [\n    1\n  ],\n  "k": [\n    "v"\n  ]\n}'],
  ["dict(a='x')", "dict(a='x', k=['v'])"],
  ["dict(\n    a=1,\n)", 'dict(\n    a=1,\n    k=["v"],\n)'],
  ['{**{"a": 1}}', '{**{"a": 1}, "k": ["v"]}'],
  ['{"k": 1, "k": (2)}', '{"k": 1, "k": ["v"]}'],
  ["{\n  \"k\": [\n     'old',\n  ],  # why\n}", "{\n  \"k\": [\n     'v',\n  ],  # why\n}"],
  ["dict(k=1)", 'dict(k=["v"])'],
  ['{**{"k": 1}}', undefined],
  ['{"a": 1} | {"b": 2}', undefined],
  ['{key: 1 for key in "ab"}', undefined],
  ['{"a": 1}.copy()', undefined],
])("setting a key in %j gives %j", (before, after) => {
  expect(edited(before, (dict) => setKeys(dict, { k: ["v"] }))).toBe(after);
});

test("a key that cannot be a keyword argument is unpacked", () => {
  const after = 'dict(a=1, **{"not": 1}, **{"a-b": 2})';
  expect(edited("dict(a=1)", (dict) => setKeys(dict, { not: 1, "a-b": 2 }))).toBe(after);
});

test.each([
  ["[]", '["v"]'],
  ["()", '("v",)'],
  ["('a',)", "('a', 'v',)"],
  ['[\n    "a",\n    "b"\n]', '[\n    "a",\n    "b",\n    "v"\n]'],
  ['["a"] + ["b"]', undefined],
  ['("a"), ("b")', undefined],
  ['sorted(["a"])', undefined],
])("appending to %j gives %j", (before, after) => {
  expect(edited(before, (list) => appendItems(list, ["v"]))).toBe(after);
});

test("a file in another encoding gets escapes", () => {
  expect(edited("[]", (list) => appendItems(list, ["é🌊"]), "# coding: ascii\n")).toBe('["\\u00e9\\U0001f30a"]');
});

test("any JSON value is written as Python", () => {
  expect(pythonLiteral([null, true, -1.5, { 'a"': "é\n\\\u200b'\"" }])).toBe(
    String.raw`[None, True, -1.5, {'a"': "é\n\\\u200b'\""}]`,
  );
});
