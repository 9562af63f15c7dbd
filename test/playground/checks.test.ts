import { expect, test } from "vitest";
import { allTools } from "../../src/playground/model/all-tools.ts";
import { verdictOf } from "../../src/playground/model/verdict.ts";
import { agentWith } from "../../src/rules/examples.ts";
import { startModel } from "../support/playground.ts";

const TWO_AGENTS = { "f/a_agent.py": agentWith({ name: '"A"' }), "f/b_agent.py": agentWith({ name: '"B"' }) };

test("an edit checks only that file again, and a change of options checks all", async () => {
  const { workspace, checks, checked, open, edit } = startModel();
  await open(TWO_AGENTS);
  checked.length = 0;
  await edit("f/b_agent.py", (text) => `${text}\n`);
  checks.show(undefined);
  workspace.update({ theme: "dark" });
  await checks.settled();
  expect(checked.splice(0)).toEqual(["f/b_agent.py"]);
  workspace.update({ options: { ...workspace.session.options, registry: true } });
  await checks.settled();
  expect(checked).toEqual(["f/a_agent.py", "f/b_agent.py"]);
});

test("the file that is shown goes first, and a burst of edits is checked once", async () => {
  const { workspace, checks, checked, open } = startModel();
  const [a, b] = await open(TWO_AGENTS);
  checked.length = 0;
  workspace.edit(a, "");
  for (const draft of ["x", "x =", "x = 1"]) workspace.edit(b, draft);
  checks.show(b);
  expect(checks.isCurrent(b)).toBe(false);
  await checks.settled();
  expect(checked).toEqual(["f/b_agent.py", "f/a_agent.py"]);
  expect(checks.isCurrent(b)).toBe(true);
});

test("a file that is shown again in the middle of its check still gets its details", async () => {
  const { workspace, checks, checked, open } = startModel();
  const [file] = await open(TWO_AGENTS);
  checks.show(file);
  await checks.settled();
  checks.show(undefined);
  checked.length = 0;
  workspace.edit(file, agentWith());
  while (checked.length === 0) await Promise.resolve();
  checks.show(file);
  await checks.settled();
  expect(checks.resultOf(file).details.outcomes).toHaveLength(1);
});

test("a name that is taken leads to its owner, and is free once that is closed", async () => {
  const { workspace, checks, open, edit, codesIn } = startModel();
  const [a, b] = await open(TWO_AGENTS);
  await edit(a.key, agentWith({ name: '"B"' }));
  expect(checks.diagnosticsOf(b)).toMatchObject([{ code: "duplicate-name", related: [{ file: a.key }] }]);
  workspace.close([a]);
  expect(codesIn(b.key)).toEqual([]);
});

test("the changes for the model are those since the file was opened", async () => {
  const { checks, open, edit } = startModel();
  const [file] = await open({ "a_agent.py": agentWith().replaceAll("\n", "\r\n") });
  checks.show(file);
  const changesAfter = async (draft) => {
    await edit(file.key, draft);
    return checks.resultOf(file).details.changes?.map(({ kind, impact }) => [kind, impact]);
  };
  expect(await changesAfter(agentWith({ name: '"Other"' }))).toEqual([["tool-renamed", "breaking"]]);
  expect(await changesAfter(`${agentWith()}# A comment\n`)).toEqual([]);
  expect(await changesAfter(agentWith())).toBeUndefined();
});

const importing = (name, rest = "") =>
  `from agents.ports import PORTS\n${rest}\n${agentWith({ name: `"${name}"`, properties: '"port": {"enum": PORTS}' })}`;

test("an agent follows the draft of a file that it imports, and only such agents are checked again", async () => {
  const { workspace, checks, checked, open, edit } = startModel();
  const [importer] = await open({
    "agents/a_agent.py": importing("A"),
    "agents/b_agent.py": agentWith(),
    "agents/ports.py": 'PORTS = ["Leith"]',
  });
  const ports = async () => (await allTools(workspace, checks)).tools[0].function.parameters.properties.port.enum;
  expect(await ports()).toEqual(["Leith"]);
  checked.length = 0;
  await edit("agents/ports.py", 'PORTS = ["Brest"]');
  expect(checked).toEqual(["agents/a_agent.py", "agents/ports.py"]);
  expect(await ports()).toEqual(["Brest"]);
  checks.show(importer);
  await checks.settled();
  expect(checks.resultOf(importer).details.changes.map(({ kind }) => kind)).toContain("enum-removed");
});

test("a file that is opened later mends the import that needed it", async () => {
  const { checks, open } = startModel();
  const [importer] = await open({ "a_agent.py": importing("A").replace("agents.ports", "ports") });
  expect(checks.resultOf(importer).refused).toBe(1);
  await open({ "ports.py": 'PORTS = ["Leith"]' });
  expect(checks.resultOf(importer).refused).toBe(0);
});

test("a tool is refused for as long as another agent changes what it imports", async () => {
  const { checks, open, edit } = startModel();
  const [first, second] = await open({
    "agents/a_agent.py": importing("A"),
    "agents/b_agent.py": importing("B", 'PORTS.append("Brest")'),
    "agents/ports.py": 'PORTS = ["Leith"]',
  });
  expect(checks.resultOf(first).refused).toBe(1);
  await edit(second.key, importing("B"));
  expect(checks.resultOf(first).refused).toBe(0);
});

test.each([
  [[], 0, "ok", "No problems"],
  [["info"], 0, "info", "1 note"],
  [[], 1, "warning", "1 tool left out"],
  [["warning", "error", "error"], 1, "error", "2 errors, 1 warning"],
])("the verdict on %j with %i tools refused", (severities, refused, level, text) => {
  const diagnostics = severities.map((severity) => ({ severity }));
  expect(verdictOf(diagnostics, refused)).toEqual({ level, text });
});
