import * as fc from "fast-check";
import { expect, test } from "vitest";
import { applyEdits, toTool } from "../../src/index.ts";
import { agentWith } from "../../src/rules/examples.ts";
import { analyzer, codesOf, textAt } from "../support/analyzer.ts";
import { startCPython } from "../support/cpython.ts";
import { fixture, fixturesIn } from "../support/fixtures.ts";
import { typosOf } from "../support/typos.ts";
import { inEachKindOfBlock, statements } from "./statements.ts";

const cpython = await startCPython();
const syntaxErrorsOf = (source) => analyzer.check(source).diagnostics.filter(({ code }) => code === "syntax-error");

test("the snippets at the edges of the grammar are judged as CPython judges them", () => {
  const snippets = fixture("syntax.jsonl")
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(snippets.length).toBeGreaterThan(300);
  expect(snippets.filter(({ source, valid }) => syntaxErrorsOf(source).length !== (valid ? 0 : 1))).toEqual([]);
});

test("a random typo gives one syntax error if CPython refuses the file, and none if it does not", async () => {
  const originals = [...fixturesIn("cases/exact"), ...fixturesIn("agents")].map(([, source]) => source);
  const sources = await fc.sample(typosOf(originals), { numRuns: 3000, seed: 3, unbiased: true });
  const verdicts = cpython.errorLines(sources);
  expect(verdicts.filter(Boolean).length).toBeGreaterThan(1000);
  expect(sources.filter((source, index) => syntaxErrorsOf(source).length !== (verdicts[index] ? 1 : 0))).toEqual([]);
});

test("generated statements are refused if and only if CPython refuses them", async () => {
  const sources = (await fc.sample(statements, { numRuns: 600, seed: 1, unbiased: true })).flatMap(inEachKindOfBlock);
  const verdicts = cpython.errorLines(sources);
  const isRefused = (source) =>
    codesOf(analyzer.check(source, cpython.options)).some((code) => code.includes("syntax"));
  expect(verdicts.filter(Boolean).length).toBeGreaterThan(sources.length / 4);
  expect(sources.filter((source, index) => isRefused(source) !== Boolean(verdicts[index]))).toEqual([]);
});

test("a long display is judged as CPython judges it", async () => {
  const items = fc.oneof(
    { weight: 40, arbitrary: fc.constant(undefined) },
    fc.constantFrom("", "a", "a: 1", "*a", "**a", "a b", "(a, b)", "a for a in b", "lambda a, b: 1", "a := 1"),
  );
  const displays = fc
    .tuple(
      fc.constantFrom("[1]", "{1}", "{1: 2}"),
      fc.array(items, { minLength: 5, maxLength: 20 }),
      fc.constantFrom("", ","),
    )
    .map(
      ([plain, parts, last]) =>
        `x = ${plain[0]}${parts.map((part) => part ?? plain.slice(1, -1)).join(", ")}${last}${plain.at(-1)}`,
    );
  const sources = await fc.sample(displays, { numRuns: 1500, seed: 5, unbiased: true });
  const verdicts = cpython.errorLines(sources);
  expect(sources.filter((source, index) => syntaxErrorsOf(source).length !== (verdicts[index] ? 1 : 0))).toEqual([]);
});

test.each([
  ['x = {"a": 1\ny = 2\n', "{", "This `{` is never closed"],
  ['x = "abc\n', '"abc', "This string is never closed"],
  ["x = (1]\n", "]", "cannot close a `(`"],
  ["x = 1\n  y = 2\n", "y = 2", "nothing above it opens a block"],
  ["x = “a”\n", "“", "typographic quote"],
  ['x = {\n  "a": [\n    (1,\n  ],\n}\n', "(", "This `(` is never closed"],
  ["if x:\n\u00A0\u00A0y = 1\n", "\u00A0", "indented with a no-break space"],
  ["x =\u00A01\n", "\u00A0", "This is a no-break space"],
])("%j is explained in plain words, at the mistake", (source, at, words) => {
  const [{ message, range }] = syntaxErrorsOf(source);
  expect([textAt(source, range), message]).toEqual([at, expect.stringContaining(words)]);
});

test.each(["def __init__(lambda self):", "def __init__(self)"])(
  "the broken header %s leaves the metadata unknown, with one error",
  (header) => {
    const report = analyzer.check(fixture("agents/tides_agent.py").replace("def __init__(self):", header));
    expect([codesOf(report), report.agents[0].metadata.complete]).toEqual([["syntax-error"], false]);
  },
);

test("a missing brace is marked at the bracket that the indentation shows to be open", () => {
  const source = 'M = {\n  "a": {\n    "b": {"c": 1,\n    "d": {"e": 2},\n  },\n}\n';
  const [{ range, related }] = syntaxErrorsOf(source);
  expect([range.start.offset, related[0].range.start.offset]).toEqual([source.indexOf('{"c"'), source.indexOf("{")]);
});

test("a file that is indented with no-break spaces gives one error, whose fix cures it", () => {
  const clean = fixture("agents/tides_agent.py");
  const source = clean.replace(/^ +/gm, (indent) => "\u00A0".repeat(indent.length));
  const { diagnostics } = analyzer.check(source);
  expect(diagnostics).toMatchObject([{ code: "syntax-error" }]);
  expect(applyEdits(source, diagnostics[0].fix.edits)).toBe(clean);
});

test("a missing comma is added safely only before a key that is one string", () => {
  const fixes = ['x = {"a": b "c": 2}', 'x = {"a": b "text" "c": 2}'].map((source) => syntaxErrorsOf(source)[0].fix);
  expect(fixes.map(({ safe }) => safe)).toEqual([true, false]);
});

test("a bracket that closes too early gives one error, though it leaves a tuple behind", () => {
  const source = agentWith().replace('"parameters": {"type": "object", ', '}, "more",\n    "parameters": {');
  expect(codesOf(analyzer.check(source))).toEqual(["syntax-error"]);
});

test("a constructor's body that lost its indentation gives one error", () => {
  const source = fixture("agents/tides_agent.py").replace(/^ {4}( {4}(?:self|super))/gm, "$1");
  expect(codesOf(analyzer.check(source))).toEqual(["syntax-error"]);
});

test("a typo inside perform leaves the metadata readable, but gives no tool", () => {
  const report = analyzer.check(agentWith({ perform: "def perform(self, **kwargs):\n        return 1 +" }));
  expect(codesOf(report)).toEqual(["syntax-error"]);
  expect(report.agents[0].metadata.value.description).toBe("Lists the tides of a port.");
  expect(() => toTool(report.agents[0])).toThrow("cannot be made into a tool");
});

test("a line keeps its end and its errors however many strings it has", () => {
  const counts = [255, 256, 257, 600];
  const lineOf = (count, last) => `x = [${'"a", '.repeat(count)}${last}]\n__manifest__ = {"last": x[-1]}\n`;
  expect(counts.map((count) => analyzer.extract(lineOf(count, '"]"')).manifest.value)).toEqual(
    counts.map(() => ({ last: "]" })),
  );
  expect(counts.map((count) => codesOf(analyzer.extract(lineOf(count, '"a'))))).toEqual(
    counts.map(() => ["syntax-error"]),
  );
});

test("a string ends where CPython ends it, whatever its prefix, escapes and fields", async () => {
  const whole = [
    "a",
    " ",
    "\\n",
    "\\\\",
    "\\\n",
    "\\'",
    '\\"',
    "{a}",
    "{a.b[0]}",
    "{a['k']}",
    '{a("k")}',
    "{a:,.2f}",
    "{{",
  ];
  const pieces = fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(...whole, "{a}\\t".repeat(33)) },
    fc.constantFrom("{", "}", "{a[", "{a(]}", "{a:", "'", '"', "\n", "#"),
  );
  const strings = fc
    .tuple(fc.constantFrom("", "f", "r", "rf", "b"), fc.constantFrom('"', "'"), fc.array(pieces, { maxLength: 5 }))
    .map(([prefix, quote, parts]) => `x = [${prefix}${quote}${parts.join("")}${quote}]\n`);
  const sources = await fc.sample(strings, { numRuns: 2000, seed: 7, unbiased: true });
  const verdicts = cpython.errorLines(sources);
  expect(verdicts.filter(Boolean).length).toBeGreaterThan(200);
  expect(sources.filter((source, index) => syntaxErrorsOf(source).length !== (verdicts[index] ? 1 : 0))).toEqual([]);
});

test("of two typos, extract names the first although it meets the second", () => {
  const source = `def early():\n    return 1 +\nlate = = 2\ndef last():\n    return 3 +\n`;
  expect(analyzer.extract(source).diagnostics).toMatchObject([{ code: "syntax-error", range: { start: { line: 1 } } }]);
});

test("a table is put off only if it is data, wherever in it the code stands", async () => {
  const data = fc.constantFrom('"a"', "'b'", '"{"', '"\\""', "1", "-2.5", "None", "[True]", '{"k": 1}', '("a" "b")');
  const code = fc.constantFrom(
    "seen.append(1)",
    'f"{seen.append(1)}"',
    '"a" if seen.append(1) else 1',
    "(seen := [1])",
  );
  const tables = fc.tuple(
    fc.array(data, { minLength: 20, maxLength: 300 }),
    code,
    fc.nat(),
    fc.constantFrom(",", ", ", ",\r\n"),
  );
  await fc.assert(
    fc.property(tables, ([items, effect, place, comma]) => {
      const table = items.toSpliced(place % (items.length + 1), 0, effect).join(comma);
      const { manifest } = analyzer.extract(`seen = []\nUNUSED = [${table}]\n__manifest__ = {"seen": seen}\n`);
      expect(manifest.value).toEqual({ seen: [1] });
    }),
    { numRuns: 200, seed: 7 },
  );
});
