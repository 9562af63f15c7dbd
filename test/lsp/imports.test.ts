import { rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { agentWith } from "../../src/rules/examples.ts";
import { rangeOf } from "../support/language-client.ts";
import { brief, eventually, projectWith, start } from "./session.ts";

const HELPER = 'PROPERTIES = {"port": {"type": "string"}}\n';
const BROKEN_HELPER = HELPER.replace('"string"', '"str"');
const AGENT = `from helper import PROPERTIES\n${agentWith({ parameters: '{"type": "object", "properties": PROPERTIES}' })}`;
const UNKNOWN_TYPE = ["unknown-type 2"];

const BASE = `from basic_agent import BasicAgent

class _Base(BasicAgent):
    def __init__(self):
        super().__init__(self.title, {"description": "Lists tides.", "parameters": {"type": "object", "properties": {}}})

    def perform(self, **kwargs):
        return ""
`;
const derived = (title) => `from base import _Base\n\nclass Derived(_Base):\n    title = "${title}"\n`;

test("an unsaved change to a helper refreshes the agent that imports it, and closing it brings back the saved text", async () => {
  const { uri } = projectWith({ "helper.py": HELPER });
  const [agent, helper] = [uri("a_agent.py"), uri("helper.py")];
  const client = await start();
  expect(await client.open(agent, AGENT)).toEqual([]);
  await client.openQuietly(helper, HELPER);
  await client.changeQuietly(helper, { text: BROKEN_HELPER });
  await eventually(() => brief(client.latest(agent))).toEqual(UNKNOWN_TYPE);
  await client.close(helper);
  await eventually(() => client.latest(agent)).toEqual([]);
  expect(client.latest(helper)).toBeUndefined();
});

test("a helper on disk is followed as it changes, goes and comes back", async () => {
  const { path, uri } = projectWith({ "helper.py": HELPER });
  const client = await start();
  const codes = () => client.latest(uri("a_agent.py")).map(({ code }) => code);
  expect(await client.open(uri("a_agent.py"), AGENT)).toEqual([]);

  writeFileSync(path("helper.py"), BROKEN_HELPER);
  await client.tellOfChangeOnDisk(uri("helper.py"));
  await eventually(codes).toEqual(["unknown-type"]);
  rmSync(path("helper.py"));
  await client.tellOfChangeOnDisk(uri("helper.py"));
  await eventually(codes).toContain("unsupported-expression");
  writeFileSync(path("helper.py"), HELPER);
  await client.tellOfChangeOnDisk(uri("helper.py"));
  await eventually(codes).toEqual([]);
});

test("a helper that has never been saved counts too", async () => {
  const { uri } = projectWith({});
  const client = await start();
  expect(await client.open(uri("a_agent.py"), AGENT)).not.toEqual([]);
  await client.openQuietly(uri("helper.py"), HELPER);
  await eventually(() => client.latest(uri("a_agent.py"))).toEqual([]);
});

test("a finding and a value lead into the imported file, at positions that do not count its byte order mark", async () => {
  const { uri } = projectWith({ "helper.py": `\uFEFF${BROKEN_HELPER}` });
  const client = await start();
  const [diagnostic] = await client.open(uri("a_agent.py"), AGENT);
  expect([diagnostic.range.start.line, diagnostic.message]).toEqual([
    0,
    expect.stringMatching(/^In helper\.py, line 1: /),
  ]);
  expect(diagnostic.relatedInformation.map(({ location }) => location)).toContainEqual({
    uri: uri("helper.py"),
    range: rangeOf(BROKEN_HELPER, '"str"'),
  });
  expect(await client.ask("definition", uri("a_agent.py"), { position: rangeOf(AGENT, "PROPERTIES}").start })).toEqual([
    { uri: uri("helper.py"), range: rangeOf(BROKEN_HELPER, '{"port": {"type": "str"}}') },
  ]);
});

test("a change to a base class reaches its open agents, and the names of its saved ones", async () => {
  const { uri } = projectWith({ "base.py": BASE, "a_agent.py": derived("A") });
  const [agent, base] = [uri("b_agent.py"), uri("base.py")];
  const client = await start();
  expect(await client.open(agent, derived("B"))).toEqual([]);
  await client.openQuietly(base, BASE.replace("self.title", '"Same"'));
  await eventually(() => brief(client.latest(agent))).toEqual(["duplicate-name 1"]);
  expect(await client.connection.sendRequest("agentmeta/tools", { uri: agent })).toMatchObject([
    { tool: { function: { name: "Same", description: "Lists tides." } } },
  ]);
});

test("an agent whose base class does not parse says so, although no agent can be found in it", async () => {
  const { uri } = projectWith({ "base.py": `${BASE}(` });
  expect(await (await start()).open(uri("a_agent.py"), derived("A"))).toMatchObject([
    { code: "import-failure", relatedInformation: [{ location: { uri: uri("base.py") } }] },
  ]);
});

test("the file that is typed in is answered before those that import it", async () => {
  const base = BASE.replace("_Base", "Base").replace("    def __init__", '    title = "Base"\n\n$&');
  const { uri } = projectWith({ "base_agent.py": base });
  const client = await start();
  const agents = ["A", "B", "C"].map((title) => [
    uri(`${title}_agent.py`),
    derived(title).replace("base", "base_agent").replace("_Base", "Base as _Base"),
  ]);
  for (const [agent, text] of agents) await client.open(agent, text);
  await client.open(uri("base_agent.py"), base);
  const before = client.notifications.length;
  await client.change(uri("base_agent.py"), { text: base.replace('"object"', '"dict"') });
  const answered = () => client.notifications.slice(before).map((message) => message.uri);
  await eventually(answered).toHaveLength(4);
  expect(answered()[0]).toBe(uri("base_agent.py"));
});

test("a file that changes what another imports is followed, as the command follows it", async () => {
  const changer = `import helper\nhelper.PROPERTIES["days"] = {}\n${agentWith({ name: '"A"' })}`;
  const { uri } = projectWith({ "helper.py": HELPER, "a_agent.py": changer });
  const client = await start();
  const tools = () => client.connection.sendRequest("agentmeta/tools", { uri: uri("b_agent.py") });
  expect(brief(await client.open(uri("b_agent.py"), AGENT))).toEqual(["unsupported-expression 1"]);
  expect(await tools()).toMatchObject([{ refusals: [{ code: "unsupported-expression" }] }]);
  await client.open(uri("a_agent.py"), agentWith({ name: '"A"' }));
  await eventually(() => client.latest(uri("b_agent.py"))).toEqual([]);
  expect(await tools()).toMatchObject([{ tool: { function: { name: "Tides" } } }]);
});

test.each([
  [{}, ["unsupported-syntax 1"]],
  [{ pythonVersion: "3.12" }, []],
  [{ pythonVersion: "3.12", host: "openrappter" }, ["load-failure 1"]],
])("the settings %j choose the Python and the host", async (initializationOptions, expected) => {
  // Only the brainstem's base class can be made with no arguments.
  const text = `type Port = str\n${agentWith()}`;
  const client = await start({ initializationOptions });
  expect(brief(await client.open(projectWith({}).uri("a_agent.py"), text))).toEqual(expected);
});
