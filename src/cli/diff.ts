// `diff`: what has changed for the model between two files, two folders, or a git revision and the disk.
import { existsSync, readFileSync, statSync } from "node:fs";
import { diffFiles } from "../agent/diff.ts";
import type { Report } from "../agent/report.ts";
import { pathBelow } from "../node/paths.ts";
import { describeFailure, isRegularFile } from "../node/read-source.ts";
import { SettingsFinder } from "../node/settings.ts";
import { renderChanges, renderChangesAsMarkdown } from "../report/changes.ts";
import { toJson } from "../report/printable.ts";
import type { Settings } from "../rules/settings.ts";
import { Rivals } from "./diff-rivals.ts";
import { pathFrom, requireValidSettings, search, taskFor, withoutRepeats } from "./find-files.ts";
import type { Task } from "./jobs.ts";
import { processFiles, type RunOptions } from "./schedule.ts";
import { analyzeIn, openRevision, removedTasks } from "./since-tasks.ts";
import { STANDARD_INPUT } from "./standard-input.ts";
import { flush, hasColor, hasFailed, noteErrors, print } from "./terminal.ts";

interface Options extends Settings, RunOptions {
  format: "text" | "json" | "markdown";
  since?: string;
}

/** By the paths that the changes are shown under. */
type Reports = Map<string, Report>;
/** The digest is that of the file and its imports. */
type DigestedReports = Map<string, { report: Report; digest: string }>;

/** The reports are those of the files that the change touches. */
interface Sides {
  before: Reports;
  after: Reports;
  rivals: Rivals;
}

export async function diff(paths: string[], options: Options): Promise<void> {
  const { format, since } = options;
  if (since === undefined && paths.length !== 2) throw new Error("diff needs an old and a new path, or --since.");
  const settings = new SettingsFinder(options);
  const { before, after, rivals } =
    since === undefined
      ? await betweenPaths(paths[0]!, paths[1]!, settings, options)
      : await sinceRevision(since, paths, settings, options);
  // A file that could not be read would pass for a removed one.
  if (hasFailed()) return;

  const changes = diffFiles(before, after).map((change) => rivals.qualify(change));
  if (changes.some(({ impact }) => impact !== "compatible")) noteErrors();
  if (format === "json") await print(`${toJson(changes, 2)}\n`);
  else
    await print(
      format === "text" ? renderChanges(changes, hasColor(process.stdout)) : renderChangesAsMarkdown(changes),
    );
  await flush();
}

function isFolder(path: string): boolean {
  try {
    return path !== STANDARD_INPUT && statSync(path).isDirectory();
  } catch (error) {
    throw new Error(`${path}: ${describeFailure(error)}`, { cause: error });
  }
}

/** An empty folder is no failure here, since it may have lost its last agent. */
function tasksAt(path: string, settings: SettingsFinder): Task[] {
  const tasks = isFolder(path) ? search(path, settings) : [taskFor(path, settings)];
  requireValidSettings(settings);
  return tasks;
}

async function sinceRevision(
  reference: string,
  paths: string[],
  settings: SettingsFinder,
  options: RunOptions,
): Promise<Sides> {
  const revision = openRevision(reference, paths);
  const removed = removedTasks(revision, paths, settings);
  const isGone = (path: string): boolean => !existsSync(path) && revision.removedBelow(path).length > 0;
  const tasks = withoutRepeats(paths.flatMap((path) => (isGone(path) ? [] : tasksAt(path, settings))));
  const touched = new Set(tasks.filter(({ file }) => revision.hasChanged(file)).map(({ file }) => file));
  revision.load([...touched, ...removed.map(({ file }) => file)]);

  const sides: Sides = { before: new Map(), after: new Map(), rivals: new Rivals() };
  for await (const { file, report, dependencies } of processFiles(tasks, { kind: "report" }, options)) {
    if (dependencies.some((path) => revision.hasChanged(path))) touched.add(file);
    if (touched.has(file)) sides.after.set(file, report);
    sides.rivals.add(file, report);
  }
  for (const task of [...tasks.filter(({ file }) => touched.has(file)), ...removed]) {
    const analysis = await analyzeIn(revision, task, false);
    if (analysis) sides.before.set(task.file, analysis.report);
  }
  return sides;
}

async function betweenPaths(
  oldPath: string,
  newPath: string,
  settings: SettingsFinder,
  options: RunOptions,
): Promise<Sides> {
  const areFolders = isFolder(oldPath);
  if (areFolders !== isFolder(newPath)) throw new Error("diff compares two files or two folders, not one of each.");
  const read = async (root: string): Promise<DigestedReports> => {
    const files: DigestedReports = new Map();
    for await (const { file, report, dependencies } of processFiles(
      tasksAt(root, settings),
      { kind: "report" },
      options,
    )) {
      const shownAs = areFolders ? pathFrom(newPath, pathBelow(root, file)!) : newPath;
      files.set(shownAs, { report, digest: digestOf([file, ...dependencies]) });
    }
    return files;
  };
  const [before, after] = [await read(oldPath), await read(newPath)];
  // In folders, a file that is the same with all its imports is not part of the change.
  const isTouched = (path: string): boolean => !areFolders || before.get(path)?.digest !== after.get(path)?.digest;
  const touchedIn = (files: DigestedReports): Reports =>
    new Map([...files].flatMap(([path, { report }]) => (isTouched(path) ? [[path, report]] : [])));
  const rivals = new Rivals();
  for (const [path, { report }] of after) rivals.add(path, report);
  return { before: touchedIn(before), after: touchedIn(after), rivals };
}

function digestOf(paths: string[]): string {
  // An import would cost every other command a twentieth of its time for one file.
  const hash = process.getBuiltinModule("node:crypto").createHash("sha256");
  for (const path of paths) if (isRegularFile(path)) hash.update(readFileSync(path)).update("\0");
  return hash.digest("hex");
}
