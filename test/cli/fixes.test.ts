import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  closeSync,
  linkSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  watch,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { agentWith } from "../../src/rules/examples.ts";
import { agentmeta, COMMAND } from "../support/command.ts";
import { folderWith } from "../support/fixtures.ts";

const FAULTY = agentWith({ description: '"Marées."', properties: '"a": {"type": "int", "default": true}' });
const FIXED = FAULTY.replace('"int"', '"integer"').replace("true", "True");

const SAVINGS = [
  ["a byte order mark and CRLF", (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`)],
  ["Latin-1", (text) => Buffer.from(`# coding: latin-1\n${text}`, "latin1")],
  [
    "form feeds and no last line end",
    (text) => Buffer.from(text.replace("\nclass", "\f\nclass").replace("    }\n", "    }\n\f").trimEnd()),
  ],
] as const;
const WITH_CONTROLS = [
  "CR and an escape",
  (text) => Buffer.from(`# \u001B[2J\n${text}`.replaceAll("\n", "\r")),
] as const;

const manyFaulty = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${1000 + index}/a_agent.py`, FAULTY]));
const textsIn = (cwd, files) => new Set(Object.keys(files).map((path) => readFileSync(join(cwd, path), "utf8")));

describe("--fix", () => {
  test.each([...SAVINGS, WITH_CONTROLS])("keeps %s, the mode and a symbolic link", (_saving, save) => {
    const cwd = folderWith({ "real.txt": save(FAULTY) });
    const [real, link] = ["real.txt", "a_agent.py"].map((name) => join(cwd, name));
    chmodSync(real, 0o751);
    symlinkSync("real.txt", link);
    expect(agentmeta(["check", ".", "--fix"], { cwd }).stdout).toBe(
      "Fixed 2 problems.\nAll checks passed in 1 file.\n",
    );
    expect([readFileSync(real), statSync(real).mode & 0o777]).toEqual([save(FIXED), 0o751]);
    expect([lstatSync(link).isSymbolicLink(), readdirSync(cwd).length]).toEqual([true, 2]);
  });

  test.each(["1", "3"])("fixes a file once however many links lead to it, and keeps them, with %s jobs", (jobs) => {
    const files = Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`${1000 + index}/notes.txt`, ""]));
    const cwd = folderWith({ "a_agent.py": FAULTY, ...files });
    for (const [index, folder] of Object.keys(files).entries()) {
      (index % 2 ? linkSync : symlinkSync)(join(cwd, "a_agent.py"), join(cwd, folder, "../a_agent.py"));
    }
    const { stdout, stderr, status } = agentmeta(["check", ".", "--fix", "--jobs", jobs], { cwd });
    expect([stdout, stderr, status]).toEqual(["Fixed 2 problems.\nAll checks passed in 41 files.\n", "", 0]);
    expect([statSync(join(cwd, "a_agent.py")).nlink, readFileSync(join(cwd, "1001/a_agent.py"), "utf8")]).toEqual([
      21,
      FIXED,
    ]);
  });

  test("still reports what is wrong in a file that it cannot write", () => {
    const cwd = folderWith({ "a_agent.py": FAULTY, "b/a_agent.py": FAULTY });
    chmodSync(join(cwd, "a_agent.py"), 0o444);
    const { stdout, stderr, status } = agentmeta(["check", ".", "--fix", "--format", "concise"], { cwd });
    expect([stderr, status]).toEqual(["agentmeta: a_agent.py: not fixed: it is read-only\n", 2]);
    expect(stdout).toMatch(/^a_agent\.py:7:\d+: error\[json-literal\].*^Fixed 2 problems\.\nFound 1 error/ms);
  });

  test("leaves alone what the baseline accepts", () => {
    const cwd = folderWith({ "old/a_agent.py": FAULTY });
    agentmeta(["check", ".", "--write-baseline", "known.json"], { cwd });
    writeFileSync(join(cwd, "a_agent.py"), FAULTY);
    expect(agentmeta(["check", ".", "--fix", "--baseline", "known.json"], { cwd }).status).toBe(0);
    expect(["old/a_agent.py", "a_agent.py"].map((path) => readFileSync(join(cwd, path), "utf8"))).toEqual([
      FAULTY,
      FIXED,
    ]);
  });

  test("is finished although its output is cut short", async () => {
    const files = manyFaulty(300);
    const cwd = folderWith(files);
    const child = spawn(process.execPath, [COMMAND, "check", ".", "--fix", "--format", "json"], { cwd });
    child.stdout.destroy();
    expect([await once(child, "exit"), textsIn(cwd, files)]).toEqual([[0, null], new Set([FIXED])]);
  });

  test.each(["SIGINT", "SIGTERM"] as const)("leaves whole files and nothing else after %s", async (signal) => {
    const files = Object.fromEntries(Array.from({ length: 600 }, (_, index) => [`${1000 + index}_agent.py`, FAULTY]));
    const cwd = folderWith(files);
    // The first thing that happens in the folder is that a temporary file appears.
    const watcher = watch(cwd);
    const child = spawn(process.execPath, [COMMAND, "check", ".", "--fix", "--jobs", "2"], { cwd, stdio: "ignore" });
    await once(watcher, "change");
    watcher.close();
    child.kill(signal);
    expect(await once(child, "exit")).toEqual([null, signal]);
    expect([readdirSync(cwd), textsIn(cwd, files)]).toEqual([Object.keys(files), new Set([FIXED, FAULTY])]);
  });
});

describe("--diff", () => {
  const apply = (cwd, input) => execFileSync("git", ["apply", "-p0", "--whitespace=nowarn"], { cwd, input });

  test("shows the fixes and writes nothing", () => {
    const cwd = folderWith({ "a_agent.py": FAULTY });
    const { stdout, status } = agentmeta(["check", ".", "--diff"], { cwd });
    expect([stdout, status]).toEqual([expect.stringMatching(/^--- a_agent\.py\n.*\n-.*"int".*\n\+.*"integer"/s), 1]);
    expect(readFileSync(join(cwd, "a_agent.py"), "utf8")).toBe(FAULTY);
  });

  test.each(SAVINGS)("gives git a patch for a file with %s", (_saving, save) => {
    const cwd = folderWith({ "mes agents/é_agent.py": save(FAULTY) });
    apply(cwd, agentmeta(["check", "./mes agents", "--diff"], { cwd, encoding: "buffer" }).stdout);
    expect(readFileSync(join(cwd, "mes agents/é_agent.py"))).toEqual(save(FIXED));
  });

  test("keeps control characters when it writes to a file, and elsewhere says that it does not", () => {
    const [, save] = WITH_CONTROLS;
    const cwd = folderWith({ "a_agent.py": save(FAULTY) });
    expect(agentmeta(["check", ".", "--diff"], { cwd }).stderr).toContain("redirect the output to a file");
    const patch = openSync(join(cwd, "fix.patch"), "w");
    agentmeta(["check", ".", "--diff"], { cwd, stdio: ["ignore", patch, "ignore"] });
    closeSync(patch);
    apply(cwd, readFileSync(join(cwd, "fix.patch")));
    expect(readFileSync(join(cwd, "a_agent.py"))).toEqual(save(FIXED));
  });

  test("gives git a patch for 10,000 changed lines", () => {
    const lines = Array.from({ length: 10_000 }, (_, index) => `\n"p${index}": {"type": "int"},`);
    const source = agentWith({ properties: lines.join("") });
    const cwd = folderWith({ "a_agent.py": source });
    apply(cwd, agentmeta(["check", ".", "--diff"], { cwd }).stdout);
    expect(readFileSync(join(cwd, "a_agent.py"), "utf8")).toBe(source.replaceAll('"int"', '"integer"'));
  });

  test("does not call a file clean that it could not read", () => {
    const cwd = folderWith({ "a_agent.py": Buffer.from(`\uFEFF${FAULTY}`, "utf16le") });
    const { stderr, status } = agentmeta(["check", ".", "--diff"], { cwd });
    expect([stderr, status]).toEqual([
      expect.stringMatching(/saved as UTF-16.*\nFound no safe fix\. 1 error would remain/),
      1,
    ]);
  });
});
