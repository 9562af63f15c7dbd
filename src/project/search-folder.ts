// Walks a folder as git would see it, on a disk or in a page's memory.
import { USUAL_CHOICE, type FileChoice, type SkipReason } from "./file-choice.ts";
import { patternsOf, type Patterns } from "./patterns.ts";

export interface Entry {
  name: string;
  isFolder: boolean;
}

/** Paths start below the searched folder, and have `/` between names. A folder's path is "" or ends in `/`. */
export interface FileTree {
  list(folder: string): Entry[];
  /** The text of the folder's `.gitignore`. */
  gitignore(folder: string): string;
  /** The text of `info/exclude`, for a folder that has a `.git`. */
  repositoryExcludes?(folder: string): string;
}

/** One file of git's patterns, and the way from its folder to the one being read. */
export interface IgnoreFile {
  patterns: Patterns;
  prefix: string;
}

export interface SearchOptions {
  choice?: FileChoice;
  /** Those of the folders above the searched one, the nearest first. */
  ignoreFiles?: IgnoreFile[];
  onSkip?: (path: string, reason: SkipReason) => void;
}

/** The paths of the files that are taken, in the order of the tree. */
export function searchFolder(tree: FileTree, options: SearchOptions = {}): string[] {
  const { choice = USUAL_CHOICE, onSkip } = options;
  const found: string[] = [];

  function visit(folder: string, inherited: IgnoreFile[]): void {
    const entries = tree.list(folder);
    const has = (name: string): boolean => entries.some((entry) => entry.name === name);
    if (folder !== "" && has("pyvenv.cfg")) return onSkip?.(folder, "installed");

    const outer = has(".git") ? ignoreFileWith(tree.repositoryExcludes?.(folder)) : inherited;
    const ignoreFiles = has(".gitignore") ? [...ignoreFileWith(tree.gitignore(folder)), ...outer] : outer;

    for (const { name, isFolder } of entries) {
      const path = folder + name;
      const ending = isFolder ? "/" : "";
      let reason = isFolder ? choice.whyFolderIsSkipped(path) : choice.whyFileIsSkipped(path);
      if (!reason && isIgnored(ignoreFiles, name + ending)) reason = "ignored-by-git";
      if (reason) onSkip?.(path + ending, reason);
      else if (isFolder) visit(`${path}/`, entering(ignoreFiles, name));
      else found.push(path);
    }
  }

  visit("", options.ignoreFiles ?? []);
  return found;
}

/** As seen from its own folder. An empty one is left out. */
export const ignoreFileWith = (text = ""): IgnoreFile[] => (text ? [{ patterns: patternsOf(text), prefix: "" }] : []);

/** The nearest file with an opinion decides. */
export function isIgnored(ignoreFiles: IgnoreFile[], name: string): boolean {
  for (const { patterns, prefix } of ignoreFiles) {
    const { ignored, unignored } = patterns.test(prefix + name);
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The same files, as seen from a subfolder. One that was overruled about that folder must not ignore all that is in it. */
export function entering(ignoreFiles: IgnoreFile[], name: string): IgnoreFile[] {
  return ignoreFiles.map(({ patterns, prefix: above }) => {
    const prefix = `${above}${name}/`;
    if (!patterns.ignores(prefix)) return { patterns, prefix };
    return { patterns: patternsOf(patterns, [`!/${prefix.replace(/[\\*?[]/g, "\\$&")}`]), prefix };
  });
}
