// Readers that stop early, and outputs that cannot be written.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { agentWith } from "../../src/rules/examples.ts";
import { agentmeta, COMMAND } from "../support/command.ts";
import { folderWith } from "../support/fixtures.ts";

const agents = (nameOf) =>
  Object.fromEntries(
    Array.from({ length: 120 }, (_, index) => [`${1000 + index}_agent.py`, agentWith({ name: `"${nameOf(index)}"` })]),
  );
const CLEAN = agents((index) => `T${index}`);

test.each([
  ["check", "1"],
  ["check", "3"],
  ["extract", "2"],
  ["tools", "1"],
])("%s with %s jobs keeps its exit status when its output is cut short", async (command, jobs) => {
  const statusFor = async (files) => {
    const words = [COMMAND, command, ".", "--jobs", jobs, ...(command === "tools" ? [] : ["--format", "json"])];
    const child = spawn(process.execPath, words, { cwd: folderWith(files) });
    child.stdout.destroy();
    const [errors, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
    expect(errors).not.toMatch(/EPIPE|cannot write/);
    return status;
  };
  expect([await statusFor(CLEAN), await statusFor({ ...CLEAN, "z_agent.py": "x = (" })]).toEqual([0, 1]);
});

test("a closed standard error does not cost the result", async () => {
  const child = spawn(process.execPath, [COMMAND, "tools", "."], {
    cwd: folderWith(agents((index) => `T${index % 60}`)),
  });
  child.stderr.destroy();
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  expect([JSON.parse(output).length, status]).toEqual([60, 1]);
});

test("output that cannot be written is a failure to run", () => {
  const readOnly = openSync("package.json", "r");
  const { stderr, status } = agentmeta(["extract", "fixtures/agents"], { stdio: ["ignore", readOnly, "pipe"] });
  closeSync(readOnly);
  expect([stderr, status]).toEqual([expect.stringContaining("cannot write the output"), 2]);
});

test("WebAssembly that cannot be loaded is told once, and not for each file", () => {
  const env = { NODE_OPTIONS: "--import=data:text/javascript,delete%20globalThis.WebAssembly" };
  const { stderr, status } = agentmeta(["check", "fixtures/agents"], { env });
  expect([stderr.trimEnd().split("\n"), status]).toEqual([
    [expect.stringContaining("could not load its WebAssembly")],
    2,
  ]);
});

test("a pipe gets no colour, in CI either", () => {
  const { stdout } = agentmeta(["check", "fixtures/faulty"], { env: { CI: "true" } });
  expect(stdout).toMatch(/^(?:error|warning|info)\[/);
});
