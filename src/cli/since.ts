// `check --since`: all findings of the changed files, and the new findings of the others.
import type { SettingsFinder } from "../node/settings.ts";
import { compareWithBaseline, entriesFor } from "../rules/baseline.ts";
import { claimsOf } from "../rules/name-index.ts";
import type { Checked } from "./baseline.ts";
import { merged } from "./conflicts.ts";
import type { Revision } from "./git.ts";
import type { Task } from "./jobs.ts";
import { processFiles, type RunOptions } from "./schedule.ts";
import { influencesAmong, isSameInfluence, type Neighbour } from "./since-neighbours.ts";
import { analyzeIn, openRevision, removedTasks } from "./since-tasks.ts";
import { withPublishedVersions } from "./since-versions.ts";

export interface Changes {
  /** The files that are new or different. */
  changed: Task[];
  check(options: RunOptions): AsyncGenerator<Checked>;
}

interface Survey {
  files: Neighbour[];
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
    const now = influencesAmong(survey.files);
    const hasBystanders = [...survey.touched, ...now.keys()].some((file) => !changedByFile.has(file));
    const earlier = hasBystanders ? influencesAmong(await filesIn(revision, survey, removed)) : now;
    const isAffected = ({ file }: Task): boolean =>
      changedByFile.has(file) || survey.touched.has(file) || !isSameInfluence(now.get(file), earlier.get(file));
    const affected = tasks
      .filter(isAffected)
      .map((task) => ({ ...(changedByFile.get(task.file) ?? task), disturbed: now.get(task.file)?.disturbed ?? [] }));

    for await (const result of processFiles(affected, { kind: "check", keepsSource: true }, options)) {
      const { file, source, report } = result;
      report.diagnostics = merged(report.diagnostics, now.get(file)?.conflicts);
      if (changedByFile.has(file)) {
        yield result;
        continue;
      }
      const { conflicts, disturbed = [] } = earlier.get(file) ?? {};
      const before = await analyzeIn(revision, { ...result, disturbed }, true);
      const known = entriesFor(source, merged(before?.report.diagnostics ?? [], conflicts));
      report.diagnostics = compareWithBaseline(known, source, report.diagnostics).fresh;
      if (report.diagnostics.length > 0) yield { ...result, isPartial: true };
    }
  }
  return { changed, check };
}

/** Reads every file as far as its names and imports. */
async function surveyOf(tasks: Task[], revision: Revision, { jobs }: RunOptions): Promise<Survey> {
  const survey: Survey = { files: [], touched: new Set() };
  // A changed file that cannot be read is reported when it is checked, and no other is this change's concern.
  for await (const result of processFiles(tasks, { kind: "survey" }, { jobs, onFailure: () => {} })) {
    survey.files.push(result);
    if ([result.file, ...result.dependencies].some((path) => revision.hasChanged(path)))
      survey.touched.add(result.file);
  }
  return survey;
}

/** The same survey of the revision, for which only the touched and removed files must be read. */
async function filesIn(revision: Revision, { files, touched }: Survey, removed: Task[]): Promise<Neighbour[]> {
  const earlier = files.filter(({ file }) => !touched.has(file));
  for (const task of [...files.filter(({ file }) => touched.has(file)), ...removed]) {
    const analysis = await analyzeIn(revision, task, false);
    if (!analysis?.model) continue;
    const claims = claimsOf(analysis.model, { ...task.options, readFile: revision.readFile });
    earlier.push({ ...task, claims, sharing: analysis.sharing });
  }
  return earlier;
}
