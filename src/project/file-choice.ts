// Which names a search of a folder takes. The command, the language server and the playground share this.

/** A card and a stub are the registry's forms of a Python file. */
const PYTHON_FILE = /\.py(?:\.card|\.stub)?$/;
const TEST_FILE = /^test_.*\.py$/s;
const INSTALLED_PACKAGES = ["node_modules", "site-packages", "dist-packages"];

export type SkipReason = "hidden" | "installed" | "not-python" | "test" | "ignored-by-git" | "excluded";

export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const isPythonFile = (path: string): boolean => PYTHON_FILE.test(path);

/** Editors and macOS leave such files beside the real ones, as `.#x_agent.py` and `._x_agent.py`. */
export const isHidden = (name: string): boolean => name.startsWith(".");

export function whyFolderIsSkipped(name: string): SkipReason | undefined {
  if (isHidden(name)) return "hidden";
  if (name === "__pycache__") return "not-python";
  return INSTALLED_PACKAGES.includes(name) ? "installed" : undefined;
}

export function whyFileIsSkipped(name: string): SkipReason | undefined {
  if (isHidden(name)) return "hidden";
  if (!isPythonFile(name)) return "not-python";
  return TEST_FILE.test(name) ? "test" : undefined;
}

/** Judges the last name of a path, whose folders have been let through already. */
export interface FileChoice {
  whyFolderIsSkipped(path: string): SkipReason | undefined;
  whyFileIsSkipped(path: string): SkipReason | undefined;
}

export const USUAL_CHOICE: FileChoice = {
  whyFolderIsSkipped: (path) => whyFolderIsSkipped(nameOf(path)),
  whyFileIsSkipped: (path) => whyFileIsSkipped(nameOf(path)),
};

/** Whether a search would reach and take this path, which starts below the searched folder and has `/` between names. */
export function isChosen(path: string, choice = USUAL_CHOICE): boolean {
  const folders = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
  return !folders.some((folder) => choice.whyFolderIsSkipped(folder)) && !choice.whyFileIsSkipped(path);
}
