// Which files a host loads from the folder that it is pointed at.
import { isHidden, nameOf, whyFileIsSkipped } from "../project/file-choice.ts";
import type { FileTree } from "../project/search-folder.ts";
import { hostNamed, type Host, type HostName } from "./hosts.ts";

const BASE_FILE = "basic_agent.py";

export const isLoadedByHost = (name: string): boolean =>
  name.endsWith("_agent.py") && name !== BASE_FILE && !isHidden(name);

/** Python sorts by code point. JavaScript's own order, by UTF-16 unit, differs for emoji. */
export function inPythonOrder(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

/**
 * The files that the host loads, in its order. It knows nothing of git or of tests.
 * Empty if the folder is not a host's, because it has no agent file of its own.
 */
export function hostFiles(tree: Pick<FileTree, "list">, host: Host): string[] {
  const filesIn = (folder: string): string[] =>
    tree.list(folder).flatMap(({ name, isFolder }) => {
      if (!isFolder) return isLoadedByHost(name) ? [folder + name] : [];
      const isEntered = host.searchesSubfolders && !isHidden(name) && !host.skippedFolders.includes(name);
      return isEntered ? filesIn(`${folder}${name}/`) : [];
    });
  const files = filesIn("");
  // A folder of tests is nobody's folder of agents.
  return files.some((path) => !whyFileIsSkipped(nameOf(path))) ? files.toSorted(inPythonOrder) : [];
}

/** Divides the sorted files of any other folder into those of each subfolder, so that no subfolder takes a name from its parent. */
export function byFolder<T extends { file: string }>(files: readonly T[]): T[][] {
  const folders = Map.groupBy(files, ({ file }) => file.slice(0, -nameOf(file).length));
  // An old `x.py` must not take the name from the `x_agent.py` that a host would load.
  const rank = ({ file }: T): number => (isLoadedByHost(nameOf(file)) ? 0 : 1);
  return [...folders.keys()]
    .toSorted(inPythonOrder)
    .map((folder) => folders.get(folder)!.toSorted((a, b) => rank(a) - rank(b)));
}

/** The folder whose agents a host loads together with this file's. One that searches subfolders starts at `agents`. */
export function hostFolderOf(path: string, host: HostName | undefined): string {
  const { searchesSubfolders, skippedFolders } = hostNamed(host);
  const folders = path.split(/[/\\]/).slice(0, -1);
  const depth = searchesSubfolders ? folders.lastIndexOf("agents") + 1 : 0;
  const isReached = depth > 0 && !folders.slice(depth).some((name) => skippedFolders.includes(name));
  return (isReached ? folders.slice(0, depth) : folders).join("/");
}
