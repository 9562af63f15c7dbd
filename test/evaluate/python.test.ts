// Each case in python/ sets `value`. Those in exact/ must be read; those in sound/ may be declared unknown.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { disagreements, valuesOf } from "../support/agreement.ts";
import { analyzer } from "../support/analyzer.ts";
import { startCPython } from "../support/cpython.ts";

const cpython = await startCPython();
const topics = readdirSync("test/evaluate/python", { recursive: true, encoding: "utf8" }).filter((path) =>
  path.endsWith(".py"),
);

describe.each(topics)("%s", (topic) => {
  const cases = readFileSync(`test/evaluate/python/${topic}`, "utf8")
    .split(/^# --- /m)
    .slice(1);

  test.each(cases.map((text) => [text.split("\n")[0], text]))("%s", (_title, text) => {
    const source = `from basic_agent import BasicAgent\n# ${text}__manifest__ = {"value": value}\n`;
    const [runs] = cpython.run([source]);
    const report = analyzer.extract(source);
    expect(runs.filter((run) => run.raises)).toEqual([]);
    expect(disagreements(report, runs)).toEqual([]);
    expect(valuesOf(analyzer.check(source))).toEqual(valuesOf(report));
    expect(report.manifest.complete || topic.startsWith("sound")).toBe(true);
  });
});
