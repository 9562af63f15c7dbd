import { statSync } from "node:fs";
import { resolve, sep } from "node:path";
import { describeFailure, STANDARD_INPUT } from "./read-file.ts";
import { complain } from "./terminal.ts";

const AGENT_FILES = ["*_agent.py", "*.py.card", "*.py.stub"];

/** The files that `paths` name or hold, each once, in sorted order. */
export async function findFiles(paths: string[], include = AGENT_FILES): Promise<string[]> {
  const files = new Map<string, string>();
  for (const path of paths) {
    try {
      const isFolder = path !== STANDARD_INPUT && statSync(path).isDirectory();
      const found = isFolder ? await search(path, include) : [path];
      if (found.length === 0) {
        complain(`${path}: no agent files here. It looked for ${include.join(", ")} outside hidden and git-ignored folders; --include changes the names.`);
      }
      for (const file of found) if (!files.has(resolve(file))) files.set(resolve(file), file);
    } catch (error) {
      complain(`${path}: ${describeFailure(error)}`);
    }
  }
  return [...files.values()].toSorted();
}

async function search(folder: string, include: string[]): Promise<string[]> {
  const { globby } = await import("globby");
  const patterns = include.map((glob) => (glob.includes("/") ? glob : `**/${glob}`));
  const entries = await globby(patterns, { cwd: folder, gitignore: true, followSymbolicLinks: false, onlyFiles: false, objectMode: true, expandDirectories: false });
  const prefix = folder === "." ? "" : folder.endsWith(sep) ? folder : folder + sep;
  return entries.filter(({ dirent }) => dirent.isFile() || dirent.isSymbolicLink()).map(({ path }) => prefix + path);
}
