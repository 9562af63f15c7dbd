// Agents that import the files beside them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { agentWith } from "../../src/rules/examples.ts";
import { agentmeta, jsonLines } from "../support/command.ts";
import { folderWith } from "../support/fixtures.ts";

const importing = (name, rest = "") =>
  `from ports import PORT\n${rest}${agentWith({ name: `"${name}"`, properties: '"port": PORT' })}`;
const PORTS = 'PORT = {"type": "string", "enum": ["Brest"]}\n';

test.each([[["extract"]], [["check", "--format", "json"]], [["tools"]]])("%j follows an import", (words) => {
  const cwd = folderWith({ "agents/a_agent.py": importing("A"), "agents/ports.py": PORTS });
  const { stdout, status } = agentmeta([...words, "agents"], { cwd });
  expect([stdout, status]).toEqual([expect.stringContaining('"Brest"'), 0]);
});

test("a note about an imported file is shown in that file", () => {
  const cwd = folderWith({ "a_agent.py": importing("A"), "ports.py": '\n\nPORT = {"type": "text"}\n' });
  expect(agentmeta(["check", "."], { cwd }).stdout).toMatch(
    / --> a_agent\.py:1:.* ::: ports\.py:3:17\n.*\n3 \| PORT = /s,
  );
  const [result] = JSON.parse(agentmeta(["check", ".", "--format", "sarif"], { cwd }).stdout).runs[0].results;
  expect(result.relatedLocations[0].physicalLocation).toMatchObject({
    artifactLocation: { uri: "ports.py" },
    region: { startLine: 3 },
  });
});

test("an imported file that cannot be decoded is not taken for a package", () => {
  const cwd = folderWith({ "a_agent.py": importing("A"), "ports.py": Buffer.from(PORTS, "utf16le") });
  expect(agentmeta(["check", "a_agent.py"], { cwd })).toMatchObject({
    stdout: expect.stringContaining("UTF-16"),
    status: 1,
  });
});

test.each([0, 250])(
  "a later file that changes what an earlier one imported costs it its tool, with %i files before them",
  (count) => {
    const others = Array.from({ length: count }, (_, index) => [
      `${1000 + index}_agent.py`,
      agentWith({ name: `"T${index}"` }),
    ]);
    const files = {
      ...Object.fromEntries(others),
      "a_agent.py": importing("A"),
      "b/a_agent.py": importing("Elsewhere"),
      "b/ports.py": PORTS,
      "c_agent.py": importing("C", 'PORT["enum"].append("Cork")\n'),
      "ports.py": PORTS,
    };
    const cwd = folderWith(files);
    const reports = jsonLines(
      agentmeta(["check", ".", "--format", "jsonl", "--ignore", "too-many-tools"], { cwd }).stdout,
    );
    expect(reports.slice(count).map(({ file, diagnostics }) => [file, diagnostics.length > 0])).toEqual([
      ["a_agent.py", true],
      ["b/a_agent.py", false],
      ["c_agent.py", false],
    ]);
    const names = JSON.parse(agentmeta(["tools", ".", "--provider", "mcp"], { cwd }).stdout).map(({ name }) => name);
    expect(names.slice(count)).toEqual(["C"]);
  },
);

test("the last files of a large folder keep their code frames", () => {
  const files = Array.from({ length: 250 }, (_, index) => [
    `${1000 + index}_agent.py`,
    agentWith({ name: `"T ${index}"` }),
  ]);
  expect(agentmeta(["check", "."], { cwd: folderWith(Object.fromEntries(files)) }).stdout).toContain(
    '4 |     name = "T 249"',
  );
});

test("--fix goes on to what a fix in an imported file uncovers", () => {
  const base = `PORT = {"type": "string", "nullable": true}\n${agentWith({ name: '"B"', properties: '"port": PORT' })}`;
  const user = `from b_agent import PORT\n${agentWith({ properties: '"port": PORT, "days": {"type": "int"}' })}`;
  const cwd = folderWith({ "a_agent.py": user, "b_agent.py": base });
  expect(agentmeta(["check", ".", "--fix"], { cwd }).stdout).toBe("Fixed 2 problems.\nAll checks passed in 2 files.\n");
  expect(readFileSync(join(cwd, "a_agent.py"), "utf8")).toContain('"integer"');
});
