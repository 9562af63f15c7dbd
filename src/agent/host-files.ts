// Which files a host loads from the folder that it is pointed at.
import { isHidden, whyFileIsSkipped } from "../project/file-choice.ts";
import type { FileTree } from "../project/search-folder.ts";
import type { Host } from "./hosts.ts";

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
  // A folder of tests is nobody's folder of agents.
  const hasAgentFiles = tree.list("").some(({ name, isFolder }) => !isFolder && isAgentFile(name));
  return hasAgentFiles ? filesIn("").toSorted(inPythonOrder) : [];
}

const isAgentFile = (name: string): boolean => isLoadedByHost(name) && !whyFileIsSkipped(name);
