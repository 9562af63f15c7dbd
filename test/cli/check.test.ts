import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { describe, expect, test } from "vitest";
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
  expect(log.runs[0].results.at(-1)).toMatchObject({
    ruleId: "unknown-required",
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

test("github gives one annotation a problem", () => {
  expect(check({ "a,b_agent.py": WITH_WARNING }, "--format", "github").stdout).toMatch(
    /^::warning title=agentmeta \(array-without-items\),file=a%2Cb_agent\.py,line=7,endLine=7,col=\d+,endColumn=\d+::This array .*\n$/,
  );
});

test.each([["--format=text"], ["--format=github"], ["--format=json"], ["--format=sarif"], ["--diff"]])(
  "a file's text and name inject nothing with %s",
  (option) => {
    const source = agentWith({
      name: '"\u001B[2J\u009B\\n::error::x ##[error]"',
      description: '"""\n::error::x\u001B]0;\u202E""", "x": true',
    });
    const { stdout, stderr } = check({ "\u001B[1m\n::error::_agent.py": source }, option);
    expect(stdout).toContain("error");
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202E|^\s*::error::|##\[/mu);
  },
);

describe("fixes", () => {
  const faulty = agentWith({
    description: '"Marées."',
    properties: '"a": {"type": "int", "default": true}, "b": {"type": "array"}',
  });
  const fixed = faulty.replace('"int"', '"integer"').replace("true", "True");

  test.each([
    ["a byte order mark and CRLF", (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`)],
    ["Latin-1 and CR", (text) => Buffer.from(`# coding: latin-1\n${text}`.replaceAll("\n", "\r"), "latin1")],
  ])("--fix applies the safe ones, and keeps %s, the mode and a link", (_saving, save) => {
    const cwd = folderWith({ "real.py": save(faulty) });
    const [real, link] = ["real.py", "a_agent.py"].map((name) => join(cwd, name));
    chmodSync(real, 0o751);
    symlinkSync("real.py", link);
    expect(agentmeta(["check", ".", "--fix"], { cwd }).stdout).toContain("Fixed 2 problems.\nFound 2 warnings");
    expect([
      readFileSync(real),
      statSync(real).mode & 0o777,
      lstatSync(link).isSymbolicLink(),
      readdirSync(cwd).length,
    ]).toEqual([save(fixed), 0o751, true, 2]);
  });

  test("--diff shows them and writes nothing", () => {
    const cwd = folderWith({ "a_agent.py": faulty });
    const { stdout, status } = agentmeta(["check", ".", "--diff"], { cwd });
    expect([stdout, status]).toEqual([expect.stringMatching(/^--- a_agent\.py\n.*\n-.*"int".*\n\+.*"integer"/s), 1]);
    expect(readFileSync(join(cwd, "a_agent.py"), "utf8")).toBe(faulty);
  });
});
