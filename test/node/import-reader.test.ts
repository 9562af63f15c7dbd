import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createImportReader } from "../../src/node/import-reader.ts";
import { folderWith } from "../support/fixtures.ts";

test("only regular Python files are read", () => {
  const folder = folderWith({
    "a.py": Buffer.from("# coding: latin-1\né", "latin1"),
    "secret.env": "x",
    "b.py/c.py": "",
  });
  execFileSync("mkfifo", [join(folder, "pipe.py")]);
  const readFile = createImportReader();
  const texts = ["a.py", "secret.env", "b.py", "pipe.py", "gone.py", "a.py/__init__.py"].map((name) =>
    readFile(join(folder, name)),
  );
  expect(texts).toEqual(["# coding: latin-1\né", undefined, undefined, undefined, undefined, undefined]);
});

test.each([
  [Buffer.from("x", "utf16le"), "NUL byte"],
  ["#".repeat(9_000_000), "larger than 8 MB"],
])("a file that cannot be read is not passed off as absent (%#)", (contents, cause) => {
  const path = join(folderWith({ "a.py": contents }), "a.py");
  expect(() => createImportReader()(path)).toThrow(cause);
});

test("a file is read once, until larger ones have pushed it out", () => {
  const large = Object.fromEntries(["x.py", "y.py", "z.py", "last.py"].map((name) => [name, "#".repeat(7_000_000)]));
  const folder = folderWith({ "a.py": "old", ...large });
  const readFile = createImportReader();
  const path = join(folder, "a.py");
  readFile(path);
  writeFileSync(path, "new");
  expect(readFile(path)).toBe("old");
  for (const name of Object.keys(large)) readFile(join(folder, name));
  expect(readFile(path)).toBe("new");
});
