// Finds the settings that govern a path, and says what they mean for it.
import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isHidden, nameOf, USUAL_CHOICE, type FileChoice } from "../project/file-choice.ts";
import { patternsOf, type Patterns } from "../project/patterns.ts";
import { SETTINGS_FILES } from "../project/settings-file.ts";
import type { CheckOptions } from "../rules/options.ts";
import { invalidSettings, parseSettings, SETTING_NAMES, type Settings } from "../rules/settings.ts";
import type { Diagnostic } from "../text/diagnostic.ts";
import { SourceFile } from "../text/source-file.ts";
import { spanOf } from "../text/span.ts";
import { pathBelow } from "./paths.ts";
import { describeFailure, isRegularFile } from "./read-source.ts";

export interface SettingsFile {
  /** Absolute. */
  path: string;
  source: string;
  /** Only the valid ones. */
  settings: Settings;
  diagnostics: Diagnostic[];
}

/** Patterns, and the folders to which they are relative. */
interface Matcher {
  patterns: Patterns;
  bases: string[];
}

function matches({ patterns, bases }: Matcher, path: string, isFolder = false): boolean {
  return bases.some((base) => {
    const below = pathBelow(base, path);
    return !!below && patterns.ignores(isFolder ? `${below}/` : below);
  });
}

/** It reads each settings file once, so a new one is needed when they change. Paths are absolute or start from the working folder. */
export class SettingsFinder {
  private readonly nearest = new Map<string, SettingsFile | undefined>();
  private readonly compiled = new Map<unknown, Patterns>();
  private readonly overrides: Settings;

  /** `overrides` win over every file. They are the command's options, so other keys are dropped. */
  constructor(overrides: Settings = {}) {
    const given = SETTING_NAMES.filter((name) => overrides[name] !== undefined);
    this.overrides = Object.fromEntries(given.map((name) => [name, overrides[name]]));
  }

  /** The settings files that have been read so far. */
  get files(): SettingsFile[] {
    return [...new Set(this.nearest.values())].filter((file) => file !== undefined);
  }

  /** The nearest settings file in or above a folder. */
  fileFor(folder: string): SettingsFile | undefined {
    if (this.nearest.has(folder)) return this.nearest.get(folder);
    const absolute = resolve(folder);
    const parent = dirname(absolute);
    let file: SettingsFile | undefined;
    if (absolute !== folder) file = this.fileFor(absolute);
    else file = settingsFileIn(folder) ?? (parent === folder ? undefined : this.fileFor(parent));
    this.nearest.set(folder, file);
    return file;
  }

  /** What holds in a folder, with an absolute path for `baseline`. */
  settingsIn(folder: string): Settings {
    const file = this.fileFor(folder);
    const baseline = file?.settings.baseline && resolve(dirname(file.path), file.settings.baseline);
    const settings = { ...file?.settings, baseline, ...this.overrides };
    return { ...settings, baseline: settings.baseline && resolve(settings.baseline) };
  }

  /** All but `readFile`, so that they are plain data. */
  optionsFor(path: string): CheckOptions {
    const folder = dirname(path);
    const { host, pythonVersion, provider, registry, ignore = [], perFileIgnores = {} } = this.settingsIn(folder);
    const bases = [dirname(this.fileFor(folder)?.path ?? ".")];
    const ignoredHere = Object.entries(perFileIgnores).flatMap(([pattern, codes]) =>
      matches({ patterns: this.compile(pattern), bases }, path) ? codes : [],
    );
    return { filename: path, host, pythonVersion, provider, registry, ignore: [...ignore, ...ignoredHere] };
  }

  /** Which paths a search of `root` takes. */
  choiceBelow(root: string): FileChoice {
    return {
      whyFolderIsSkipped: (path) =>
        USUAL_CHOICE.whyFolderIsSkipped(path) ?? (this.isExcluded(root, path, true) ? "excluded" : undefined),
      whyFileIsSkipped: (path) => {
        if (isHidden(nameOf(path))) return "hidden";
        const isIncluded = this.isIncluded(root, path);
        if (isIncluded === false || this.isExcluded(root, path)) return "excluded";
        return isIncluded ? undefined : USUAL_CHOICE.whyFileIsSkipped(path);
      },
    };
  }

  /** `path` starts below `root`, the searched folder. Undefined if nothing sets `include`. */
  isIncluded(root: string, path: string): boolean | undefined {
    const matcher = this.matcherFor("include", root, path);
    return matcher && matches(matcher, join(root, path));
  }

  /** To name a folder overrules the patterns that exclude it. */
  isExcluded(root: string, path: string, isFolder = false): boolean {
    const matcher = this.matcherFor("exclude", root, path);
    return !!matcher && matches(matcher, join(root, path), isFolder) && !matches(matcher, root, true);
  }

  /** A pattern on the command line may start at the searched folder or at the working one. */
  private matcherFor(key: "include" | "exclude", root: string, path: string): Matcher | undefined {
    const given = this.overrides[key];
    if (given) return { patterns: this.compile(given), bases: [root, "."] };
    const file = this.fileFor(dirname(join(root, path)));
    const written = file?.settings[key];
    return written && { patterns: this.compile(written), bases: [dirname(file.path)] };
  }

  private compile(source: string | readonly string[]): Patterns {
    // People write `./old`, which git would never match.
    const patterns = this.compiled.get(source) ?? patternsOf([source].flat().map((each) => each.replace(/^\.\//, "/")));
    this.compiled.set(source, patterns);
    return patterns;
  }
}

function settingsFileIn(folder: string): SettingsFile | undefined {
  for (const name of SETTINGS_FILES) {
    const path = join(folder, name);
    if (!isRegularFile(path)) continue;
    let source: string;
    try {
      source = readFileSync(path, "utf8");
    } catch (error) {
      const message = `The file cannot be read: ${describeFailure(error)}.`;
      return {
        path,
        source: "",
        settings: {},
        diagnostics: [invalidSettings(message, spanOf(new SourceFile(""), 0, 0))],
      };
    }
    const parsed = parseSettings(name, source);
    if (parsed) return { path, source, ...parsed };
  }
  return undefined;
}
