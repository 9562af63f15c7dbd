import { expect, test } from "vitest";
import { allTools } from "../../src/playground/model/all-tools.ts";
import { isEdited, suggestName } from "../../src/playground/model/file.ts";
import { FILTERS, matches, rowsOf } from "../../src/playground/model/listing.ts";
import { readOffered } from "../../src/playground/model/opening.ts";
import { agentWith } from "../../src/rules/examples.ts";
import { startModel } from "../support/playground.ts";

const named = (name) => agentWith({ name: `"${name}"` });

test("files that are opened later join those that are open, whose drafts stay", async () => {
  const { workspace, open, edit, keys } = startModel();
  await open({ "agents/a_agent.py": named("A"), "agents/b_agent.py": named("B") });
  await edit("agents/a_agent.py", named("Edited"));
  await open({ "c_agent.py": named("C") });
  expect(keys()).toEqual(["agents/a_agent.py", "agents/b_agent.py", "c_agent.py"]);
  expect(workspace.files.filter(isEdited).map(({ draft }) => draft)).toEqual([named("Edited")]);
});

test("two picked files with one name are both kept, and compared", async () => {
  const { open, keys, codesIn } = startModel();
  await open([
    ["a_agent.py", named("A")],
    ["a_agent.py", named("A")],
  ]);
  expect(keys()).toEqual(["a_agent.py", "a_agent.py (2)"]);
  expect(keys().map(codesIn)).toEqual([[], ["duplicate-name"]]);
});

test("a file that is opened again, as it was or as it was saved, is the one that is open", async () => {
  const { workspace, open, edit } = startModel();
  const [file] = await open({ "a_agent.py": named("A") });
  await edit("a_agent.py", named("Saved"));
  workspace.markSaved(file, file.draft);
  await edit("a_agent.py", named("Draft"));
  await open({ "a_agent.py": named("A") });
  await open({ "a_agent.py": named("Saved") });
  expect(workspace.files.map(({ draft }) => draft)).toEqual([named("Draft")]);
});

test("a folder that is opened again replaces its files, except the edited ones", async () => {
  const { workspace, open, edit } = startModel();
  await open({ "f/changed_agent.py": "1", "f/deleted_agent.py": "2", "f/edited_agent.py": "3", "g/other.py": "4" });
  await edit("f/edited_agent.py", "draft");
  await open({ "f/changed_agent.py": "5", "f/edited_agent.py": "6" });
  expect(Object.fromEntries(workspace.files.map(({ key, draft }) => [key, draft]))).toEqual({
    "f/changed_agent.py": "5",
    "f/edited_agent.py": "draft",
    "f/edited_agent.py (2)": "6",
    "g/other.py": "4",
  });
});

test("an example is compared with no other file, and is not listed", async () => {
  const { workspace, checks, open, codesIn } = startModel();
  const example = workspace.openExample("a_agent.py", named("A"));
  await open({ "a_agent.py": named("A") });
  expect([codesIn(example.key), codesIn("a_agent.py")]).toEqual([[], []]);
  expect(rowsOf(workspace, checks).map(({ file }) => file.key)).toEqual(["a_agent.py"]);
});

test.each([
  ["class BookTableAgent(BasicAgent):", "book_table_agent.py"],
  ["import x\n\nclass Weather(base.BasicAgent):", "weather_agent.py"],
  ["TOOLS = []", "untitled.py"],
])("pasted code that has %j is named %s", (text, name) => {
  expect(suggestName(text)).toBe(name);
});

test("a search takes the files that the command takes, and says why it skips the others", async () => {
  const { workspace, checks, open } = startModel();
  await open({
    "f/.gitignore": "old/\nsecret_agent.py",
    "f/._a_agent.py": "",
    "f/a_agent.py": named("A"),
    "f/buzzsaw.py": named("Buzzsaw"),
    "f/empty_agent.py": "",
    "f/env/pyvenv.cfg": "",
    "f/env/user_agent.py": "",
    "f/helper.py": "PORTS = []",
    "f/notes.txt": "",
    "f/old/b_agent.py": named("B"),
    "f/secret_agent.py": named("Secret"),
    "f/test_a_agent.py": "",
  });
  expect(rowsOf(workspace, checks).map(({ file }) => file.key)).toEqual([
    "f/a_agent.py",
    "f/buzzsaw.py",
    "f/empty_agent.py",
  ]);
  expect(Object.fromEntries(workspace.session.skipped.map(({ path, reason }) => [path, reason]))).toEqual({
    "f/.gitignore": "hidden",
    "f/._a_agent.py": "hidden",
    "f/env/": "installed",
    "f/notes.txt": "not-python",
    "f/old/": "ignored-by-git",
    "f/secret_agent.py": "ignored-by-git",
    "f/test_a_agent.py": "test",
  });
});

test("a folder's settings choose its files, set the options and hide problems", async () => {
  const { workspace, checks, open, codesIn } = startModel();
  const flawed = (name) => agentWith({ name: `"${name}"`, properties: '"port": {"type": "array"}' });
  await open({
    "f/pyproject.toml": `[tool.agentmeta]
      python-version = "3.13"
      exclude = ["old_*"]
      per-file-ignores = { "b_agent.py" = ["array-without-items"] }`,
    "f/a_agent.py": flawed("A"),
    "f/b_agent.py": flawed("B"),
    "f/c_agent.py": named("C"),
    "f/old_agent.py": named("Old"),
  });
  expect(workspace.session.options.pythonVersion).toBe("3.13");
  expect(rowsOf(workspace, checks).map(({ file }) => codesIn(file.key))).toEqual([["array-without-items"], [], []]);
  expect((await allTools(workspace, checks)).tools.map((tool) => tool.function.name)).toEqual(["C"]);
});

test("a folder that cannot be listed is shown with an error", async () => {
  const { workspace, checks } = startModel();
  const refuse = () => Promise.reject(new Error("Not allowed."));
  const offered = ["f/locked/", "f/.git/"].map((path) => ({ path, blob: refuse }));
  workspace.open(await readOffered(offered, checks.checker));
  await checks.settled();
  expect(rowsOf(workspace, checks)).toMatchObject([{ file: { key: "f/locked/" }, verdict: { text: "1 error" } }]);
});

test("the list is searched by path, name, description and problem, and filtered by verdict", async () => {
  const { workspace, checks, open, edit } = startModel();
  await open({
    "a_agent.py": agentWith({ name: '"Harbour"', description: '"Moors a boat."' }),
    "b_agent.py": agentWith({ name: '"B"', properties: '"port": {"default": true}' }),
    "c_agent.py": agentWith({ name: '"C"', description: '""' }),
  });
  await edit("a_agent.py", (text) => `${text}\n`);
  const keysOf = (isWanted) => rowsOf(workspace, checks).flatMap((row) => (isWanted(row) ? row.file.key[0] : []));
  const queries = ["C_AGENT", "harbour boat", "json-literal", "harbour tides"];
  expect(queries.map((query) => keysOf((row) => matches(row, query)))).toEqual([["c"], ["a"], ["b"], []]);
  expect(Object.values(FILTERS).map((filter) => keysOf(filter).join(""))).toEqual(["abc", "b", "c", "a", "a"]);
});
