// Finds the settings that govern a path, and says what they mean for it.
import { isHidden, nameOf, USUAL_CHOICE, type FileChoice } from "../project/file-choice.ts";
import { patternsOf, type Patterns } from "../project/patterns.ts";
import { SETTINGS_FILES } from "../project/settings-file.ts";
import type { Diagnostic } from "../text/diagnostic.ts";
import { SourceFile } from "../text/source-file.ts";
import { spanOf } from "../text/span.ts";
import type { CheckOptions } from "./options.ts";
import { invalidSettings, parseSettings, SETTING_NAMES, type Settings } from "./settings.ts";

/** A disk, or the files that a page has been given. The first three are as in `node:path`. */
export interface FileSystem {
  dirname: (path: string) => string;
  join: (folder: string, path: string) => string;
  resolve: (...paths: string[]) => string;
  /** The way from `folder` down to `path`, with `/` between names. Undefined if the path lies elsewhere. */
  pathBelow: (folder: string, path: string) => string | undefined;
  /** Undefined if there is no such file. Throws an error with the cause if it cannot be read. */
  read: (path: string) => string | undefined;
}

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

/** It reads each settings file once, so a new one is needed when they change. Paths are absolute or start from the working folder. */
export class SettingsLookup {
  private readonly nearest = new Map<string, SettingsFile | undefined>();
  private readonly compiled = new Map<unknown, Patterns>();
  private readonly overrides: Settings;

  /** `overrides` win over every file. They are the command's options, so other keys are dropped. */
  constructor(
    private readonly system: FileSystem,
    overrides: Settings = {},
  ) {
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
    const { dirname, resolve } = this.system;
    const absolute = resolve(folder);
    const parent = dirname(absolute);
    let file: SettingsFile | undefined;
    if (absolute !== folder) file = this.fileFor(absolute);
    else file = this.settingsFileIn(folder) ?? (parent === folder ? undefined : this.fileFor(parent));
    this.nearest.set(folder, file);
    return file;
  }

  /** What holds in a folder, with an absolute path for `baseline`. */
  settingsIn(folder: string): Settings {
    const { dirname, resolve } = this.system;
    const file = this.fileFor(folder);
    const baseline = file?.settings.baseline && resolve(dirname(file.path), file.settings.baseline);
    const settings = { ...file?.settings, baseline, ...this.overrides };
    return { ...settings, baseline: settings.baseline && resolve(settings.baseline) };
  }

  /** All but `readFile`, so that they are plain data. */
  optionsFor(path: string): CheckOptions {
    const { dirname } = this.system;
    const folder = dirname(path);
    const { host, pythonVersion, provider, registry, ignore = [], perFileIgnores = {} } = this.settingsIn(folder);
    const bases = [dirname(this.fileFor(folder)?.path ?? ".")];
    const ignoredHere = Object.entries(perFileIgnores).flatMap(([pattern, codes]) =>
      this.matches({ patterns: this.compile(pattern), bases }, path) ? codes : [],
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
    return matcher && this.matches(matcher, this.system.join(root, path));
  }

  /** To name a folder overrules the patterns that exclude it. */
  isExcluded(root: string, path: string, isFolder = false): boolean {
    const matcher = this.matcherFor("exclude", root, path);
    return (
      !!matcher && this.matches(matcher, this.system.join(root, path), isFolder) && !this.matches(matcher, root, true)
    );
  }

  /** A pattern on the command line may start at the searched folder or at the working one. */
  private matcherFor(key: "include" | "exclude", root: string, path: string): Matcher | undefined {
    const { dirname, join } = this.system;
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

  private matches({ patterns, bases }: Matcher, path: string, isFolder = false): boolean {
    return bases.some((base) => {
      const below = this.system.pathBelow(base, path);
      return !!below && patterns.ignores(isFolder ? `${below}/` : below);
    });
  }

  private settingsFileIn(folder: string): SettingsFile | undefined {
    for (const name of SETTINGS_FILES) {
      const path = this.system.join(folder, name);
      let source: string | undefined;
      try {
        source = this.system.read(path);
      } catch (error) {
        const message = `The file cannot be read: ${(error as Error).message}.`;
        return {
          path,
          source: "",
          settings: {},
          diagnostics: [invalidSettings(message, spanOf(new SourceFile(""), 0, 0))],
        };
      }
      const parsed = source === undefined ? undefined : parseSettings(name, source);
      if (parsed) return { path, source: source!, ...parsed };
    }
    return undefined;
  }
}
