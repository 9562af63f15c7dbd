// Runs the scripts of action.yml as a runner would, and the commands of the hook and of the docs.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { agentWith } from "../../src/rules/examples.ts";
import { COMMAND } from "../support/command.ts";
import { blocksIn } from "../support/docs.ts";
import { folderWith } from "../support/fixtures.ts";
import { repositoryWith } from "../support/repository.ts";

const FAULTY = agentWith({ name: '"Tide Table"' });

const bin = folderWith();
symlinkSync(COMMAND, join(bin, "agentmeta"));
const PATH = bin + delimiter + process.env.PATH;
const bash = (script, cwd, env = {}) =>
  spawnSync("bash", ["-eo", "pipefail", "-c", script], {
    cwd,
    env: { ...process.env, PATH, NO_COLOR: "1", ...env },
    encoding: "utf8",
  });

describe("the action", () => {
  const action = parse(readFileSync("action.yml", "utf8"));

  function runAction(cwd, given) {
    const files = folderWith({ output: "", summary: "" });
    const read = (name) => readFileSync(join(files, name), "utf8");
    const valueOf = (name) => {
      if (name === "github.action_path") return resolve(".");
      if (name === "steps.base.outputs.commit") return /^commit=(.*)/.exec(read("output"))?.[1] ?? "";
      const input = name.replace("inputs.", "");
      return given[input] ?? action.inputs[input].default;
    };
    const expand = (text) => text.replace(/\$\{\{ (\S+) \}\}/, (_all, name) => valueOf(name));
    const runner = {
      GITHUB_ACTION_PATH: resolve("."),
      GITHUB_OUTPUT: join(files, "output"),
      GITHUB_STEP_SUMMARY: join(files, "summary"),
    };
    const failed = [];
    let log = "";
    const scripts = action.runs.steps.filter((step) => step.run);
    for (const { name, run, if: condition = "", env = {}, "working-directory": folder = cwd } of scripts) {
      const needed = /(\S+) != ''/.exec(condition)?.[1];
      if ((needed && valueOf(needed) === "") || (failed.length > 0 && !condition.includes("!cancelled()"))) continue;
      const variables = Object.fromEntries(Object.entries(env).map(([key, text]) => [key, expand(text)]));
      const { status, stdout } = bash(run, expand(folder), { ...runner, ...variables });
      log += stdout;
      if (status !== 0) failed.push(name);
    }
    return { failed, log, summary: read("summary") };
  }

  /** A checkout with only the last commit, and the commit before it. */
  function pullRequest(changes) {
    const origin = repositoryWith({ "agents/old_agent.py": FAULTY, "agents/tides_agent.py": agentWith() });
    const since = origin.git("rev-parse", "HEAD").trim();
    origin.git("switch", "--create", "topic");
    origin.write(changes);
    origin.commit();
    const cwd = folderWith();
    execFileSync("git", ["clone", "--quiet", "--depth=1", pathToFileURL(origin.cwd).href, cwd]);
    return { cwd, since };
  }

  test("fetches the base, passes over old findings and sums up the changes", () => {
    const { cwd, since } = pullRequest({ "agents/tides_agent.py": agentWith({ properties: "" }) });
    const { failed, summary } = runAction(cwd, { since });
    expect([failed, summary]).toEqual([[], expect.stringContaining("**breaking**: <code>port</code> is removed.")]);
    expect(runAction(cwd, { since: "origin/main", "fail-on-breaking": "true" }).failed).toEqual([
      "Show what has changed for the model",
    ]);
  });

  test("annotates a new finding, and without a revision the old ones too", () => {
    const { cwd, since } = pullRequest({ "agents/new_agent.py": agentWith({ name: '"New Moon"' }) });
    const annotated = (inputs) => runAction(cwd, inputs).log.match(/(?<=^::error .*file=)[^,]+/gm);
    expect(runAction(cwd, { since }).failed).toEqual(["Check the agents"]);
    expect(annotated({ since })).toEqual(["agents/new_agent.py"]);
    expect(annotated({ since: "", paths: "agents/new_agent.py\nagents/old_agent.py\n" })).toHaveLength(2);
    expect(annotated({ since, args: "--ignore invalid-name" })).toBeNull();
  });
});

test("the hook's command fails once an agent is faulty", () => {
  const [{ entry }] = parse(readFileSync(".pre-commit-hooks.yaml", "utf8"));
  const cwd = folderWith({ "agents/tides_agent.py": agentWith(), "tool.py": "print(1)\n" });
  expect(bash(`${resolve(".")}/${entry}`, cwd).status).toBe(0);
  writeFileSync(join(cwd, "agents/new_agent.py"), FAULTY);
  expect(bash(`${resolve(".")}/${entry}`, cwd).status).toBe(1);
});

test("the steps of docs/gate.md lead from a red run to a green one", () => {
  const [settings, baseline] = blocksIn("docs/gate.md", "toml");
  const [count, write, since] = blocksIn("docs/gate.md", "sh");
  const { cwd, write: save } = repositoryWith({ "agents/tides_agent.py": FAULTY, "agentmeta.toml": settings });
  cpSync("fixtures/agents", join(cwd, "agents/templates"), { recursive: true });
  expect([bash(count, cwd).status, bash(write, cwd).status]).toEqual([1, 0]);
  save({ "agentmeta.toml": settings + baseline });
  expect([bash(count, cwd).status, bash(since, cwd).status]).toEqual([0, 0]);
  save({ "agents/new_agent.py": FAULTY });
  expect([bash(count, cwd).status, bash(since, cwd).status]).toEqual([1, 1]);
});

test("docs/diff.md shows what the command prints", () => {
  const properties = '"port": {"type": "string"}, "unit": {"enum": ["m", "ft"]}';
  const cwd = folderWith({
    "old/tides_agent.py": agentWith({ properties }),
    "tides_agent.py": agentWith({
      description: '"Lists the high tides of a harbour."',
      properties: `${properties.replace(', "ft"', "")}, "days": {"type": "integer"}`,
    }),
  });
  expect(bash(blocksIn("docs/diff.md", "sh")[0], cwd).stdout).toBe(blocksIn("docs/diff.md", "text")[0]);
});
