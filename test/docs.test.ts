// The docs' examples are run. Those for a browser or an editor are run by the end-to-end tests.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { PROVIDERS } from "../src/index.ts";
import { renderRules } from "../src/report/rule-page.ts";
import manifest from "../src/vscode/manifest.json";
import { analyzer } from "./support/analyzer.ts";
import { agentmeta, COMMAND } from "./support/command.ts";
import { blocksIn } from "./support/docs.ts";
import { folderWith } from "./support/fixtures.ts";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

/** Runs a program in a project that has the package installed, and the example agents in agents/. */
function runInProject(program, ...words) {
  const cwd = folderWith();
  cpSync("fixtures/agents", join(cwd, "agents"), { recursive: true });
  mkdirSync(join(cwd, "node_modules/.bin"), { recursive: true });
  symlinkSync(resolve("."), join(cwd, "node_modules/agentmeta"));
  symlinkSync(COMMAND, join(cwd, "node_modules/.bin/agentmeta"));
  const env = { ...process.env, PATH: join(cwd, "node_modules/.bin") + delimiter + process.env.PATH };
  return execFileSync(program, words, { cwd, env, encoding: "utf8" });
}

test("docs/rules.md is up to date, or `npm run docs` will make it so", async () => {
  await expect(renderRules(analyzer)).toMatchFileSnapshot("../docs/rules.md");
});

test.each(PAGES.flatMap((page) => blocksIn(page, "js").map((code) => [page, code])))(
  "an example in %s prints what its comments say",
  (_page, code) => {
    const expected = [...code.matchAll(/console\.log.*; \/\/ (.*\n)/g)].map(([, line]) => line).join("");
    expect(runInProject(process.execPath, "--input-type=module", "--eval", code)).toBe(expected);
  },
);

test.each(
  readFileSync("docs/command.md", "utf8").match(/(?<=^|run: |entry: )(?:node_modules\/\.bin\/)?agentmeta [a-z]+ .*/gm),
)("%s succeeds", (line) => {
  expect(runInProject("sh", "-c", line)).not.toBe("");
});

test("the README's agent gives the tool and the code frame that it shows", () => {
  const [agent, written] = blocksIn("README.md", "python readme");
  const run = (source, ...words) => agentmeta(words, { cwd: folderWith({ "tides_agent.py": source }) }).stdout;
  expect(JSON.parse(run(agent, "tools", "tides_agent.py"))).toEqual(
    JSON.parse(blocksIn("README.md", "json readme")[0]),
  );
  expect(run(agent.replace('"string"', '"str"'), "check", "tides_agent.py")).toContain(
    blocksIn("README.md", "text readme")[0],
  );
  expect(analyzer.check(written).diagnostics.map(({ code }) => code)).toEqual(["array-without-items"]);
});

test("every link leads to a file, and to a heading in it", () => {
  const anchorsOf = (path) =>
    readFileSync(path, "utf8")
      .match(/^#+ .*/gm)
      .map((line) =>
        line
          .toLowerCase()
          .replace(/^#+ |[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
  const isBroken = (page, [, file, anchor]) => {
    const path = file ? join(dirname(page), file) : page;
    return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
  };
  const brokenIn = (page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\(([\w./-]*)(?:#([\w-]+))?\)/g)].filter((link) => isBroken(page, link));
  expect(PAGES.flatMap((page) => brokenIn(page).map(([link]) => `${page} ${link}`))).toEqual([]);
});

test("the extension's settings offer every provider", () => {
  expect(manifest.contributes.configuration.properties["agentmeta.provider"].enum).toEqual(["", ...PROVIDERS]);
});
