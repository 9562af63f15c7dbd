import { readFileSync } from "node:fs";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { expect, test } from "vitest";
import { agentWith, manifestWith } from "../../src/rules/examples.ts";
import { agentmeta, jsonLines } from "../support/command.ts";
import { folderWith } from "../support/fixtures.ts";

const WITH_WARNING = agentWith({ properties: '"days": {"type": "array"}' });
const check = (files, ...words) => agentmeta(["check", ".", ...words], { cwd: folderWith(files) });
const findings = (files, ...words) =>
  jsonLines(check(files, "--format", "jsonl", ...words).stdout).flatMap(({ file, diagnostics }) =>
    diagnostics.map(({ code, severity }) => `${file} ${severity} ${code}`),
  );

test("the text has code frames and a summary", async () => {
  const { stdout, status } = agentmeta(["check", "fixtures/faulty"]);
  expect(status).toBe(1);
  await expect(stdout).toMatchFileSnapshot("faulty.txt");
});

test("colour follows FORCE_COLOR, and NO_COLOR overrules it", () => {
  const isColoured = (env) => agentmeta(["check", "fixtures/faulty"], { env }).stdout.includes("\u001B[");
  expect([{}, { FORCE_COLOR: "1" }, { FORCE_COLOR: "1", NO_COLOR: "1" }].map(isColoured)).toEqual([false, true, false]);
});

test.each([
  [[], 0],
  [["--max-warnings", "1"], 0],
  [["--max-warnings", "0"], 1],
  [["--max-warnings", "0", "--ignore", "no-agent,array-without-items"], 0],
  [["--provider", "openai"], 1],
])("one warning with %j exits with %i", (words, status) => {
  expect(check({ "a_agent.py": WITH_WARNING }, ...words).status).toBe(status);
});

test("names are compared within a folder, and with --registry across folders", () => {
  const source = manifestWith() + agentWith();
  const files = {
    "a/a_agent.py": source,
    "a/a_agent.py.card": source,
    "a/b_agent.py": agentWith(),
    "b/c_agent.py": source,
  };
  expect(findings(files)).toEqual(["a/b_agent.py error duplicate-name"]);
  expect(findings(files, "--registry").filter((line) => line.startsWith("b/"))).toEqual(
    ["error duplicate-manifest", "error duplicate-manifest", "warning duplicate-name"].map(
      (each) => `b/c_agent.py ${each}`,
    ),
  );
});

test("the first agent past a provider's limit on tools is reported", () => {
  const files = Object.fromEntries(
    Array.from({ length: 130 }, (_, index) => [`${1000 + index}_agent.py`, agentWith({ name: `"T${index}"` })]),
  );
  expect(findings(files, "--provider", "openai")).toEqual(["1128_agent.py error too-many-tools"]);
});

test("SARIF is valid by the standard's schema", () => {
  const schema = JSON.parse(
    readFileSync("node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json", "utf8"),
  );
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
  const log = JSON.parse(agentmeta(["check", "fixtures", "--format", "sarif"]).stdout);
  expect([validate(log), validate.errors]).toEqual([true, null]);
  const faulty = JSON.parse(agentmeta(["check", "fixtures/faulty", "--format", "sarif"]).stdout);
  expect(faulty.runs[0].results.find(({ ruleId }) => ruleId === "unknown-required")).toMatchObject({
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: "fixtures/faulty/slips_agent.py" },
          region: { startLine: 19, startColumn: 30 },
        },
      },
    ],
  });
});

test("SARIF has the description that GitHub requires, and doubles the braces of its messages", () => {
  const [run] = JSON.parse(check({ "a_agent.py": agentWith({ name: '"{0}"' }) }, "--format", "sarif").stdout).runs;
  expect(run.results[0].message.text).toContain("`{{0}}`");
  for (const { shortDescription, fullDescription, help } of run.tool.driver.rules) {
    expect(fullDescription.text).toMatch(/^.{1,1024}$/);
    expect([shortDescription.text, fullDescription.text, help.text].join("").replace(/\{\{|\}\}/g, "")).not.toMatch(
      /[{}]/,
    );
  }
});

test("concise gives one line a problem", () => {
  expect(check({ "a_agent.py": WITH_WARNING }, "--format", "concise").stdout).toMatch(
    /^a_agent\.py:7:\d+: warning\[array-without-items\] This array .*\nFound 1 warning in 1 file\.\n$/,
  );
});

test("--statistics counts by rule, the most frequent first", () => {
  const files = {
    "a_agent.py": agentWith({ properties: '"a": {"type": "int"}, "b": {"type": "int"}' }),
    "b/a_agent.py": WITH_WARNING,
  };
  expect(check(files, "--statistics").stdout.split("\n").slice(0, 3)).toEqual([
    "2  unknown-type         warning [*]",
    "1  array-without-items  warning",
    "Found 3 warnings in 2 files.",
  ]);
  expect(JSON.parse(check(files, "--statistics", "--format", "json").stdout)).toEqual([
    { code: "unknown-type", severity: "warning", count: 2, fixable: 2 },
    { code: "array-without-items", severity: "warning", count: 1, fixable: 0 },
  ]);
});

test.each([".", "plain.py"])("a run over %s says that it found nothing to check", (path) => {
  const cwd = folderWith({ "plain.py": "x = 1\n" });
  const words = "Nothing to check: found no agent, manifest or tool definition.\n";
  expect(agentmeta(["check", path], { cwd })).toMatchObject({ stdout: words, status: 0 });
  expect(agentmeta(["check", path, "--format", "github"], { cwd })).toMatchObject({ stdout: "", stderr: words });
});

test("a run that could not read a path does not say that all checks passed", () => {
  expect(check({ "a_agent.py": agentWith() }, "missing")).toMatchObject({
    stdout: "Found no problem in 1 file, but the run is incomplete.\n",
    status: 2,
  });
});

test("github gives one annotation a problem", () => {
  expect(check({ "a,b_agent.py": WITH_WARNING }, "--format", "github").stdout).toMatch(
    /^::warning title=agentmeta \(array-without-items\),file=a%2Cb_agent\.py,line=7,endLine=7,col=\d+,endColumn=\d+::This array .*\n$/,
  );
});

test.each([
  ["--format=text"],
  ["--format=concise"],
  ["--format=github"],
  ["--format=json"],
  ["--format=sarif"],
  ["--diff"],
])("a file's text and name inject nothing with %s", (option) => {
  const source = agentWith({
    name: '"\u001B[2J\u009B\\n::error::x ##[error]"',
    description: '"""\n::error::x\u001B]0;\u202E""", "x": true',
  });
  const { stdout, stderr } = check({ "\u001B[1m\n::error::_agent.py": source }, option);
  expect(stdout).toContain("error");
  expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202E|^\s*::error::|##\[/mu);
});
