// Files and folders as people have them.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { text as readText } from "node:stream/consumers";
import { expect, test } from "vitest";
import { agentWith, manifestWith } from "../../src/rules/examples.ts";
import { agentmeta, COMMAND, jsonLines } from "../support/command.ts";
import { folderWith } from "../support/fixtures.ts";

const AGENT = agentWith({ description: '"Marées à Cádiz."' });
const run = (command, cwd, ...words) => agentmeta([command, ...words, "--format", "jsonl"], { cwd });
const filesFound = (cwd, ...words) => jsonLines(run("extract", cwd, ...words).stdout).map(({ file }) => file);

test.each([
  ["UTF-8", AGENT],
  ["a byte order mark and CRLF", `\uFEFF${AGENT.replaceAll("\n", "\r\n")}`],
  ["CR and tabs", AGENT.replaceAll("\n", "\r").replaceAll("    ", "\t")],
  ["Latin-1 with a coding line", Buffer.from(`# -*- coding: latin-1 -*-\n${AGENT}`, "latin1")],
  ["cp1252 named on the second line", Buffer.from(`#!/usr/bin/python\n# coding=cp1252\n${AGENT}`, "latin1")],
])("a file saved as %s is read", (_saving, contents) => {
  const { stdout, status } = run("check", folderWith({ "a_agent.py": contents }), ".");
  expect([JSON.parse(stdout).agents[0].metadata.value.description, status]).toEqual(["Marées à Cádiz.", 0]);
});

test.each([
  ["UTF-16", Buffer.from(`\uFEFF${AGENT}`, "utf16le"), "encoding-error", "saved as UTF-16"],
  ["UTF-16 without a mark", Buffer.from(AGENT, "utf16le").swap16(), "encoding-error", "saved as UTF-16"],
  ["undeclared Latin-1", Buffer.from(AGENT, "latin1"), "encoding-error", "not valid UTF-8"],
  ["an unknown coding", `# coding: klingon\n${AGENT}`, "encoding-error", "klingon"],
  ["binary", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 1]), "encoding-error", "binary"],
  ["empty", "", "no-agent", "defines no agent"],
  ["JSON", '{"name": "Tides", "active": true}', "no-agent", "is JSON"],
  ["too large", "#".repeat(9_000_000), "limit-exceeded", "8 MB"],
])("a card that is %s gets one message, and costs no other file", (_what, contents, code, words) => {
  const [bad, good] = jsonLines(run("check", folderWith({ "a.py.card": contents, "b_agent.py": AGENT }), ".").stdout);
  expect(bad.diagnostics).toMatchObject([{ code, message: expect.stringContaining(words) }]);
  expect(good.agents[0].name.value).toBe("Tides");
});

test("a folder is searched as git sees it, and a named file is always read", () => {
  const names = [
    "mes agents/marée_agent.py",
    "a.py.card",
    "a.py.stub",
    "other.py",
    "built/b_agent.py",
    "node_modules/c_agent.py",
    "env/d_agent.py",
  ];
  const cwd = folderWith({
    ".gitignore": "built/",
    "env/pyvenv.cfg": "",
    ...Object.fromEntries(names.map((name) => [name, AGENT])),
  });
  expect(filesFound(cwd, ".")).toEqual(["a.py.card", "a.py.stub", "mes agents/marée_agent.py", "other.py"]);
  expect(filesFound(cwd, ".", "--include", "o*.py")).toEqual(["other.py"]);
  expect(filesFound(cwd, "other.py", "built/b_agent.py", "./other.py")).toEqual(["built/b_agent.py", "other.py"]);
});

test("a search passes over files that hold nothing for a model, unless they are named like an agent", () => {
  const cwd = folderWith({
    "buzzsaw.py": AGENT,
    "listed.py": manifestWith(),
    "plain.py": "parameters = (",
    "empty_agent.py": "",
    "test_a_agent.py": AGENT,
  });
  expect(filesFound(cwd, ".")).toEqual(["buzzsaw.py", "empty_agent.py", "listed.py"]);
});

test("pipes, and what editors and macOS leave behind, do not stop a run", () => {
  const cwd = folderWith({ "a_agent.py": AGENT, "._a_agent.py": "\0" });
  execFileSync("mkfifo", ["pipe_agent.py"], { cwd });
  const links = {
    "link_agent.py": "pipe_agent.py",
    ".#a_agent.py": "user@host.1",
    ".gitignore": "gone",
    "old.py": "gone",
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(cwd, name));
  expect(agentmeta(["check", "."], { cwd, timeout: 60_000 })).toMatchObject({
    stdout: "All checks passed in 1 file.\n",
    stderr: "",
    status: 0,
  });
});

test("loops of symbolic links end, and cost no other file", () => {
  const cwd = folderWith({ "z_agent.py": AGENT });
  symlinkSync(".", join(cwd, "again"));
  symlinkSync("self_agent.py", join(cwd, "self_agent.py"));
  const { stdout, stderr, status } = run("extract", cwd, ".");
  expect([JSON.parse(stdout).file, stderr, status]).toEqual([
    "z_agent.py",
    expect.stringMatching(/self_agent\.py: too many symbolic links/),
    2,
  ]);
});

test.each([
  ["missing", "missing: no such file or directory"],
  ["empty", "empty: no agent files here"],
])("the path %s is an error that costs no other file", (path, message) => {
  const { stdout, stderr, status } = run(
    "extract",
    folderWith({ "empty/notes.txt": "", "a_agent.py": AGENT }),
    path,
    "a_agent.py",
  );
  expect([JSON.parse(stdout).file, stderr, status]).toEqual(["a_agent.py", expect.stringContaining(message), 2]);
});

test("a file that vanishes mid-run costs no other", async () => {
  const cwd = folderWith({ "a_agent.py": AGENT, "b_agent.py": AGENT });
  // The command has listed its files once it reports the last path. It then waits for standard input.
  const child = spawn(process.execPath, [COMMAND, "extract", "-", ".", "missing"], { cwd });
  await once(child.stderr, "data");
  const output = Promise.all([readText(child.stdout), readText(child.stderr)]);
  rmSync(join(cwd, "a_agent.py"));
  child.stdin.end(AGENT);
  const [stdout, stderr] = await output;
  expect([JSON.parse(stdout).map(({ file }) => file), stderr]).toEqual([
    ["-", "b_agent.py"],
    "agentmeta: a_agent.py: no such file or directory\n",
  ]);
});
