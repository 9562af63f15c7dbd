// From the paths on the command line to the files that a run reads.
import { statSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { isNamedLikeAgent } from "../agent/file-names.ts";
import { inPythonOrder } from "../agent/host-files.ts";
import { diskTree, ignoreFilesAbove } from "../node/disk-tree.ts";
import { describeFailure } from "../node/read-source.ts";
import type { SettingsFinder } from "../node/settings.ts";
import { searchFolder } from "../project/search-folder.ts";
import { renderConcise } from "../report/concise.ts";
import type { Task } from "./jobs.ts";
import { STANDARD_INPUT } from "./standard-input.ts";
import { reportFailure } from "./terminal.ts";

/** Its message has a line for each mistake, and is ready to print. */
export class InvalidSettings extends Error {}

/** The files that `paths` name or hold, each once, in sorted order. */
export function findFiles(paths: string[], settings: SettingsFinder): Task[] {
  const tasks = paths.flatMap((path) => {
    const named = lookAt(path);
    if (!named?.isFolder) return named ? [taskFor(path, settings)] : [];
    const found = search(path, settings);
    if (found.length === 0) {
      reportFailure(
        `${path}: no agent files here, nor any other Python file. A search skips tests, hidden files, and what git or the settings leave out.`,
      );
    }
    return found;
  });
  requireValidSettings(settings);
  return (paths.length > 1 ? withoutRepeats(tasks) : tasks).toSorted((a, b) => inPythonOrder(a.file, b.file));
}

export interface NamedPath {
  path: string;
  isFolder: boolean;
}

/** Undefined, with a message, if there is no such path. */
export function lookAt(path: string): NamedPath | undefined {
  try {
    return { path, isFolder: path !== STANDARD_INPUT && statSync(path).isDirectory() };
  } catch (error) {
    reportFailure(`${path}: ${describeFailure(error)}`);
    return undefined;
  }
}

export const taskFor = (file: string, settings: SettingsFinder, isExpected = true): Task => ({
  file,
  options: settings.optionsFor(file),
  isExpected,
});

/** A path below `root`, spelt as the user spelt the folder. */
export function pathFrom(root: string, path: string): string {
  if (root === ".") return path;
  return root.endsWith(sep) ? root + path : root + sep + path;
}

export function search(root: string, settings: SettingsFinder): Task[] {
  // Even a folder with no file has its settings read, and their mistakes told.
  settings.fileFor(root);
  const paths = searchFolder(diskTree(root, reportFailure), {
    choice: settings.choiceBelow(root),
    ignoreFiles: ignoreFilesAbove(root),
  });
  return paths.map((path) => {
    const isExpected = settings.isIncluded(root, path) ?? isNamedLikeAgent(path);
    return taskFor(pathFrom(root, path), settings, isExpected);
  });
}

/** Of two ways to one file, the first is kept. */
export function withoutRepeats<T extends Task>(tasks: T[]): T[] {
  const kept = new Map<string, T>();
  for (const task of tasks) {
    const key = resolve(task.file);
    const earlier = kept.get(key);
    kept.set(key, earlier ? { ...earlier, isExpected: earlier.isExpected || task.isExpected } : task);
  }
  return [...kept.values()];
}

/** A run with half of its settings would pass or fail for the wrong reasons. */
export function requireValidSettings({ files }: SettingsFinder): void {
  const lines = files.flatMap(({ path, diagnostics }) =>
    diagnostics.map((each) => renderConcise(relative(".", path), each)),
  );
  if (lines.length > 0) throw new InvalidSettings(lines.join(""));
}
