import { dirname } from "node:path";
import { SettingsFinder } from "../node/settings.ts";
import { Tally } from "../report/tally.ts";
import { NameIndex } from "../rules/name-index.ts";
import type { Settings } from "../rules/settings.ts";
import { inSourceOrder } from "../text/diagnostic.ts";
import { findFiles } from "./find-files.ts";
import { applyFixes, showFixes } from "./fixes.ts";
import { printerFor, type Format } from "./formats.ts";
import { processFiles, type RunOptions } from "./schedule.ts";
import { hasFailed, noteErrors } from "./terminal.ts";
import { WarningLimits } from "./warning-limits.ts";

interface Options extends Settings, RunOptions {
  format: Format;
  statistics?: boolean;
  fix?: boolean;
  diff?: boolean;
}

export async function check(paths: string[], options: Options): Promise<void> {
  const printer = printerFor(options.format, options.statistics ?? false);
  const settings = new SettingsFinder(options);
  const tasks = findFiles(paths, settings);
  if (options.diff) return showFixes(tasks, options);

  const tally = new Tally();
  // All fixes come first, so that what is reported is what is on disk, whether or not they could be written.
  if (options.fix) tally.fixed = await applyFixes(tasks, options);

  const nameIndex = new NameIndex();
  const limits = new WarningLimits(settings, options.maxWarnings);
  for await (const result of processFiles(tasks, { kind: "check", keepsSource: printer.needsSource }, options)) {
    const { file, report, claims } = result;
    // No host loads a file that is not named like an agent, but the registry lists it.
    const competes = result.isExpected || result.options.registry;
    const conflicts = competes ? nameIndex.add(file, claims, result.options) : [];
    report.diagnostics = [...report.diagnostics, ...conflicts.map((each) => each.diagnostic)].toSorted(inSourceOrder);
    tally.add(report.diagnostics, result.holdsDeclarations);
    limits.add(dirname(file), report.diagnostics);
    await printer.add(result);
  }
  if (tally.severities.error > 0) noteErrors();
  tally.isIncomplete = hasFailed();
  await printer.close(tally);
  limits.enforce();
}
