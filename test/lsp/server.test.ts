import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import { agentWith } from "../../src/rules/examples.ts";
import { fixture, folderWith } from "../support/fixtures.ts";
import { rangeOf, startServer } from "../support/language-client.ts";

const URI = "untitled:tides_agent.py";
const WITH_ARRAY = agentWith({ properties: '"days": {"type": "array"}' });
const brief = (diagnostics) => diagnostics.map(({ code, severity }) => `${code} ${severity}`);

async function start(options) {
  const client = await startServer(options);
  onTestFinished(async () => expect(await client.stop()).toBe(0));
  return client;
}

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
  await client.connection.sendNotification("textDocument/didOpen", {
    textDocument: { uri: "untitled:jobs.py", languageId: "python", version: 1, text: "def perform(:" },
  });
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
    expect.stringContaining("agentmeta.provider must be one of"),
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

test("a tool name that a saved or an open file of the folder also has", async () => {
  const folder = folderWith({ "a_agent.py": agentWith(), "b é_agent.py": "", "below/0_agent.py": agentWith() });
  const [first, second] = ["a_agent.py", "b é_agent.py"].map((name) => pathToFileURL(join(folder, name)).href);
  const range = rangeOf(agentWith(), '"Tides"');
  const client = await start();
  expect(await client.open(second, agentWith())).toMatchObject([
    { code: "duplicate-name", severity: 1, range, relatedInformation: [{ location: { uri: first, range } }] },
  ]);
  expect(brief(await client.open(first, agentWith()))).toEqual(["duplicate-name 2"]);

  const renamed = { textDocument: { uri: first, version: 2 }, contentChanges: [{ range, text: '"Other"' }] };
  expect(await client.notifyAndWait("textDocument/didChange", renamed, second)).toEqual([]);
  expect(brief(await client.notifyAndWait("textDocument/didClose", { textDocument: { uri: first } }, second))).toEqual([
    "duplicate-name 1",
  ]);
  rmSync(join(folder, "a_agent.py"));
  expect(
    await client.notifyAndWait("workspace/didChangeWatchedFiles", { changes: [{ uri: first, type: 3 }] }, second),
  ).toEqual([]);
});
