import { rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { agentWith } from "../../src/rules/examples.ts";
import { rangeOf } from "../support/language-client.ts";
import { brief, eventually, projectWith, start } from "./session.ts";

const AGENT = agentWith();
const NAME = rangeOf(AGENT, '"Tides"');
const TWINS = { "a_agent.py": AGENT, "b_agent.py": AGENT };

test("a tool name that a saved or an open file of the folder also has", async () => {
  const { uri } = projectWith({ "a_agent.py": AGENT, "b é_agent.py": "", "below/0_agent.py": AGENT });
  const [first, second] = [uri("a_agent.py"), uri("b é_agent.py")];
  const client = await start();
  expect(await client.open(second, AGENT)).toMatchObject([
    {
      code: "duplicate-name",
      severity: 1,
      range: NAME,
      relatedInformation: [{ location: { uri: first, range: NAME } }],
    },
  ]);
  expect(brief(await client.open(first, AGENT))).toEqual(["duplicate-name 2"]);

  await client.change(first, { range: NAME, text: '"Other"' });
  await eventually(() => client.latest(second)).toEqual([]);
  await client.close(first);
  await eventually(() => brief(client.latest(second))).toEqual(["duplicate-name 1"]);
});

test("a client that offers to watch files is asked to, and a deleted twin stops being reported", async () => {
  const { path, uri } = projectWith(TWINS);
  const client = await start({ capabilities: { workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } } });
  await eventually(() => client.watched).toEqual(expect.arrayContaining(["**/*.py", "**/*.py.card"]));
  expect(brief(await client.open(uri("b_agent.py"), AGENT))).toEqual(["duplicate-name 1"]);
  rmSync(path("a_agent.py"));
  await client.tellOfChangeOnDisk(uri("a_agent.py"));
  await eventually(() => client.latest(uri("b_agent.py"))).toEqual([]);
});

test("with any other client, the next edit shows that a twin is gone", async () => {
  const { path, uri } = projectWith(TWINS);
  const client = await start();
  expect(brief(await client.open(uri("b_agent.py"), AGENT))).toEqual(["duplicate-name 1"]);
  rmSync(path("a_agent.py"));
  expect(await client.change(uri("b_agent.py"), { text: `${AGENT}\n` })).toEqual([]);
  expect(client.watched).toEqual([]);
});

test.each(["file:", "file://localhost", "FILE://LOCALHOST"])(
  "%s/path is checked against its folder",
  async (prefix) => {
    const { folder } = projectWith(TWINS);
    const [first, second] = ["a_agent.py", "b_agent.py"].map((name) => `${prefix}${folder}/${name}`);
    const client = await start();
    expect(brief(await client.open(first, AGENT))).toEqual(["duplicate-name 2"]);
    expect(await client.open(second, AGENT)).toMatchObject([{ relatedInformation: [{ location: { uri: first } }] }]);
  },
);

test("a bare % is part of the path", async () => {
  const { folder } = projectWith({ "100%/a_agent.py": AGENT });
  expect(brief(await (await start()).open(`file://${folder}/100%/b_agent.py`, AGENT))).toEqual(["duplicate-name 1"]);
});

test.each([
  "file:///caf%E9/x_agent.py",
  "file:///%/x_agent.py",
  "file:///a%00/x_agent.py",
  "file:////x_agent.py",
  "a b:x_agent.py",
])("%s is checked, and costs no other file its diagnostics", async (odd) => {
  const { uri } = projectWith(TWINS);
  const client = await start();
  expect(brief(await client.open(odd, agentWith({ properties: '"a": {"type": "int"}' })))).toEqual(["unknown-type 2"]);
  expect(brief(await client.open(uri("b_agent.py"), AGENT))).toEqual(["duplicate-name 1"]);
});

test("in a large folder, the file's own diagnostics come first, and its duplicates follow", async () => {
  const others = Array.from({ length: 60 }, (_, index) => [`a${index}_agent.py`, agentWith({ name: `"A${index}"` })]);
  const { uri } = projectWith(Object.fromEntries(others));
  const client = await start();
  expect(await client.open(uri("b_agent.py"), agentWith({ name: '"A59"' }))).toEqual([]);
  await eventually(() => brief(client.latest(uri("b_agent.py")))).toEqual(["duplicate-name 1"]);
});

test.each([
  ["", []],
  ['host = "openrappter"\nignore = ["load-failure"]', ["duplicate-name 1"]],
  ['registry = true\nignore = ["missing-manifest"]', ["duplicate-name 2"]],
])("with the settings %j, a twin in another folder gives %j", async (settings, expected) => {
  const { uri } = projectWith({ "agentmeta.toml": settings, "agents/one/a_agent.py": AGENT });
  const diagnostics = await (await start()).open(uri("agents/two/b_agent.py"), AGENT);
  expect(brief(diagnostics)).toEqual(expected);
  expect(diagnostics.map(({ relatedInformation }) => relatedInformation[0].location.uri)).toEqual(
    expected.map(() => uri("agents/one/a_agent.py")),
  );
});

test("the registry compares a file that is made later, but not one of a project within", async () => {
  const registry = 'registry = true\nignore = ["missing-manifest"]';
  const { path, uri } = projectWith({
    "agentmeta.toml": registry,
    "inner/agentmeta.toml": "",
    "inner/a_agent.py": AGENT,
  });
  const client = await start();
  expect(await client.open(uri("two/b_agent.py"), AGENT)).toEqual([]);
  writeFileSync(path("buzzsaw.py"), AGENT);
  await client.tellOfChangeOnDisk(uri("buzzsaw.py"));
  await eventually(() => brief(client.latest(uri("two/b_agent.py")))).toEqual(["duplicate-name 2"]);
});

test("a file of any name competes if the settings include it", async () => {
  const { uri } = projectWith({ "agentmeta.toml": 'include = ["*.py"]', "a.py": AGENT });
  expect(brief(await (await start()).open(uri("b.py"), AGENT))).toEqual(["duplicate-name 1"]);
});
