// `--baseline` and `--write-baseline`.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { baselineKeyOf, readBaseline } from "../node/baseline.ts";
import { pathBelow } from "../node/paths.ts";
import { describeFailure } from "../node/read-source.ts";
import type { SettingsFinder } from "../node/settings.ts";
import { printable } from "../report/printable.ts";
import {
  compareWithBaseline,
  entriesFor,
  printBaseline,
  type Baseline,
  type BaselineEntry,
} from "../rules/baseline.ts";
import type { Diagnostic } from "../text/diagnostic.ts";
import { counted } from "../text/wording.ts";
import type { Result, Task } from "./jobs.ts";
import { explain, hasFailed } from "./terminal.ts";

/** `isPartial` is set if the report lacks some of the file's findings. */
export type Checked = Task & Result<"check"> & { isPartial?: boolean };

export interface BaselineFilter {
  /** Whether `filter` must be given each file's text. */
  needsSource: boolean;
  acceptedIn(file: string): BaselineEntry[] | undefined;
  /** The findings that are still to be reported. */
  filter(checked: Checked): Diagnostic[];
  close(): Promise<void>;
}

const shown = (path: string): string => pathBelow(".", path) ?? path;

const fileOf = (baselinePath: string, key: string): string => join(dirname(baselinePath), key);

const sizeOf = (baseline: Baseline): number => [...baseline.values()].reduce((sum, { length }) => sum + length, 0);

function read(path: string, advice: string): Baseline {
  try {
    return readBaseline(path);
  } catch (error) {
    throw new Error(`${shown(path)}: ${describeFailure(error).replace(/\.$/, "")}. ${advice}`, { cause: error });
  }
}

/** Each file is compared with the baseline that its settings name, if they name one. */
export function useBaselines(tasks: Task[], settings: SettingsFinder): BaselineFilter {
  const pathFor = (file: string): string | undefined => settings.settingsIn(dirname(file)).baseline;
  const baselines = new Map<string, { entries: Baseline; mended: number }>();
  const oneFileEachFolder = new Map(tasks.map(({ file }) => [dirname(file), file])).values();
  for (const path of new Set([...oneFileEachFolder].map(pathFor)))
    if (path) baselines.set(path, { entries: read(path, "--write-baseline writes one."), mended: 0 });

  const acceptedIn = (file: string): BaselineEntry[] | undefined => {
    const path = baselines.size > 0 ? pathFor(file) : undefined;
    return path ? baselines.get(path)!.entries.get(baselineKeyOf(path, file)) : undefined;
  };

  return {
    needsSource: baselines.size > 0,
    acceptedIn,
    filter({ file, options, source, report, isPartial }) {
      const { fresh, mended } = compareWithBaseline(acceptedIn(file), source, report.diagnostics);
      const { length } = mended.filter(({ code }) => !options.ignore?.includes(code));
      if (length > 0 && !isPartial) baselines.get(pathFor(file)!)!.mended += length;
      return fresh;
    },
    async close() {
      for (const [path, { entries, mended }] of baselines) {
        const ofRemovedFiles = new Map([...entries].filter(([key]) => !existsSync(fileOf(path, key))));
        const count = mended + sizeOf(ofRemovedFiles);
        const advice = count > 0 ? ` --write-baseline drops ${count === 1 ? "it" : "them"}.` : "";
        const accepted = counted(sizeOf(entries), "finding");
        explain(
          `The baseline ${printable(shown(path))} accepts ${accepted}, of which ${count} ${count === 1 ? "is" : "are"} mended.${advice}\n`,
        );
      }
    },
  };
}

/** It accepts every finding. What an earlier baseline has for files outside `paths` is kept. */
export function writeBaseline(path: string, paths: string[]): BaselineFilter {
  const hasContent = existsSync(path) && readFileSync(path).length > 0;
  const earlier = hasContent ? read(path, "Remove it first, if it is to be replaced.") : [];
  const isKept = (file: string): boolean =>
    existsSync(file) && paths.every((each) => pathBelow(each, file) === undefined);
  const baseline: Baseline = new Map([...earlier].filter(([key]) => isKept(fileOf(path, key))));

  return {
    needsSource: true,
    acceptedIn: () => undefined,
    filter({ file, source, report }) {
      // A copy, because a slice of the source would keep all of it in memory.
      baseline.set(baselineKeyOf(path, file), structuredClone(entriesFor(source, report.diagnostics)));
      return [];
    },
    async close() {
      if (hasFailed()) throw new Error(`${path} is not written, since the run is incomplete.`);
      const { default: writeFileAtomic } = await import("write-file-atomic");
      await writeFileAtomic(path, printBaseline(baseline)).catch((error: unknown) => {
        throw new Error(`${path} cannot be written: ${describeFailure(error)}`, { cause: error });
      });
      explain(`Wrote ${counted(sizeOf(baseline), "finding")} to the baseline ${printable(path)}.\n`);
    },
  };
}
