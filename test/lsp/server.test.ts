import { expect, test } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import { agentWith } from "../../src/rules/examples.ts";
import { fixture } from "../support/fixtures.ts";
import { rangeOf } from "../support/language-client.ts";
import { brief, start } from "./session.ts";

const URI = "untitled:tides_agent.py";
const WITH_ARRAY = agentWith({ properties: '"days": {"type": "array"}' });

test("ranges are right after emoji and with CRLF, through incremental edits, and cleared on close", async () => {
  const client = await start();
  const text = agentWith({ properties: '"🌊🌊": {"default": true}' }).replaceAll("\n", "\r\n");
  const ignoring = (diagnostics) => diagnostics.filter(({ code }) => code !== "refused-property-name");
  expect(ignoring(await client.open(URI, text))).toMatchObject([
    { source: "agentmeta", code: "json-literal", severity: 1, range: rangeOf(text, "true") },
  ]);

  const moved = text.replace("🌊🌊", "🌊").replace("class", "\r\nclass");
  const { start: top } = rangeOf(text, "class");
  const diagnostics = await client.change(
    URI,
    { range: rangeOf(text, "🌊"), text: "" },
    { range: { start: top, end: top }, text: "\r\n" },
  );
  expect(ignoring(diagnostics)).toMatchObject([{ range: rangeOf(moved, "true") }]);
  expect(await client.notifyAndWait("textDocument/didClose", { textDocument: { uri: URI } }, URI)).toEqual([]);
});

test("a diagnostic has its related locations", async () => {
  const text = fixture("faulty/deploy_agent.py");
  const [, { relatedInformation }] = await (await start()).open(URI, text);
  expect(relatedInformation).toMatchObject([{ location: { uri: URI, range: rangeOf(text, "os.environ") } }]);
});

test("it is silent on other Python files, and once a file stops being an agent", async () => {
  const client = await start();
  await client.openQuietly("untitled:jobs.py", "def perform(:");
  await client.open(URI, WITH_ARRAY);
  expect(await client.change(URI, { text: "x = = 1" })).toEqual([]);
  expect(client.notifications.map(({ uri }) => uri)).toEqual([URI, URI]);
});

test("each prefix of a half-typed line gives one error at most", async () => {
  const client = await start();
  const line = '"tags": {"type": "array", "items": {"type": "string"}},';
  const text = fixture("agents/tides_agent.py");
  await client.open(URI, text);
  for (let length = 1; length < line.length; length++) {
    const diagnostics = await client.change(URI, {
      text: text.replace('"days": {', `${line.slice(0, length)}\n${" ".repeat(20)}$&`),
    });
    expect(diagnostics.filter(({ severity }) => severity === 1).length, line.slice(0, length)).toBeLessThanOrEqual(1);
  }
});

test("settings come at the start, on request, or when they change", async () => {
  const given = await start({ initializationOptions: { provider: "openai" } });
  expect(brief(await given.open(URI, WITH_ARRAY))).toEqual(["array-without-items 1"]);
  const configure = (agentmeta) =>
    given.notifyAndWait("workspace/didChangeConfiguration", { settings: { agentmeta } }, URI);
  expect(brief(await configure({ registry: true, ignore: ["array-without-items"] }))).toEqual(["missing-manifest 1"]);
  expect(brief(await configure({ provider: "claude" }))).toEqual(["array-without-items 2"]);
  expect(given.notifications.map(({ message }) => message)).toContainEqual(
    expect.stringContaining("agentmeta.provider is not used. There is no provider `claude`."),
  );

  const asked = await start({ capabilities: { workspace: { configuration: true } }, settings: { provider: "openai" } });
  await asked.open(URI, WITH_ARRAY);
  await expect
    .poll(() => brief(asked.notifications.at(-1).diagnostics), { timeout: 30_000 })
    .toEqual(["array-without-items 1"]);
});

test("a quick fix and ignoring each remove the problem", async () => {
  const client = await start();
  const text = agentWith({ properties: '"days": {"type": "int"}' });
  const diagnostics = await client.open(URI, text);
  const actions = await client.ask("codeAction", URI, { range: diagnostics[0].range, context: { diagnostics } });
  expect(actions.map(({ title, isPreferred }) => [title, isPreferred])).toEqual([
    ['Change it to "integer"', true],
    ["Ignore unknown-type on this line", false],
  ]);
  for (const { edit } of actions) {
    expect(
      await client.change(URI, {
        text: TextDocument.applyEdits(TextDocument.create(URI, "python", 1, text), edit.changes[URI]),
      }),
    ).toEqual([]);
  }
});

test.each([
  [["markdown"], "markdown", /^What openai receives for `TidesAgent`:\n\n```json\n\{/],
  [undefined, "plaintext", /:\n\n\{/],
])("hover for a client that takes %s", async (contentFormat, kind, pattern) => {
  const client = await start({ capabilities: { textDocument: { hover: { contentFormat } } } });
  const text = fixture("agents/tides_agent.py");
  await client.open(URI, text);
  const range = rangeOf(text, "self.metadata");
  expect(await client.ask("hover", URI, { position: range.start })).toEqual({
    range,
    contents: { kind, value: expect.stringMatching(pattern) },
  });
});

test("completion in an unfinished dict", async () => {
  const client = await start();
  const text = '__manifest__ = {\r\n    "author": "🌊", "category": "prod';
  await client.open(URI, text);
  const range = rangeOf(text, "prod");
  expect(await client.ask("completion", URI, { position: range.end })).toContainEqual(
    expect.objectContaining({ label: "productivity", textEdit: { range, newText: 'productivity"' } }),
  );
});

test("the request for a file's tools", async () => {
  const client = await start({ initializationOptions: { provider: "mcp" } });
  await client.open(URI, agentWith());
  expect(await client.connection.sendRequest("agentmeta/tools", { uri: URI })).toMatchObject([
    { className: "TidesAgent", tool: { name: "Tides", inputSchema: { type: "object" } } },
  ]);
});

const WRITTEN =
  'TOOLS = [{"name": "tides", "description": "Lists tides.", "input_schema": {"type": "object", "properties": {}}}]\n';

test("a tool written as data is checked, and is still helped while a half-typed line hides it", async () => {
  const [client, uri] = [await start(), "untitled:tools.py"];
  expect(await client.open(uri, WRITTEN)).toEqual([]);
  expect(await client.connection.sendRequest("agentmeta/tools", { uri })).toEqual([
    { tool: { name: "tides", description: "Lists tides.", input_schema: { type: "object", properties: {} } } },
  ]);
  const text = WRITTEN.replace("}}]", ', "requ');
  expect(brief(await client.change(uri, { text }))).toEqual(["syntax-error 1"]);
  const items = await client.ask("completion", uri, { position: rangeOf(text, "requ").end });
  expect(items.map(({ label }) => label)).toContain("required");
});

test.each([
  "def convert(tool):\n    return {'name': tool.name, 'parameters': tool.schema}\n",
  "STEP = {'name': 'build', 'parameters': ['--fast']}\n",
  "def run(parameters, tool:\n",
])("nothing is said about %j", async (text) => {
  const client = await start();
  await client.openQuietly("untitled:other.py", text);
  expect(await client.ask("hover", "untitled:other.py", { position: { line: 0, character: 8 } })).toBeNull();
  await client.open(URI, WITH_ARRAY);
  await client.change(URI, { text: agentWith() });
  expect(client.notifications.map(({ uri }) => uri)).toEqual([URI, URI]);
});
