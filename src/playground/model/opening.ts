// Reads what the user picks or drops. A file that is picked is always read, and a folder is searched as the command does.
import { isNamedLikeAgent } from "../../agent/file-names.ts";
import { isPythonFile, nameOf } from "../../project/file-choice.ts";
import { searchFolder } from "../../project/search-folder.ts";
import { MOST_BYTES } from "../../text/size-limit.ts";
import type { RemoteChecker } from "./checks.ts";
import type { Origin, Source } from "./file.ts";
import { fileError } from "./result.ts";
import { groupBy, rootOf, treeOf } from "./tree.ts";
import type { Opening, Skipped } from "./workspace.ts";

/** A file that the browser lets the page read. Its path starts with the opened folder's name, if there is one. */
export interface Offered {
  path: string;
  blob(): Promise<Blob>;
}

interface Choice {
  wanted: (Offered & { origin: Origin })[];
  skipped: Skipped[];
}

export async function readOffered(
  offered: Offered[],
  checker: Pick<RemoteChecker, "read">,
  onProgress?: (done: number, total: number) => void,
): Promise<Opening> {
  const byRoot = groupBy(offered, ({ path }) => rootOf(path));
  const choices = await Promise.all([...byRoot].map(([root, files]) => choose(root, files)));
  const wanted = choices.flatMap((choice) => choice.wanted);
  let done = 0;
  const sources = wanted.map(async (file): Promise<Source> => {
    const { path, origin } = file;
    try {
      // One byte past the limit is enough to tell that a file is too large.
      const bytes = await (await file.blob()).slice(0, MOST_BYTES + 1).arrayBuffer();
      return { path, origin, ...(await checker.read(new Uint8Array(bytes))) };
    } catch (error) {
      const readError = fileError("encoding-error", `This could not be read: ${String(error)}`);
      return { path, origin, original: "", readError };
    } finally {
      onProgress?.(++done, wanted.length);
    }
  });
  return { sources: await Promise.all(sources), skipped: choices.flatMap(({ skipped }) => skipped) };
}

async function choose(root: string, files: Offered[]): Promise<Choice> {
  if (root === "") return { wanted: files.map((file) => ({ ...file, origin: "picked" })), skipped: [] };
  const gitignores = await textsOf(files.filter(({ path }) => nameOf(path) === ".gitignore"));
  const tree = {
    ...treeOf(files.map(({ path }) => path.slice(root.length))),
    gitignore: (folder: string) => gitignores.get(`${root}${folder}.gitignore`) ?? "",
  };
  const skipped: Skipped[] = [];
  const paths = searchFolder(tree, { onSkip: (path, reason) => skipped.push({ path: root + path, reason }) });
  const found = new Set(paths.map((path) => root + path));

  // An import or the host may still reach a skipped file. Skipped folders can be vast, so only their agents are read.
  const skippedOneByOne = new Set(skipped.map(({ path }) => path));
  const ignoredFolders = skipped.filter(({ path, reason }) => path.endsWith("/") && reason === "ignored-by-git");
  const isReachable = (path: string): boolean =>
    skippedOneByOne.has(path)
      ? isPythonFile(path)
      : isNamedLikeAgent(path) && ignoredFolders.some((folder) => path.startsWith(folder.path));
  const wanted = files
    .filter(({ path }) => found.has(path) || isReachable(path))
    .map((file) => ({ ...file, origin: found.has(file.path) ? ("found" as const) : ("skipped" as const) }));
  return { wanted, skipped };
}

async function textsOf(files: Offered[]): Promise<Map<string, string>> {
  return new Map(await Promise.all(files.map(async (file) => [file.path, await (await file.blob()).text()] as const)));
}
