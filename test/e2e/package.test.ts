// The package, installed outside the checkout.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { folderWith } from "../support/fixtures.ts";

const run = (cwd, program, ...words) => execFileSync(program, words, { cwd, encoding: "utf8", stdio: "pipe" });
const tool = (name) => resolve("node_modules/.bin", name);

const packed = folderWith();
run(".", "npm", "pack", "--ignore-scripts", "--pack-destination", packed);
const tarball = join(packed, run(packed, "ls").trim());

const USER = `import { createAnalyzer, toTool, type Report } from "agentmeta";
import { createInspector } from "agentmeta/service";

const source = 'class A(BasicAgent):\\n    name = "A"\\n    metadata = {}';
const report: Report = (await createAnalyzer()).extract(source);
const tool = toTool(report.agents[0]!, "anthropic");
// @ts-expect-error The forms are typed by provider.
void tool.function;
console.log(tool.input_schema.type, (await createInspector())(source).isAgentFile);
`;

/** A repository of the files as they are now, committed or not. */
function repositoryUrl() {
  const folder = folderWith();
  const files = run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    .split("\0")
    .filter(existsSync);
  for (const file of files) cpSync(file, join(folder, file));
  run(folder, "git", "init");
  run(folder, "git", "add", ".");
  run(folder, "git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "--message", "Test");
  return `git+${pathToFileURL(folder).href}`;
}

test.each([
  ["the tarball", () => tarball],
  ["a git URL", repositoryUrl],
])("from %s, the command, its workers and the typed library work", { timeout: 600_000 }, (_source, locate) => {
  const compilerOptions = { strict: true, module: "nodenext", target: "es2022", types: [] };
  const cwd = folderWith({
    "package.json": '{"type": "module"}',
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    "user.ts": USER,
  });
  run(cwd, "npm", "install", "--no-audit", "--prefer-offline", locate());
  const command = join(cwd, "node_modules/.bin/agentmeta");
  expect(JSON.parse(run(cwd, command, "tools", resolve("fixtures/agents")))).toHaveLength(4);
  expect(
    JSON.parse(run(cwd, command, "extract", resolve("fixtures/cases/exact"), "--jobs", "3")).length,
  ).toBeGreaterThan(40);
  run(cwd, tool("tsc"));
  expect(run(cwd, process.execPath, "user.js")).toBe("object true\n");
});

test("publint and attw pass", () => {
  expect(run(".", tool("publint"), "run", tarball, "--strict")).toContain("All good");
  expect(run(".", tool("attw"), tarball, "--profile", "esm-only", "--entrypoints", ".", "service")).toContain(
    "agentmeta/service",
  );
});
