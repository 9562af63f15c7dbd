import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const fixture = (path) => readFileSync(`fixtures/${path}`, "utf8");

/** `[path, source]` for each Python file below a folder of fixtures/. */
export const fixturesIn = (folder) =>
  readdirSync(join("fixtures", folder), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".py"))
    .toSorted()
    .map((path) => [path, fixture(join(folder, path))]);

/** A new folder with these files, which is removed after the tests. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(process.env.AGENTMETA_SCRATCH, "folder-"));
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}
