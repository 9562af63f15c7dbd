import { join } from "node:path";
import { expect, test } from "vitest";
import { agentWith } from "../../src/rules/examples.ts";
import { agentmeta, jsonLines } from "../support/command.ts";
import { folderWith } from "../support/fixtures.ts";

const WITH_WARNING = agentWith({ properties: '"days": {"type": "array"}' });

const findingsIn = (cwd, ...words) =>
  jsonLines(agentmeta(["check", ...words, "--format", "jsonl"], { cwd }).stdout).map(({ file, diagnostics }) =>
    [file, ...diagnostics.map(({ severity }) => severity)].join(" "),
  );

test("each file has the nearest settings, and options win over them", () => {
  const cwd = folderWith({
    "pyproject.toml": '[tool.agentmeta]\nprovider = "openai"',
    "a/a_agent.py": WITH_WARNING,
    "a/pyproject.toml": "[tool.other]\nthis is not even TOML",
    "b/agentmeta.toml": 'ignore = ["array-without-items"]',
    "b/pyproject.toml": '[tool.agentmeta]\nprovider = "openai"',
    "b/deep/a_agent.py": WITH_WARNING,
  });
  expect(findingsIn(cwd, ".")).toEqual(["a/a_agent.py error", "b/deep/a_agent.py"]);
  expect(findingsIn(join(cwd, "a"), "a_agent.py")).toEqual(["a_agent.py error"]);
  expect(findingsIn(cwd, ".", "--provider", "mcp", "--ignore", "no-agent")).toEqual([
    "a/a_agent.py warning",
    "b/deep/a_agent.py warning",
  ]);
});

test("patterns are relative to the settings file, and a named path overrules `exclude`", () => {
  const cwd = folderWith({
    "agentmeta.toml":
      'exclude = ["agents/old", "./agents/b_agent.py"]\n[per-file-ignores]\n"agents/new/*" = ["array-without-items"]',
    ...Object.fromEntries(["a", "b", "old/c", "new/d"].map((name) => [`agents/${name}_agent.py`, WITH_WARNING])),
  });
  expect(findingsIn(join(cwd, "agents"), ".")).toEqual(["a_agent.py warning", "new/d_agent.py"]);
  expect(findingsIn(cwd, "agents/old")).toEqual(["agents/old/c_agent.py warning"]);
  expect(findingsIn(cwd, "agents/b_agent.py")).toEqual(["agents/b_agent.py warning"]);
});

test.each(["extract", "check", "tools"])(
  "%s takes --exclude from the searched folder or the working one",
  (command) => {
    const names = ["A", "B", "C"];
    const cwd = folderWith(
      Object.fromEntries(names.map((name) => [`agents/${name}_agent.py`, agentWith({ name: `"Tool${name}"` })])),
    );
    const words = [command, "agents", "--exclude", "/A_agent.py", "--exclude", "agents/B*"];
    const { stdout } = agentmeta(command === "check" ? [...words, "--format", "json"] : words, { cwd });
    expect(stdout.match(/Tool[ABC]/g)).toEqual(["ToolC"]);
  },
);

test("`include` replaces the usual choice of files", () => {
  const cwd = folderWith({
    "agentmeta.toml": 'include = ["*.agent"]',
    "a.agent": WITH_WARNING,
    "b_agent.py": WITH_WARNING,
  });
  expect(findingsIn(cwd, ".")).toEqual(["a.agent warning"]);
});

test("`max-warnings` counts the files that its settings govern", () => {
  const cwd = folderWith({
    "a/agentmeta.toml": "max-warnings = 1",
    "a/a_agent.py": WITH_WARNING,
    "b/a_agent.py": WITH_WARNING,
  });
  expect(agentmeta(["check", "."], { cwd }).status).toBe(0);
  expect(agentmeta(["check", ".", "--max-warnings", "1"], { cwd }).status).toBe(1);
  const strict = folderWith({ "agentmeta.toml": "max-warnings = 0", "a_agent.py": WITH_WARNING });
  expect(agentmeta(["check", "."], { cwd: strict })).toMatchObject({
    stderr: "agentmeta: 1 warning, and max-warnings in agentmeta.toml allows 0.\n",
    status: 1,
  });
});

test("--no-registry overrules the settings", () => {
  const cwd = folderWith({ "agentmeta.toml": "registry = true", "a_agent.py": agentWith() });
  expect([[], ["--no-registry"]].map((words) => agentmeta(["check", ".", ...words], { cwd }).status)).toEqual([1, 0]);
});

test("tools takes its provider from the settings, and refuses to mix two", () => {
  const cwd = folderWith({
    "a/agentmeta.toml": 'provider = "mcp"',
    "a/a_agent.py": agentWith(),
    "b/a_agent.py": agentWith(),
  });
  expect(JSON.parse(agentmeta(["tools", "a"], { cwd }).stdout)[0]).toHaveProperty("inputSchema");
  expect(agentmeta(["tools", "a", "b"], { cwd })).toMatchObject({
    stderr: expect.stringContaining("mcp and openai"),
    status: 2,
  });
});

test.each(["extract", "check", "tools"])("%s stops at a mistake in the settings, and names its line", (command) => {
  const cwd = folderWith({
    "pyproject.toml": '[project]\n\n[tool.agentmeta]\nprovidr = "mcp"',
    "agents/a_agent.py": agentWith(),
  });
  expect(agentmeta([command, "agents"], { cwd })).toMatchObject({
    stdout: "",
    stderr: "pyproject.toml:4:1: error[invalid-settings] There is no setting `providr`. Was `provider` meant?\n",
    status: 2,
  });
});

test("the Python version comes from the host, the settings or the option", () => {
  const files = { "a_agent.py": `type Port = str\n${agentWith()}` };
  const statusWith = (settings, ...words) =>
    agentmeta(["check", ".", ...words], { cwd: folderWith({ ...files, "agentmeta.toml": settings }) }).status;
  const newer = 'python-version = "3.12"';
  expect([statusWith(""), statusWith(newer), statusWith(newer, "--python-version", "3.9")]).toEqual([1, 0, 1]);
});
