// Each case in python/ sets `value`. Those in exact/ must be read; those in sound/ may be declared unknown.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { disagreements, valuesOf } from "../support/agreement.ts";
import { analyzer } from "../support/analyzer.ts";
import { startCPython } from "../support/cpython.ts";
import { indented } from "../support/templates.ts";

const FOLDER = "test/evaluate/python";
const REFLECTION = "# reflection\n";
const cpython = await startCPython();
const topics = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".py"));

const casesOf = (topic) =>
  readFileSync(`${FOLDER}/${topic}`, "utf8")
    .split(/^(?=# --- )/m)
    .map((code) => [code.slice("# --- ".length, code.indexOf("\n")), code]);

function expectAgreement(code) {
  const source = `from basic_agent import BasicAgent\n${code}__manifest__ = {"value": value}\n`;
  const [runs] = cpython.run([source]);
  const report = analyzer.extract(source, cpython.options);
  expect(runs.filter((run) => run.raises)).toEqual([]);
  expect(disagreements(report, runs)).toEqual([]);
  expect(valuesOf(analyzer.check(source, cpython.options))).toEqual(valuesOf(report));
  return report;
}

describe.each(topics)("%s", (topic) => {
  test.each(casesOf(topic))("%s", (_title, code) => {
    const { manifest } = expectAgreement(code);
    expect(manifest?.complete || topic.startsWith("sound")).toBe(true);
  });
});

// The lines after `# reflection` reach a variable without naming it. They must be noticed in a callback too.
describe.each([
  "import outside; outside.change(callback)",
  "list(filter(callback, [1]))",
  "import functools; functools.reduce(lambda a, b: callback(a), [1, 2])",
])("reflection within %s", (call) => {
  test.each(casesOf("sound/reflection.py").filter(([, code]) => code.includes(REFLECTION)))("%s", (_title, code) => {
    const [setup, reflection, after = ""] = code.split(REFLECTION).flatMap((part) => part.split("# afterwards\n"));
    expectAgreement(`${setup}def callback(_):\n${indented(reflection)}\n${call}\n${after}`);
  });
});
