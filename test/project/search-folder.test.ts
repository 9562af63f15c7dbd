// Git is the judge of what its patterns mean.
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { diskTree, ignoreFilesAbove } from "../../src/node/disk-tree.ts";
import { searchFolder } from "../../src/project/search-folder.ts";
import { folderWith } from "../support/fixtures.ts";

const git = (cwd, ...words) =>
  execFileSync("git", ["-c", "core.excludesFile=", "-c", "core.ignoreCase=false", ...words], {
    cwd,
    encoding: "utf8",
    stdio: "pipe",
  });

const search = (root) => searchFolder(diskTree(root), { ignoreFiles: ignoreFilesAbove(root) }).toSorted();

const keptByGit = (cwd) =>
  git(cwd, "ls-files", "-z", "--others", "--exclude-standard")
    .split("\0")
    .filter((path) => path.endsWith(".py"))
    .toSorted();

function repositoryWith(files, excludes = "") {
  const root = folderWith(files);
  git(root, "init", "--quiet");
  mkdirSync(join(root, ".git/info"), { recursive: true });
  appendFileSync(join(root, ".git/info/exclude"), excludes);
  return root;
}

const folder = fc.array(fc.constantFrom("h/", "build/", "[a] b/"), { maxLength: 3 }).map((names) => names.join(""));
const file = fc.tuple(folder, fc.constantFrom("x_agent.py", "y.py", "Y.py")).map((parts) => parts.join(""));
const word = fc.constantFrom("h", "build", "\\[a\\] b", "*", "**", "*.py", "x_agent.py", "y.py", "?", "[hy]*");
const pattern = fc
  .tuple(
    fc.constantFrom("", "", "!"),
    fc.constantFrom("", "", "/"),
    fc.array(word, { minLength: 1, maxLength: 2 }).map((words) => words.join("/")),
    fc.constantFrom("", "", "/", " "),
    fc.constantFrom("\n", "\r\n"),
  )
  .map((parts) => parts.join(""));
const patterns = fc.array(pattern, { maxLength: 3 }).map((lines) => lines.join(""));

test("a search takes the files that git does not ignore", async () => {
  const trees = fc.record({
    files: fc.array(file, { minLength: 8, maxLength: 20 }),
    ignoreFiles: fc.array(fc.tuple(folder, patterns), { minLength: 2, maxLength: 6 }),
    excludes: patterns,
  });
  const property = fc.property(trees, ({ files, ignoreFiles, excludes }) => {
    const contents = [
      ...files.map((path) => [path, ""]),
      ...ignoreFiles.map(([at, text]) => [`${at}.gitignore`, text]),
    ];
    const root = repositoryWith(Object.fromEntries(contents), excludes);
    expect(search(root)).toEqual(keptByGit(root));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a nearer .gitignore brings back a folder, wherever the search starts", () => {
  const files = {
    ".gitignore": "build/\nold*",
    "h/.gitignore": "!build/",
    "h/build/x_agent.py": "",
    "h/build/old.py": "",
    "build/y.py": "",
  };
  const root = repositoryWith(files);
  for (const start of [".", "h", "h/build"]) {
    expect(search(join(root, start))).toEqual(keptByGit(join(root, start)));
  }
  expect(search(root)).toEqual(["h/build/x_agent.py"]);
});

test("info/exclude holds in a subfolder and in a linked work tree", () => {
  const root = repositoryWith({ "h/x.py": "", "h/y.py": "" }, "y.py\n");
  git(root, "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "--allow-empty", "-m", "Start");
  const linked = join(folderWith(), "linked");
  git(root, "worktree", "add", linked);
  for (const name of ["x.py", "y.py"]) writeFileSync(join(linked, name), "");
  expect([search(join(root, "h")), search(linked), keptByGit(linked)]).toEqual([["x.py"], ["x.py"], ["x.py"]]);
});

test("a .gitignore that is a link is not followed, as in git", () => {
  const root = repositoryWith({ "a/x.py": "", "b/x.py": "", rules: "*.py" });
  symlinkSync("gone", join(root, "a/.gitignore"));
  symlinkSync("../rules", join(root, "b/.gitignore"));
  expect([search(root), keptByGit(root)]).toEqual([
    ["a/x.py", "b/x.py"],
    ["a/x.py", "b/x.py"],
  ]);
});

test("each file or folder that is skipped has its reason", () => {
  const names = [
    "a.py",
    "a.txt",
    "test_a_agent.py",
    ".#a_agent.py",
    ".cache/a.py",
    "node_modules/a.py",
    "env/pyvenv.cfg",
    "old/a.py",
  ];
  const root = folderWith({ ...Object.fromEntries(names.map((name) => [name, ""])), ".gitignore": "old" });
  const skipped = {};
  expect(searchFolder(diskTree(root), { onSkip: (path, reason) => (skipped[path] = reason) })).toEqual(["a.py"]);
  expect(skipped).toEqual({
    "a.txt": "not-python",
    "test_a_agent.py": "test",
    ".#a_agent.py": "hidden",
    ".cache/": "hidden",
    ".gitignore": "hidden",
    "node_modules/": "installed",
    "env/": "installed",
    "old/": "ignored-by-git",
  });
});
