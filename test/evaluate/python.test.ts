// Each case in python/ sets `value`. Those in exact/ must be read; those in sound/ may be declared unknown.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { disagreements, valuesOf } from "../support/agreement.ts";
import { analyzer } from "../support/analyzer.ts";
import { startCPython } from "../support/cpython.ts";

const FOLDER = "test/evaluate/python";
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
