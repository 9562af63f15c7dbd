import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { agentWith, manifestWith } from "../../src/rules/examples.ts";
import { applyEdits } from "../../src/text/edits.ts";
import { agentmeta } from "../support/command.ts";
import { folderWith } from "../support/fixtures.ts";
import { repositoryWith } from "../support/repository.ts";

const named = (name) => agentWith({ name: `"${name}"` });
const FAULTY = named("Tide Table");

function findings(repository, ...words) {
  const { stdout, stderr } = repository.run("check", "agents", "--since", "main", "--format", "json", ...words);
  expect(stderr).toBe("");
  return JSON.parse(stdout).flatMap(({ file, diagnostics }) => diagnostics.map(({ code }) => `${file} ${code}`));
}

function findingsAfter(files, changes, ...words) {
  const repository = repositoryWith(files);
  repository.write(changes);
  return findings(repository, ...words);
}

test("changed and new files are reported in full, and others not at all", () => {
  const files = { "agents/a_agent.py": FAULTY, "agents/b_agent.py": named("b b") };
  const changes = { "agents/b_agent.py": `# Edited\n${named("b b")}`, "agents/é/c_agent.py": FAULTY };
  expect(findingsAfter(files, changes)).toEqual(["agents/b_agent.py invalid-name", "agents/é/c_agent.py invalid-name"]);
});

test("with no change it passes, and says why", () => {
  const { status, stdout } = repositoryWith({ "a_agent.py": FAULTY }).run("check", ".", "--since", "HEAD");
  expect([status, stdout]).toEqual([0, "No agent is affected by the changes since HEAD.\n"]);
});

describe("names are compared with every file", () => {
  const files = { "agents/m_agent.py": named("Moon"), "agents/t_agent.py": named("Tides") };

  test("a new file may lose its name, or take that of an unchanged one", () => {
    expect(findingsAfter(files, { "agents/z_agent.py": named("Moon") })).toEqual(["agents/z_agent.py duplicate-name"]);
    expect(findingsAfter(files, { "agents/a_agent.py": named("Moon") })).toEqual(["agents/m_agent.py duplicate-name"]);
  });

  test("a conflict that an unchanged file already had is not the change's", () => {
    const clashing = { ...files, "agents/a_agent.py": named("Moon") };
    expect(findingsAfter(clashing, { "agents/a_agent.py": `# Edited\n${named("Moon")}` })).toEqual([]);
    expect(findingsAfter(clashing, { "agents/a_agent.py": null, "agents/b_agent.py": named("Moon") })).toEqual([]);
  });
});

describe("an unchanged file that imports a changed one", () => {
  const importing = `from names import NAME\n${agentWith({ name: "NAME", properties: '"days": {"type": "array"}' })}`;
  const files = {
    "agents/moon_agent.py": named("Moon"),
    "agents/tides_agent.py": importing,
    "agents/names.py": "from words import NAME\n",
    "agents/words.py": 'NAME = "Tides"\n',
  };

  test.each([
    ['NAME = "Water"\n', []],
    ['NAME = "Tide Table"\n', ["agents/tides_agent.py invalid-name"]],
    ['NAME = "Moon"\n', ["agents/tides_agent.py duplicate-name"]],
  ])("has only its new findings reported: %j", (words, expected) => {
    expect(findingsAfter(files, { "agents/words.py": words })).toEqual(expected);
  });

  test("is broken when that one is removed", () => {
    expect(findingsAfter(files, { "agents/names.py": null })).toContain("agents/tides_agent.py unsupported-expression");
  });
});

test("a new file may break another by changing a module that both import", () => {
  const importing = `from shared import PORT\n${agentWith({ properties: '"port": PORT' })}`;
  const files = { "agents/tides_agent.py": importing, "agents/shared.py": 'PORT = {"type": "string"}\n' };
  const changing = { "agents/a_agent.py": `from shared import PORT\nPORT["type"] = "integer"\n${named("Moon")}` };
  expect(findingsAfter(files, changing)).toEqual(["agents/tides_agent.py unsupported-expression"]);
  expect(findingsAfter({ ...files, ...changing }, { "agents/b_agent.py": named("Sun") })).toEqual([]);
});

test("what the other branch has gained since is no change", () => {
  const repository = repositoryWith({ "agents/a_agent.py": FAULTY });
  repository.git("branch", "topic");
  repository.write({ "agents/a_agent.py": named("Tides") });
  repository.commit();
  repository.git("switch", "topic");
  expect(findings(repository)).toEqual([]);
});

test("it works in a git hook, which may set GIT_DIR", () => {
  const { cwd } = repositoryWith({ "agents/a_agent.py": FAULTY });
  expect(agentmeta(["check", "agents", "--since", "HEAD"], { cwd, env: { GIT_DIR: join(cwd, ".git") } }).status).toBe(
    0,
  );
});

test("a link has changed if its target has", () => {
  const repository = repositoryWith({ "shared/a.txt": named("Tides"), "agents/b_agent.py": named("Moon") });
  symlinkSync("../shared/a.txt", join(repository.cwd, "agents/a_agent.py"));
  repository.commit();
  repository.write({ "shared/a.txt": FAULTY });
  expect(findings(repository)).toEqual(["agents/a_agent.py invalid-name"]);
});

describe("with --registry, a changed agent needs a later version", () => {
  const versioned = (version, rest = "") => manifestWith({ version: `"${version}"` }) + agentWith() + rest;
  const PATH = "agents/tides_agent.py";
  const files = { [PATH]: versioned("1.9.9") };

  test.each([
    ["a comment", { [PATH]: versioned("1.9.9", "# Edited\n") }, [`${PATH} unchanged-version`]],
    ["a lower version", { [PATH]: versioned("1.9.8") }, [`${PATH} unchanged-version`]],
    ["a later version", { [PATH]: versioned("1.10.0") }, []],
    ["line endings", { [PATH]: versioned("1.9.9").replaceAll("\n", "\r\n") }, []],
    ["a move", { [PATH]: null, "agents/b_agent.py": versioned("1.9.9") }, []],
    [
      "a move and an edit",
      { [PATH]: null, "agents/b_agent.py": versioned("1.9.9", "#\n") },
      ["agents/b_agent.py unchanged-version"],
    ],
  ])("%s", (_title, changes, expected) => {
    expect(findingsAfter(files, changes, "--registry")).toEqual(expected);
  });

  test("a stub is not held to it", () => {
    const stub = `${manifestWith()}__source__ = {"schema": "rapp-source/1.0", "type": "github_public", "repo": "a/b", "path": "c"}\n`;
    expect(findingsAfter({ [`${PATH}.stub`]: stub }, { [`${PATH}.stub`]: `${stub}#\n` }, "--registry")).toEqual([]);
  });

  test("its fix raises the last number", () => {
    const repository = repositoryWith(files);
    const edited = versioned("1.9.9", "# Edited\n");
    repository.write({ [PATH]: edited });
    expect(findings(repository)).toEqual([]);
    const { stdout } = repository.run("check", "agents", "--since", "main", "--registry", "--format", "json");
    const [{ fix }] = JSON.parse(stdout)[0].diagnostics;
    expect(applyEdits(edited, fix.edits)).toBe(versioned("1.9.10", "# Edited\n"));
  });
});

test("--fix touches no unchanged file", () => {
  const mistyped = (name) => agentWith({ name: `"${name}"`, properties: '"port": {"type": "str"}' });
  const repository = repositoryWith({ "agents/a_agent.py": mistyped("Old"), "agents/b_agent.py": named("New") });
  repository.write({ "agents/b_agent.py": mistyped("New") });
  expect(findings(repository, "--fix")).toEqual([]);
  expect(repository.git("status", "--short")).toBe("");
});

test("a revision or a repository that is not there is named", () => {
  const files = { "a_agent.py": FAULTY };
  const unknown = repositoryWith(files).run("check", ".", "--since=--output=x");
  expect([unknown.status, unknown.stderr]).toEqual([2, expect.stringContaining("git knows no revision --output=x")]);
  const outside = agentmeta(["check", ".", "--since", "main"], { cwd: folderWith(files), env: { LC_ALL: "C" } });
  expect([outside.status, outside.stderr]).toEqual([2, expect.stringContaining("not a git repository")]);
});
