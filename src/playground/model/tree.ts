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

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return groups;
}

/** The opened folder that a path lies in, as "agents/". It is "" for a file that was not opened with one. */
export const rootOf = (path: string): string => path.slice(0, path.indexOf("/") + 1);
