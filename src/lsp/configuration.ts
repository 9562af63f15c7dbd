// What the editor's settings, the project's settings files and their baselines say about a file.
import { dirname, join } from "node:path";
import { isNamedLikeAgent } from "../agent/file-names.ts";
import { baselineKeyOf, readBaseline } from "../node/baseline.ts";
import { diskTree, ignoreFilesAbove } from "../node/disk-tree.ts";
import { pathBelow } from "../node/paths.ts";
import { describeFailure, isRegularFile } from "../node/read-source.ts";
import { SettingsFinder } from "../node/settings.ts";
import type { ReadFile } from "../project/read-file.ts";
import { searchFolder } from "../project/search-folder.ts";
import { SETTINGS_FILES } from "../project/settings-file.ts";
import { compareWithBaseline, type Baseline } from "../rules/baseline.ts";
import type { CheckOptions } from "../rules/options.ts";
import type { Settings } from "../rules/settings.ts";
import { toDiagnostic, type Diagnostic } from "../text/diagnostic.ts";
import { SourceFile } from "../text/source-file.ts";
import { spanOf } from "../text/span.ts";
import { savedVersionOf, type Version } from "./files.ts";

/** What is wrong with the settings that govern a file, and the settings file in which to show it. */
export interface SettingsProblems {
  path: string;
  diagnostics: Diagnostic[];
}

interface LoadedBaseline {
  entries?: Baseline;
  error?: string;
}

/** It reads each file once, so a new one is needed when `isCurrent` turns false. */
export class Configuration {
  private readonly finder: SettingsFinder;
  /** Of every file that was read or looked for. */
  private readonly versions = new Map<string, Version>();
  private readonly baselines = new Map<string, LoadedBaseline>();

  constructor(
    readonly editorSettings: Settings,
    private readonly readFile: ReadFile,
  ) {
    this.finder = new SettingsFinder(editorSettings);
  }

  get isCurrent(): boolean {
    return [...this.versions].every(([path, version]) => savedVersionOf(path) === version);
  }

  get baselinePaths(): string[] {
    return [...this.baselines.keys()];
  }

  optionsFor(path: string): CheckOptions {
    this.noteSettingsFiles(dirname(path));
    return { ...this.finder.optionsFor(path), readFile: this.readFile };
  }

  /** Whether `check` passes over this file in a search of its project. A script with no ending is not held against it. */
  isSkipped(path: string): boolean {
    const root = this.projectOf(path) ?? dirname(path);
    const reason = this.finder.choiceBelow(root).whyFileIsSkipped(pathBelow(root, path)!);
    return reason !== undefined && reason !== "not-python";
  }

  /** Whether the file is meant to hold an agent: by the settings' `include` if they have one, and otherwise by its name. */
  expectsAgentIn(path: string): boolean {
    const root = this.projectOf(path) ?? dirname(path);
    return this.finder.isIncluded(root, pathBelow(root, path)!) ?? isNamedLikeAgent(path);
  }

  withoutAccepted(path: string, source: string, diagnostics: Diagnostic[]): Diagnostic[] {
    const { baseline } = this.finder.settingsIn(dirname(path));
    if (baseline === undefined) return diagnostics;
    const accepted = this.baselineAt(baseline).entries?.get(baselineKeyOf(baseline, path));
    return compareWithBaseline(accepted, source, diagnostics).fresh;
  }

  problemsFor(path: string): SettingsProblems | undefined {
    const folder = dirname(path);
    const file = this.finder.fileFor(folder);
    if (!file) return undefined;
    const { baseline } = this.finder.settingsIn(folder);
    const error = baseline && this.baselineAt(baseline).error;
    if (!error) return file;
    const written = file.settings.baseline!;
    const start = Math.max(file.source.indexOf(written), 0);
    const at = spanOf(new SourceFile(file.source), start, start + written.length);
    const message = `The baseline cannot be used. ${written}: ${error}`;
    const diagnostic = toDiagnostic({ code: "invalid-settings", severity: "error", message, at });
    return { path: file.path, diagnostics: [...file.diagnostics, diagnostic] };
  }

  /** The folder of the nearest settings file. */
  projectOf(path: string): string | undefined {
    this.noteSettingsFiles(dirname(path));
    const file = this.finder.fileFor(dirname(path));
    return file && dirname(file.path);
  }

  /** The files that `check` takes from a project. A folder that cannot be read has none. */
  search(project: string): string[] {
    const tree = diskTree(project);
    const options = { choice: this.finder.choiceBelow(project), ignoreFiles: ignoreFilesAbove(project) };
    return searchFolder(tree, options).map((path) => join(project, path));
  }

  /** A settings file may yet appear in any folder above. */
  private noteSettingsFiles(folder: string): void {
    const candidates = SETTINGS_FILES.map((name) => join(folder, name)).filter((path) => !this.versions.has(path));
    for (const path of candidates) this.versions.set(path, savedVersionOf(path));
    if (candidates.length > 0) this.noteSettingsFiles(dirname(folder));
  }

  private baselineAt(path: string): LoadedBaseline {
    if (!this.baselines.has(path)) {
      this.versions.set(path, savedVersionOf(path));
      this.baselines.set(path, loadBaseline(path));
    }
    return this.baselines.get(path)!;
  }
}

function loadBaseline(path: string): LoadedBaseline {
  if (!isRegularFile(path)) return { error: "there is no such file." };
  try {
    return { entries: readBaseline(path) };
  } catch (error) {
    return { error: describeFailure(error) };
  }
}
