import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { HOST_NAMES } from "../../src/agent/hosts.ts";
import { EDITOR_SETTINGS, readSettings } from "../../src/lsp/settings.ts";
import { entriesFor, printBaseline } from "../../src/rules/baseline.ts";
import { agentWith } from "../../src/rules/examples.ts";
import { PYTHON_VERSIONS } from "../../src/syntax/scan/version.ts";
import { PROVIDERS } from "../../src/tool/providers.ts";
import { analyzer } from "../support/analyzer.ts";
import { agentmeta, jsonLines } from "../support/command.ts";
import { rangeOf } from "../support/language-client.ts";
import { brief, eventually, projectWith, start } from "./session.ts";

const WITH_ARRAY = agentWith({ properties: '"days": {"type": "array"}' });
const [ERROR, WARNING] = [["array-without-items 1"], ["array-without-items 2"]];
const WATCHING = { capabilities: { workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } } };
const manifest = JSON.parse(readFileSync("src/vscode/manifest.json", "utf8")).contributes.configuration.properties;
const VS_CODE_DEFAULTS = Object.fromEntries(
  EDITOR_SETTINGS.map((name) => [name, manifest[`agentmeta.${name}`].default]),
);

test.each([
  ["agentmeta.toml", 'provider = "openai"'],
  ["pyproject.toml", '[tool.agentmeta]\nprovider = "openai"'],
])("%s is found above the file", async (name, settings) => {
  const { uri } = projectWith({ [name]: settings });
  expect(brief(await (await start()).open(uri("agents/a_agent.py"), WITH_ARRAY))).toEqual(ERROR);
});

test.each([
  [{ provider: "mcp" }, WARNING],
  [{ ignore: ["missing-description"] }, ERROR],
  [VS_CODE_DEFAULTS, ERROR],
])("the editor's settings win where they are set: %j", async (initializationOptions, expected) => {
  const { uri } = projectWith({ "agentmeta.toml": 'provider = "openai"' });
  expect(brief(await (await start({ initializationOptions })).open(uri("a_agent.py"), WITH_ARRAY))).toEqual(expected);
});

test("VS Code offers every setting with all its values, and its defaults set nothing", () => {
  expect(readSettings(VS_CODE_DEFAULTS)).toEqual({ settings: {}, warnings: [] });
  expect(["host", "pythonVersion", "provider"].map((name) => manifest[`agentmeta.${name}`].enum)).toEqual(
    [HOST_NAMES, PYTHON_VERSIONS, PROVIDERS].map((values) => ["", ...values]),
  );
});

test("a setting that an editor cannot give is named, and the others hold", () => {
  expect(
    readSettings({ agentmeta: { python_version: "3.12", pythonVersion: 3.1, registry: false, trace: {} } }),
  ).toEqual({
    settings: { registry: false },
    warnings: [
      expect.stringMatching(/^agentmeta\.pythonVersion is not used\..*in quotes/),
      expect.stringMatching(/^agentmeta\.python_version is not used\. An editor can set host, pythonVersion/),
    ],
  });
});

test("a settings file is followed as it appears, changes and goes", async () => {
  const { path, uri } = projectWith({});
  const client = await start(WATCHING);
  const [agent, settings] = [uri("agents/a_agent.py"), uri("agentmeta.toml")];
  expect(brief(await client.open(agent, WITH_ARRAY))).toEqual(WARNING);
  await eventually(() => client.watched).toEqual(expect.arrayContaining(["**/agentmeta.toml", "**/pyproject.toml"]));
  for (const [text, expected] of [
    ['provider = "openai"', ERROR],
    ['ignore = ["array-without-items"]', []],
    [undefined, WARNING],
  ]) {
    if (text) writeFileSync(path("agentmeta.toml"), text);
    else rmSync(path("agentmeta.toml"));
    await client.tellOfChangeOnDisk(settings);
    await eventually(() => brief(client.latest(agent))).toEqual(expected);
  }
});

test("without a watcher, the next edit of any file brings in new settings", async () => {
  const { path, uri } = projectWith({});
  const client = await start();
  expect(brief(await client.open(uri("a_agent.py"), WITH_ARRAY))).toEqual(WARNING);
  writeFileSync(path("agentmeta.toml"), 'provider = "openai"');
  await client.openQuietly(uri("other.py"), "x = 1");
  await eventually(() => brief(client.latest(uri("a_agent.py")))).toEqual(ERROR);
});

test("an invalid settings file is marked and announced once, and its valid settings hold", async () => {
  const settings = 'provider = "openai"\nregistery = true\n';
  const { path, uri } = projectWith({ "agentmeta.toml": settings });
  const client = await start();
  expect(brief(await client.open(uri("a_agent.py"), WITH_ARRAY))).toEqual(ERROR);
  await eventually(() => client.latest(uri("agentmeta.toml"))).toMatchObject([
    { code: "invalid-settings", range: rangeOf(settings, "registery"), message: expect.stringContaining("`registry`") },
  ]);
  await client.change(uri("a_agent.py"), { text: agentWith() });

  writeFileSync(path("agentmeta.toml"), 'provider = "openai"\n');
  await client.tellOfChangeOnDisk(uri("agentmeta.toml"));
  await eventually(() => client.latest(uri("agentmeta.toml"))).toEqual([]);
  expect(client.notifications.filter(({ type }) => type)).toEqual([
    { type: 1, message: expect.stringContaining("agentmeta.toml has an error on line 2.") },
  ]);
});

test("an invalid settings file is not mentioned for ordinary Python", async () => {
  const { uri } = projectWith({ "agentmeta.toml": "= =" });
  const client = await start();
  await client.openQuietly(uri("jobs.py"), "def perform(parameters): pass");
  await client.open("untitled:a_agent.py", WITH_ARRAY);
  await client.change("untitled:a_agent.py", { text: agentWith() });
  expect(new Set(client.notifications.map((each) => each.uri))).toEqual(new Set(["untitled:a_agent.py"]));
});

test("a baseline hides what it accepts, also on moved lines, and is followed", async () => {
  const { path, uri } = projectWith({
    "agentmeta.toml": 'baseline = "accepted.json"',
    "agents/a_agent.py": WITH_ARRAY,
  });
  const client = await start(WATCHING);
  const agent = uri("agents/a_agent.py");
  expect(brief(await client.open(agent, WITH_ARRAY))).toEqual(WARNING);
  await eventually(() => client.latest(uri("agentmeta.toml"))).toMatchObject([
    { message: expect.stringContaining("accepted.json"), range: { start: { character: 12 } } },
  ]);
  await eventually(() => client.watched).toContain("**/accepted.json");

  writeFileSync(
    path("accepted.json"),
    printBaseline(new Map([["agents/a_agent.py", entriesFor(WITH_ARRAY, analyzer.check(WITH_ARRAY).diagnostics)]])),
  );
  await client.tellOfChangeOnDisk(uri("accepted.json"));
  await eventually(() => [client.latest(agent), client.latest(uri("agentmeta.toml"))]).toEqual([[], []]);
  const longer = `\n\n${agentWith({ properties: '"ports": {"type": "array"}, "days": {"type": "array"}' })}`;
  expect(await client.change(agent, { text: longer })).toMatchObject([{ range: { start: { line: 8 } } }]);
});

test("the editor reports what the command does, for each file of a project", async () => {
  const named = (name) => WITH_ARRAY.replace('"Tides"', `"${name}"`);
  const files = {
    "agents/a_agent.py": named("A"),
    "agents/0_old_agent.py": named("A"),
    "agents/quiet_agent.py": named("Quiet"),
    "agents/test_a_agent.py": named("A"),
    "agents/draft.py": named("A"),
    "old/b_agent.py": named("B"),
    "other/c_agent.py": named("C"),
  };
  const { folder, uri } = projectWith({
    ...files,
    "agentmeta.toml": `provider = "openai"
exclude = ["old/", "*_old_agent.py"]
[per-file-ignores]
"agents/quiet_*.py" = ["array-without-items"]`,
    "other/pyproject.toml": '[tool.agentmeta]\nprovider = "mcp"',
  });
  const client = await start();
  const shown = [];
  for (const name of Object.keys(files).toSorted())
    for (const { code, severity } of await client.open(uri(name), files[name]))
      shown.push(`${name} ${severity === 1 ? "error" : "warning"} ${code}`);
  const reported = jsonLines(agentmeta(["check", ".", "--format", "jsonl"], { cwd: folder }).stdout).flatMap(
    ({ file, diagnostics }) => diagnostics.map(({ code, severity }) => `${file} ${severity} ${code}`),
  );
  expect(shown).toEqual(reported);
  expect(shown).toEqual([
    "agents/a_agent.py error array-without-items",
    "agents/draft.py error array-without-items",
    "other/c_agent.py warning array-without-items",
  ]);
});
