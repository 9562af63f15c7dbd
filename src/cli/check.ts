import { dirname } from "node:path";
import { SettingsFinder } from "../node/settings.ts";
import { Tally } from "../report/tally.ts";
import { NameIndex } from "../rules/name-index.ts";
import type { Settings } from "../rules/settings.ts";
import { useBaselines, writeBaseline, type Checked } from "./baseline.ts";
import { conflictsOf, merged } from "./conflicts.ts";
import { findFiles } from "./find-files.ts";
import { applyFixes, showFixes } from "./fixes.ts";
import { printerFor, type Format } from "./formats.ts";
import type { Task } from "./jobs.ts";
import type { RunOptions } from "./schedule.ts";
import { checkByFolder } from "./settle.ts";
import { changesSince } from "./since.ts";
import { hasFailed, noteErrors } from "./terminal.ts";
import { WarningLimits } from "./warning-limits.ts";

interface Options extends Settings, RunOptions {
  format: Format;
  statistics?: boolean;
  fix?: boolean;
  diff?: boolean;
  since?: string;
  writeBaseline?: string;
}

export async function check(paths: string[], options: Options): Promise<void> {
  const printer = printerFor(options.format, options.statistics ?? false);
  const settings = new SettingsFinder(options);
  const tasks = findFiles(paths, settings);
  const { since } = options;
  const changes = since === undefined ? undefined : await changesSince(since, paths, tasks, settings);
  const baseline = options.writeBaseline ? writeBaseline(options.writeBaseline, paths) : useBaselines(tasks, settings);
  const fixable = (): Task[] =>
    (changes?.changed ?? tasks).map((task) => ({ ...task, accepted: baseline.acceptedIn(task.file) }));
  if (options.diff) return showFixes(fixable(), options);

  const tally = new Tally();
  tally.since = since;
  // All fixes come first, so that what is reported is what is on disk, whether or not they could be written.
  if (options.fix) tally.fixed = await applyFixes(fixable(), options);

  const limits = new WarningLimits(settings, options.maxWarnings);
  const keepsSource = printer.needsSource || baseline.needsSource;
  for await (const result of changes?.check(options) ?? checkAll(tasks, keepsSource, options)) {
    const { file, report } = result;
    report.diagnostics = baseline.filter(result);
    tally.add(report.diagnostics, result.holdsDeclarations);
    limits.add(dirname(file), report.diagnostics);
    await printer.add(result);
  }
  if (tally.severities.error > 0) noteErrors();
  tally.isIncomplete = hasFailed();
  await printer.close(tally);
  limits.enforce();
  await baseline.close();
}

async function* checkAll(tasks: Task[], keepsSource: boolean, { jobs }: RunOptions): AsyncGenerator<Checked> {
  const nameIndex = new NameIndex();
  for await (const result of checkByFolder(tasks, { jobs, keepsSource })) {
    result.report.diagnostics = merged(result.report.diagnostics, conflictsOf(nameIndex, result));
    yield result;
  }
}
