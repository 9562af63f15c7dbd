import type { Entry, FileTree } from "../../project/search-folder.ts";

/** The folder that holds these paths. One that ends in `/` is a folder whose contents are not known. */
export function treeOf(paths: readonly string[]): Pick<FileTree, "list"> {
  const folders = new Map<string, Map<string, Entry>>();
  for (const path of paths) {
    let folder = "";
    for (const step of path.match(/[^/]+\/?/g) ?? []) {
      const entries = folders.get(folder) ?? new Map<string, Entry>();
      folders.set(folder, entries.set(step, { name: step.replace("/", ""), isFolder: step.endsWith("/") }));
      folder += step;
    }
  }
  return { list: (folder) => [...(folders.get(folder)?.values() ?? [])] };
}

/** The opened folder that a path lies in, as "agents/". It is "" for a file that was not opened with one. */
export const rootOf = (path: string): string => path.slice(0, path.indexOf("/") + 1);
