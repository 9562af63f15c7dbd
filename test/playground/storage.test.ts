import { expect, test } from "vitest";
import { Storage } from "../../src/playground/model/storage.ts";
import { fixture } from "../support/fixtures.ts";
import { memoryDatabase } from "../support/playground.ts";

const VERSION_1 = Object.entries(JSON.parse(fixture("stored/playground-1.json")));

const openFile = ({ workspace }, path, original) =>
  workspace.open({ sources: [{ path, origin: "picked", original }], skipped: [] })[0];

async function draftsIn(database) {
  const { workspace } = await Storage.open(database);
  return workspace.files.map(({ draft }) => draft).toSorted();
}

test("files, drafts, undo and preferences come back as they were", async () => {
  const database = memoryDatabase();
  const storage = await Storage.open(database);
  const { workspace } = storage;
  const file = openFile(storage, "a.py", "a\r\n");
  workspace.markSaved(file, "saved\n");
  workspace.edit(file, "draft\n", { undo: "history" });
  workspace.rename(workspace.create("new"), "b.py");
  workspace.close([openFile(storage, "closed.py", "")]);
  workspace.update({ theme: "dark", options: { provider: "mcp", registry: true, host: "openrappter" } });
  await storage.settled();

  const again = (await Storage.open(database)).workspace;
  expect(again.files).toEqual(workspace.files);
  expect(again.files.map(({ key }) => key)).toEqual(["a.py", "b.py"]);
  expect(again.session).toEqual(workspace.session);
});

test("what version 1 stored opens whole", async () => {
  const { workspace, state } = await Storage.open(memoryDatabase(VERSION_1));
  expect(state).toBe("working");
  expect(workspace.session).toEqual({
    options: { provider: "anthropic", registry: true, host: "openrappter", pythonVersion: "3.12" },
    theme: "dark",
    lastShown: "agents/tides_agent.py",
    skipped: [{ path: "agents/notes.txt", reason: "not-python" }],
  });
  expect(workspace.files).toMatchObject([
    { key: "agents/latin_agent.py", draft: "# Mar\uFFFDes\n", readError: { code: "encoding-error" } },
    {
      key: "agents/tides_agent.py",
      origin: "found",
      settings: { isIncluded: true, ignore: ["no-agent"] },
      original: "port = 1\r\n",
      saved: "port = 12\n",
      draft: "port = 123\n",
      history: { undo: { done: [{}, {}] } },
    },
    { key: "untitled.py", origin: "new", saved: "", draft: "TOOLS = []\n" },
  ]);
});

test("what a later version stored is left alone", async () => {
  const entries = [["session", { version: 2 }]];
  const database = memoryDatabase(entries);
  const storage = await Storage.open(database);
  storage.workspace.create("draft");
  storage.workspace.update({ theme: "dark" });
  await storage.settled();
  expect([storage.state, storage.isWorkAtRisk, [...database.records]]).toEqual(["newer", true, entries]);
});

test("an example is stored only once it is edited", async () => {
  const database = memoryDatabase();
  const storage = await Storage.open(database);
  storage.workspace.openExample("seen.py", "seen");
  storage.workspace.edit(storage.workspace.openExample("edited.py", ""), "edited");
  await storage.settled();
  expect(await draftsIn(database)).toEqual(["edited"]);
});

test("work is at risk while storage is refused, and is stored once it is not", async () => {
  const database = memoryDatabase();
  const storage = await Storage.open(database);
  const [a, b] = [openFile(storage, "a.py", "a"), openFile(storage, "b.py", "b")];
  await storage.settled();
  database.isFull = true;
  storage.workspace.edit(a, "a2");
  await storage.settled();
  expect([storage.state, storage.isWorkAtRisk, await draftsIn(database)]).toEqual(["refused", true, ["a", "b"]]);

  database.isFull = false;
  storage.workspace.edit(b, "b2");
  await storage.settled();
  expect([storage.state, storage.isWorkAtRisk, await draftsIn(database)]).toEqual(["working", false, ["a2", "b2"]]);
});

test("an edit made during a write is stored too", async () => {
  const database = memoryDatabase();
  const write = (records) => {
    if (file.draft === "first") storage.workspace.edit(file, "second");
    return database.write(records);
  };
  const storage = await Storage.open({ ...database, write });
  const file = openFile(storage, "a.py", "first");
  await storage.settled();
  expect(await draftsIn(database)).toEqual(["second"]);
});

test("two tabs that edit one file both keep their work", async () => {
  const database = memoryDatabase();
  const first = await Storage.open(database);
  const file = openFile(first, "a.py", "");
  await first.settled();
  const second = await Storage.open(database);
  first.workspace.edit(file, "first");
  await first.settled();
  second.workspace.edit(second.workspace.get("a.py"), "second");
  await second.settled();
  expect(await draftsIn(database)).toEqual(["first", "second"]);
});
