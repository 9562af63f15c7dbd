import { expect, test } from "vitest";
import { agentWith } from "../../src/rules/examples.ts";
import { analyzer } from "../support/analyzer.ts";
import { agentmeta, jsonLines } from "../support/command.ts";
import { fixture, folderWith } from "../support/fixtures.ts";

test("extract prints the library's reports, in either format", () => {
  const report = { file: "fixtures/agents/tides_agent.py", ...analyzer.extract(fixture("agents/tides_agent.py")) };
  const { stdout, stderr, status } = agentmeta(["extract", report.file]);
  expect([JSON.parse(stdout), stderr, status]).toEqual([[report], "", 0]);
  expect(jsonLines(agentmeta(["extract", "fixtures/agents", "--format", "jsonl"]).stdout).at(-1)).toEqual(report);
});

test("- is standard input, and an error makes the status 1", () => {
  const { stdout, status } = agentmeta(["extract", "-"], { input: fixture("faulty/deploy_agent.py") });
  expect([JSON.parse(stdout)[0].file, status]).toEqual(["-", 1]);
});

test.each([["extract"], ["tools"], ["check"]])("%s prints the same with any number of jobs", (command) => {
  const [one, ...more] = ["1", "2", "3"].map((jobs) => agentmeta([command, "fixtures", "--jobs", jobs]));
  expect(one.stdout.length + one.stderr.length).toBeGreaterThan(10_000);
  for (const { stdout, stderr, status } of more)
    expect([stdout, stderr, status]).toEqual([one.stdout, one.stderr, one.status]);
});

test.each(["2", "3"])("files in another encoding keep their own text with %s jobs", (jobs) => {
  const names = Array.from({ length: 100 }, (_, index) => `${1000 + index}_agent.py`);
  const latin = (name) => Buffer.from(`# coding: latin-1\n${agentWith({ name: `"é${name}"` })}`, "latin1");
  const cwd = folderWith(Object.fromEntries(names.map((name) => [name, latin(name)])));
  const reports = JSON.parse(agentmeta(["extract", ".", "--jobs", jobs], { cwd }).stdout);
  expect(reports.map(({ agents }) => agents[0].name.value)).toEqual(names.map((name) => `é${name}`));
});

test.each([
  [["--version"], 0, /^\d+\.\d+\.\d+\n$/],
  [["--help"], 0, /Examples:/],
  [["tools", "--help"], 0, /Examples:/],
  [["rule", "missing-comma"], 0, /^# missing-comma.*\^\^\^/s],
  [["rule", "missing-coma"], 2, /Was missing-comma meant\?/],
  [["extract"], 2, /missing required argument/],
  [["extract", "fixtures", "--jobs", "0"], 2, /whole number from 1/],
  [["tools", "fixtures", "--provider", "claude"], 2, /Allowed choices/],
  [["check", "fixtures", "--ignore", "syntax-error"], 2, /cannot be ignored/],
])("%j exits with %i", (words, expected, pattern) => {
  const { stdout, stderr, status } = agentmeta(words);
  expect([status, expected === 0 ? stdout : stderr]).toEqual([expected, expect.stringMatching(pattern)]);
});

test("--describe adds the library's description to each report", () => {
  const source = `"""Tides."""\nimport os\nKEY = os.getenv("TIDES_KEY")\n${agentWith()}`;
  const [report] = JSON.parse(agentmeta(["extract", "-", "--describe"], { input: source }).stdout);
  expect(report).toEqual({ file: "-", ...analyzer.extract(source), ...analyzer.describe(source) });
  expect([report.docstring.value, report.environment[0].name]).toEqual(["Tides.", "TIDES_KEY"]);
});
