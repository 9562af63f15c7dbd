// Which files `tools` reads for one path, and which of them a host loads together.
import { dirname } from "node:path";
import { byFolder, hostFiles, inPythonOrder } from "../agent/host-files.ts";
import { hostNamed } from "../agent/hosts.ts";
import { diskTree } from "../node/disk-tree.ts";
import type { SettingsFinder } from "../node/settings.ts";
import { isHidden, nameOf, whyFileIsSkipped } from "../project/file-choice.ts";
import { pathFrom, search, taskFor, type NamedPath } from "./find-files.ts";
import type { Task } from "./jobs.ts";
import { reportFailure } from "./terminal.ts";

export interface ToolTask extends Task {
  /** The path on the command line that led to it. */
  origin: string;
  /** The folder that a host is pointed at, to load this file. */
  hostFolder: string;
}

export interface ToolFiles {
  origin: string;
  tasks: ToolTask[];
  /** If so, the tasks are the agent files alone, and the folder has not been searched. */
  isHostFolder: boolean;
}

export function toolFilesAt({ path: origin, isFolder }: NamedPath, settings: SettingsFinder): ToolFiles {
  if (!isFolder) {
    const task = { ...taskFor(origin, settings), origin, hostFolder: dirname(origin) };
    return { origin, isHostFolder: false, tasks: [task] };
  }
  const loaded = loadedFrom(origin, settings)?.map((task) => ({ ...task, origin, hostFolder: origin }));
  return { origin, isHostFolder: loaded !== undefined, tasks: loaded ?? searchedAt(origin, settings) };
}

/** All that a search finds, folder by folder. */
export function searchedAt(origin: string, settings: SettingsFinder): ToolTask[] {
  const found = search(origin, settings).toSorted((a, b) => inPythonOrder(a.file, b.file));
  return byFolder(found).flatMap((tasks) => tasks.map((task) => ({ ...task, origin, hostFolder: dirname(task.file) })));
}

/** Undefined if the folder has no agent files of its own. */
function loadedFrom(root: string, settings: SettingsFinder): Task[] | undefined {
  const tree = diskTree(root, reportFailure);
  const loaded = hostFiles(tree, hostNamed(settings.settingsIn(root).host)).filter(
    (path) => settings.isIncluded(root, path) ?? true,
  );
  if (loaded.length === 0) return undefined;
  const included = tree
    .list("")
    .filter(({ name, isFolder }) => !isFolder && !isHidden(name) && settings.isIncluded(root, name))
    .map(({ name }) => name);
  return [...new Set([...loaded, ...included])]
    .filter((path) => !settings.isExcluded(root, path))
    .map((path) => taskFor(pathFrom(root, path), settings, whyFileIsSkipped(nameOf(path)) !== "test"));
}
