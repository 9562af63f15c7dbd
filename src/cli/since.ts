// `check --since`: all findings of the changed files, and the new findings of the others.
import { inPythonOrder } from "../agent/host-files.ts";
import type { SettingsFinder } from "../node/settings.ts";
import { compareWithBaseline, entriesFor } from "../rules/baseline.ts";
import { claimsOf, NameIndex } from "../rules/name-index.ts";
import type { Diagnostic } from "../text/diagnostic.ts";
import type { Checked } from "./baseline.ts";
import { conflictsOf, merged, type Claimant } from "./conflicts.ts";
import type { Revision } from "./git.ts";
import type { Task } from "./jobs.ts";
import { processFiles, type RunOptions } from "./schedule.ts";
import { analyzeIn, openRevision, removedTasks } from "./since-tasks.ts";
import { withPublishedVersions } from "./since-versions.ts";

export interface Changes {
  /** The files that are new or different. */
  changed: Task[];
  check(options: RunOptions): AsyncGenerator<Checked>;
}

type Conflicts = Map<string, Diagnostic[]>;

interface Survey {
  claimants: Claimant[];
  /** The files that have changed, or that import one that has. */
  touched: Set<string>;
}

export async function changesSince(
  reference: string,
  paths: string[],
  tasks: Task[],
  settings: SettingsFinder,
): Promise<Changes> {
  const revision = openRevision(reference, paths);
  const different = tasks.filter(({ file }) => revision.hasChanged(file));
  const removed = removedTasks(revision, paths, settings);
  revision.load([...different, ...removed].map(({ file }) => file));
  const changed = await withPublishedVersions(revision, different, removed);
  const changedByFile = new Map(changed.map((task) => [task.file, task]));

  async function* check(options: RunOptions): AsyncGenerator<Checked> {
    const survey = await surveyOf(tasks, revision, options);
    const conflicts = conflictsAmong(survey.claimants);
    // An untouched file can only gain a conflict, and only if something has changed.
    const hasChanges = survey.touched.size > 0 || removed.length > 0;
    const hasBystanders = [...survey.touched, ...conflicts.keys()].some((file) => !changedByFile.has(file));
    const earlier = hasChanges && hasBystanders ? await earlierConflicts(revision, survey, removed) : conflicts;
    const hasOtherConflicts = (file: string): boolean =>
      signature(conflicts.get(file)) !== signature(earlier.get(file));
    const affected = tasks.flatMap(
      (task) =>
        changedByFile.get(task.file) ?? (survey.touched.has(task.file) || hasOtherConflicts(task.file) ? task : []),
    );

    for await (const result of processFiles(affected, { kind: "check", keepsSource: true }, options)) {
      const { file, source, report } = result;
      report.diagnostics = merged(report.diagnostics, conflicts.get(file));
      if (changedByFile.has(file)) {
        yield result;
        continue;
      }
      const before = (await analyzeIn(revision, result, true))?.report.diagnostics ?? [];
      const known = entriesFor(source, merged(before, earlier.get(file)));
      report.diagnostics = compareWithBaseline(known, source, report.diagnostics).fresh;
      if (report.diagnostics.length > 0) yield { ...result, isPartial: true };
    }
  }
  return { changed, check };
}

/** Reads every file as far as its names and imports. */
async function surveyOf(tasks: Task[], revision: Revision, { jobs }: RunOptions): Promise<Survey> {
  const survey: Survey = { claimants: [], touched: new Set() };
  // A changed file that cannot be read is reported when it is checked, and no other is this change's concern.
  for await (const result of processFiles(tasks, { kind: "survey" }, { jobs, onFailure: () => {} })) {
    const { dependencies, ...claimant } = result;
    survey.claimants.push(claimant);
    if ([result.file, ...dependencies].some((path) => revision.hasChanged(path))) survey.touched.add(result.file);
  }
  return survey;
}

function conflictsAmong(claimants: Claimant[]): Conflicts {
  const index = new NameIndex();
  const conflicts: Conflicts = new Map();
  for (const claimant of claimants) {
    const diagnostics = conflictsOf(index, claimant);
    if (diagnostics.length > 0) conflicts.set(claimant.file, diagnostics);
  }
  return conflicts;
}

async function earlierConflicts(
  revision: Revision,
  { claimants, touched }: Survey,
  removed: Task[],
): Promise<Conflicts> {
  const earlier = claimants.filter(({ file }) => !touched.has(file));
  for (const task of [...claimants.filter(({ file }) => touched.has(file)), ...removed]) {
    const model = (await analyzeIn(revision, task, false))?.model;
    if (model) earlier.push({ ...task, claims: claimsOf(model, { ...task.options, readFile: revision.readFile }) });
  }
  return conflictsAmong(earlier.toSorted((a, b) => inPythonOrder(a.file, b.file)));
}

const signature = (conflicts: Diagnostic[] = []): string =>
  conflicts.map(({ code, severity, range }) => `${code} ${severity} ${range.start.offset}`).join();
