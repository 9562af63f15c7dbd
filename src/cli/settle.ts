// Checks a folder's files together, since one agent file may change what another has imported.
import { basename } from "node:path";
import { hostFolderOf, isLoadedByHost } from "../agent/host-files.ts";
import { disturbancesAmong, NO_SHARING, type Sharing } from "../agent/sharing.ts";
import { isRegularFile, readSource } from "../node/read-source.ts";
import type { Result, Task } from "./jobs.ts";
import { processFiles, type RunOptions } from "./schedule.ts";

type Checked<T extends Task> = T & Result<"check">;

interface Options<T extends Task> extends RunOptions {
  keepsSource: boolean;
  folderOf?: (task: T) => string;
}

/** A result that waits for the rest of its folder. */
interface Held<T extends Task> {
  task: T;
  sharing: Sharing;
  release: () => Checked<T>;
}

/** The further results of a larger folder wait as JSON, and without their source. */
const MOST_HELD_WHOLE = 200;

const usualFolderOf = ({ file, options }: Task): string => hostFolderOf(file, options.host);

/** Gives the results in the order of the tasks. Only those of unfinished folders are kept in memory. */
export async function* checkByFolder<T extends Task>(tasks: T[], options: Options<T>): AsyncGenerator<Checked<T>> {
  const { keepsSource, folderOf = usualFolderOf } = options;
  const folders = Map.groupBy(tasks, folderOf);
  const taskOf = new Map(tasks.map((task) => [task.file, task]));
  const settled = new Map<T, Held<T>>();
  let released = 0;
  let current: Held<T>[] = [];

  /** Folders come in the order of their first tasks, so all before the next one's are done. */
  async function* finishFolder(next?: T): AsyncGenerator<Checked<T>> {
    for (const held of await settle(current, options)) settled.set(held.task, held);
    current = [];
    for (; released < tasks.length && tasks[released] !== next; released++) {
      const held = settled.get(tasks[released]!);
      if (held && settled.delete(held.task)) yield held.release();
    }
  }

  let currentFolder: T[] | undefined;
  for await (const result of processFiles([...folders.values()].flat(), { kind: "check", keepsSource }, options)) {
    const task = taskOf.get(result.file)!;
    const folder = folders.get(folderOf(task))!;
    if (folder !== currentFolder) yield* finishFolder(folder[0]);
    currentFolder = folder;
    current.push(current.length < MOST_HELD_WHOLE ? holdWhole(task, result) : holdCompactly(task, result));
  }
  yield* finishFolder();
}

const holdWhole = <T extends Task>(task: T, result: Checked<T>): Held<T> => ({
  task,
  sharing: result.sharing,
  release: () => result,
});

function holdCompactly<T extends Task>(task: T, result: Checked<T>): Held<T> {
  if (!isRegularFile(task.file)) return holdWhole(task, result);
  const json = JSON.stringify({ ...result, source: "" });
  const needsSource = result.source !== "";
  const reread = (): string => (needsSource && isRegularFile(task.file) ? readSource(task.file).text : "");
  return {
    task,
    sharing: structuredClone(result.sharing),
    release: () => ({ ...(JSON.parse(json) as Checked<T>), source: reread() }),
  };
}

/** Checks each file again that another disturbs, until none is disturbed in a new way. Mostly none is at all. */
async function settle<T extends Task>(files: Held<T>[], options: Options<T>): Promise<Held<T>[]> {
  const byFile = new Map(files.map((held) => [held.task.file, held]));
  const known = new Map<string, string[]>();
  for (;;) {
    const all = [...byFile.values()];
    const sharings = all.map(({ task, sharing }) => (isLoadedByHost(basename(task.file)) ? sharing : NO_SHARING));
    const again = disturbancesAmong(sharings).flatMap((found, index) => {
      const { task } = all[index]!;
      const earlier = known.get(task.file) ?? [];
      const disturbed = [...new Set([...earlier, ...found])];
      known.set(task.file, disturbed);
      return disturbed.length > earlier.length ? [{ ...task, disturbed }] : [];
    });
    if (again.length === 0) return all;
    for await (const result of processFiles(again, { kind: "check", keepsSource: options.keepsSource }, options)) {
      byFile.set(result.file, holdWhole(byFile.get(result.file)!.task, result));
    }
  }
}
