// Reads what the user picks or drops. A file that is picked by itself is always read, and a folder is searched.
import { MOST_BYTES } from "../../text/size-limit.ts";
import type { Contents } from "../worker/bytes.ts";
import type { RemoteChecker } from "./checks.ts";
import type { Source } from "./file.ts";
import { chooseIn, type Choice, type Offered } from "./folder-search.ts";
import { fileError } from "./result.ts";
import { rootOf } from "./tree.ts";
import type { Opening } from "./workspace.ts";

export async function readOffered(
  offered: Offered[],
  checker: RemoteChecker,
  onProgress?: (done: number, total: number) => void,
): Promise<Opening & Pick<Choice, "notices">> {
  const byRoot = Map.groupBy(offered, ({ path }) => rootOf(path));
  const choices = await Promise.all(
    [...byRoot].map(async ([root, files]) => (root ? chooseIn(root, files) : allOf(files))),
  );
  const wanted = choices.flatMap((choice) => choice.wanted);
  let done = 0;
  const sources = wanted.map(async (file): Promise<Source> => {
    const contents = await contentsOf(file, checker);
    onProgress?.(++done, wanted.length);
    return { path: file.path, origin: file.origin, settings: file.settings, ...contents };
  });
  return {
    sources: await Promise.all(sources),
    skipped: choices.flatMap(({ skipped }) => skipped),
    options: Object.fromEntries(choices.flatMap(({ options = {} }) => Object.entries(options))),
    notices: choices.flatMap(({ notices }) => notices),
  };
}

const allOf = (files: Offered[]): Choice => ({
  wanted: files.map((file) => ({ ...file, origin: "picked" })),
  skipped: [],
  notices: [],
});

async function contentsOf(file: Offered, checker: RemoteChecker): Promise<Contents> {
  try {
    // One byte past the limit is enough to tell that a file is too large.
    const bytes = await (await file.blob()).slice(0, MOST_BYTES + 1).arrayBuffer();
    return await checker.read(new Uint8Array(bytes));
  } catch (error) {
    return { original: "", readError: fileError("encoding-error", `This could not be read: ${String(error)}`) };
  }
}
