// A folder on disk, as a search sees it.
import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  type Dirent,
  type Stats,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { entering, ignoreFileWith, isIgnored, type FileTree, type IgnoreFile } from "../project/search-folder.ts";
import { describeFailure } from "./read-source.ts";

/** A folder that cannot be read costs only its own files. Links to folders are not followed, so none can make a loop. */
export function diskTree(root: string, onFailure: (message: string) => void = () => {}): FileTree {
  return {
    list(folder) {
      const path = join(root, folder);
      try {
        return readdirSync(path, { withFileTypes: true })
          .filter((entry) => entry.isDirectory() || mayBeRead(path, entry))
          .map((entry) => ({ name: entry.name, isFolder: entry.isDirectory() }));
      } catch (error) {
        onFailure(`${path}: ${describeFailure(error)}`);
        return [];
      }
    },
    gitignore: (folder) => gitignoreIn(join(root, folder)),
    repositoryExcludes: (folder) => repositoryExcludesIn(join(root, folder)),
  };
}

/** Reading a pipe or a device might never end. A broken link is kept, so that it is reported if it should be an agent. */
function mayBeRead(folder: string, entry: Dirent): boolean {
  if (!entry.isSymbolicLink()) return entry.isFile();
  try {
    return statSync(join(folder, entry.name)).isFile();
  } catch {
    return true;
  }
}

/** Without git's patterns more files are checked, never fewer, so a file that cannot be read counts as empty. */
function textOf(path: string, statusOf: (path: string) => Stats = statSync): string {
  try {
    return statusOf(path).isFile() ? readFileSync(path, "utf8") : "";
  } catch {
    return "";
  }
}

/** Git does not follow a link of this name. */
const gitignoreIn = (folder: string): string => textOf(join(folder, ".gitignore"), lstatSync);

/** In a submodule or a linked work tree, `.git` is a file that names the real folder. */
function repositoryExcludesIn(folder: string): string {
  const dotGit = resolve(folder, ".git");
  const named = /^gitdir: (.+)/.exec(textOf(dotGit))?.[1];
  const gitFolder = named ? resolve(folder, named) : dotGit;
  return textOf(resolve(gitFolder, textOf(join(gitFolder, "commondir")).trim(), "info/exclude"));
}

/** Those of the folders above, up to the repository's root. One that ignores the folder itself is overruled by naming it. */
export function ignoreFilesAbove(root: string): IgnoreFile[] {
  const names: string[] = [];
  let folder = realpathSync(root);
  while (!existsSync(join(folder, ".git"))) {
    if (folder === dirname(folder)) return [];
    names.unshift(basename(folder));
    folder = dirname(folder);
  }
  let ignoreFiles = ignoreFileWith(repositoryExcludesIn(folder));
  for (const name of names) {
    ignoreFiles = [...ignoreFileWith(gitignoreIn(folder)), ...ignoreFiles];
    if (isIgnored(ignoreFiles, `${name}/`)) ignoreFiles = ignoreFiles.filter((each) => !isIgnored([each], `${name}/`));
    ignoreFiles = entering(ignoreFiles, name);
    folder = join(folder, name);
  }
  return ignoreFiles;
}
