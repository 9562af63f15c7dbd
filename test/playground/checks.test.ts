import { expect, test } from "vitest";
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

test.each([
  [[], 0, "ok", "No problems"],
  [["info"], 0, "info", "1 note"],
  [[], 1, "warning", "1 tool left out"],
  [["warning", "error", "error"], 1, "error", "2 errors, 1 warning"],
])("the verdict on %j with %i tools refused", (severities, refused, level, text) => {
  const diagnostics = severities.map((severity) => ({ severity }));
  expect(verdictOf(diagnostics, refused)).toEqual({ level, text });
});
