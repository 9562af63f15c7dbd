// Chooses the files of an opened folder as the command does, with the folder's own settings.
import { isNamedLikeAgent } from "../../agent/file-names.ts";
import { isPythonFile, nameOf, whyFolderIsSkipped } from "../../project/file-choice.ts";
import { searchFolder } from "../../project/search-folder.ts";
import { SETTINGS_FILES } from "../../project/settings-file.ts";
import type { SettingsLookup } from "../../rules/settings-lookup.ts";
import type { FileSettings, Origin } from "./file.ts";
import { settingsAmong } from "./folder-settings.ts";
import { treeOf } from "./tree.ts";
import type { Options, Skipped } from "./workspace.ts";

/** A file that the browser lets the page read. Its path starts with the opened folder's name, if there is one. */
export interface Offered {
  /** If it ends in `/`, this stands for a folder that was not listed. */
  path: string;
  blob(): Promise<Blob>;
}

export interface Choice {
  wanted: (Offered & { origin: Origin; settings?: FileSettings | undefined })[];
  skipped: Skipped[];
  /** Those that the folder's settings give. */
  options?: Partial<Options>;
  /** What the user should know about the folder's settings. */
  notices: string[];
}

const READ_FIRST: string[] = [".gitignore", ...SETTINGS_FILES];

/** `root` is the folder's name and a `/`. */
export async function chooseIn(root: string, files: Offered[]): Promise<Choice> {
  const name = root.slice(0, -1);
  const texts = await textsOf(files.filter(({ path }) => READ_FIRST.includes(nameOf(path))));
  const lookup = settingsAmong(texts);
  const tree = {
    ...treeOf(files.map(({ path }) => path.slice(root.length))),
    gitignore: (folder: string) => texts.get(`${root}${folder}.gitignore`) ?? "",
  };
  const skipped: Skipped[] = [];
  const paths = searchFolder(tree, {
    choice: lookup.choiceBelow(name),
    onSkip: (path, reason) => skipped.push({ path: root + path, reason }),
  });

  const originOf = originsGiven(new Set(paths.map((path) => root + path)), skipped);
  const wanted = files.flatMap((file) => {
    const origin = originOf(file.path);
    return origin ? [{ ...file, origin, settings: settingsFor(lookup, name, file.path) }] : [];
  });
  return { wanted, skipped, options: optionsIn(lookup, name), notices: noticesOf(lookup) };
}

async function textsOf(files: Offered[]): Promise<Map<string, string>> {
  const entryOf = async (file: Offered): Promise<[string, string]> => [file.path, await (await file.blob()).text()];
  return new Map(await Promise.all(files.map(entryOf)));
}

/** The function gives undefined for a path that is not worth reading. */
function originsGiven(found: Set<string>, skipped: Skipped[]): (path: string) => Origin | undefined {
  const skippedOneByOne = new Set(skipped.map(({ path }) => path));
  const ignoredFolders = skipped.filter(({ path, reason }) => path.endsWith("/") && reason === "ignored-by-git");
  return (path) => {
    if (found.has(path)) return "found";
    // A folder that could not be listed is shown as a file that cannot be read.
    if (path.endsWith("/")) return whyFolderIsSkipped(nameOf(path.slice(0, -1))) ? undefined : "picked";
    // An import or the host may still reach a skipped file. Skipped folders can be vast, so only their agents are read.
    const isReachable = skippedOneByOne.has(path)
      ? isPythonFile(path)
      : isNamedLikeAgent(path) && ignoredFolders.some((folder) => path.startsWith(folder.path));
    return isReachable ? "skipped" : undefined;
  };
}

function settingsFor(lookup: SettingsLookup, folder: string, path: string): FileSettings | undefined {
  const below = path.slice(folder.length + 1);
  const isIncluded = lookup.isExcluded(folder, below) ? false : lookup.isIncluded(folder, below);
  const { ignore = [] } = lookup.optionsFor(path);
  return isIncluded === undefined && ignore.length === 0 ? undefined : { isIncluded, ignore };
}

function optionsIn(lookup: SettingsLookup, folder: string): Partial<Options> {
  const { host, pythonVersion, provider, registry } = lookup.settingsIn(folder);
  const given = Object.entries({ host, pythonVersion, provider, registry }).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given);
}

function noticesOf({ files }: SettingsLookup): string[] {
  return files.map(({ path, diagnostics: [mistake] }) =>
    mistake
      ? `\`${path}\` has a mistake on line ${mistake.range.start.line + 1}: ${mistake.message}`
      : `The settings in \`${path}\` are applied.`,
  );
}
