import { statSync } from "node:fs";
import { resolve } from "node:path";
import { AGENT_FILES } from "../agent/file-names.ts";
import { describeFailure, STANDARD_INPUT } from "./read-file.ts";
import { searchFolder } from "./search-folder.ts";
import { complain } from "./terminal.ts";

/** The files that `paths` name or hold, each once, in sorted order. */
export function findFiles(paths: string[], include?: string[]): string[] {
  const files = new Map<string, string>();
  for (const path of paths) {
    try {
      const isFolder = path !== STANDARD_INPUT && statSync(path).isDirectory();
      const found = isFolder ? searchFolder(path, include) : [path];
      if (found.length === 0) {
        complain(
          `${path}: no agent files here. It looked for ${(include ?? AGENT_FILES).join(", ")} that git does not ignore; --include changes the names.`,
        );
      }
      for (const file of found) {
        // A single path gives no file twice.
        const key = paths.length > 1 ? resolve(file) : file;
        if (!files.has(key)) files.set(key, file);
      }
    } catch (error) {
      complain(`${path}: ${describeFailure(error)}`);
    }
  }
  return [...files.values()].toSorted();
}
