import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { agentWith } from "../../src/rules/examples.ts";
import { agentmeta } from "../support/command.ts";
import { folderWith } from "../support/fixtures.ts";

const faulty = (name) => agentWith({ name: `"${name} table"` });

function accepted() {
  const cwd = folderWith({ "agents/a_agent.py": faulty("a"), "agents/sea/b_agent.py": faulty("b") });
  const check = (...words) => agentmeta(["check", ...words], { cwd });
  const written = check("agents", "--write-baseline", "baseline.json");
  expect([written.status, written.stderr]).toEqual([0, "Wrote 2 findings to the baseline baseline.json.\n"]);
  return { cwd, check, write: (path, text) => writeFileSync(join(cwd, path), text) };
}

test("a run is green with a baseline, until a new finding turns it red", () => {
  const { check, write } = accepted();
  write("agents/a_agent.py", `# Moved down\n\n${faulty("a")}`);
  expect(check("agents", "--baseline", "baseline.json").status).toBe(0);
  write("agents/c_agent.py", faulty("c"));
  const { status, stdout } = check("agents", "--baseline", "baseline.json", "--format", "concise");
  expect([status, stdout.match(/\w+_agent\.py/g)]).toEqual([1, ["c_agent.py"]]);
});

test("the settings can name it, and it holds from any folder", () => {
  const { cwd, write } = accepted();
  write("agentmeta.toml", 'baseline = "baseline.json"\n');
  const { status, stderr } = agentmeta(["check", "b_agent.py"], { cwd: join(cwd, "agents/sea") });
  expect([status, stderr]).toEqual([0, expect.stringContaining("accepts 2 findings, of which 0 are mended")]);
});

test("mended findings and those of removed files are counted, and ignored ones are not", () => {
  const { cwd, check, write } = accepted();
  const note = (...words) => check("agents", "--baseline", "baseline.json", ...words).stderr;
  expect(note("--ignore", "invalid-name")).toContain("0 are mended");
  write("agents/a_agent.py", agentWith());
  expect(note()).toContain("1 is mended");
  rmSync(join(cwd, "agents/sea"), { recursive: true });
  expect(note()).toContain("2 are mended");
});

test("writing it for some files keeps the entries of the others", () => {
  const { cwd, check, write } = accepted();
  write("agents/a_agent.py", agentWith());
  check("agents/a_agent.py", "--write-baseline", "baseline.json");
  const { files } = JSON.parse(readFileSync(join(cwd, "baseline.json"), "utf8"));
  expect(Object.keys(files)).toEqual(["agents/sea/b_agent.py"]);
});

test("a file that is no baseline is neither used nor overwritten", () => {
  const { cwd, check } = accepted();
  for (const option of ["--baseline", "--write-baseline"]) {
    const { status, stderr } = check("agents", option, "agents/a_agent.py");
    expect([status, stderr]).toEqual([2, expect.stringContaining("agents/a_agent.py: not a baseline")]);
  }
  expect(readFileSync(join(cwd, "agents/a_agent.py"), "utf8")).toBe(faulty("a"));
  expect(check("agents", "--baseline", "absent.json").status).toBe(2);
});

test("SARIF's fingerprints survive moved lines", () => {
  const { check, write } = accepted();
  const fingerprints = () =>
    JSON.parse(check("agents", "--format", "sarif").stdout).runs[0].results.map(
      (each) => each.partialFingerprints["agentmeta/v1"],
    );
  const before = fingerprints();
  write("agents/a_agent.py", `# Moved down\n\n${faulty("a")}`);
  expect(fingerprints()).toEqual(before);
  expect(new Set(before).size).toBe(2);
});
