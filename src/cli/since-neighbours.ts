// What files do to each other without an import: they take a name, or change a module that both use.
import { hostFolderOf, inPythonOrder, isLoadedByHost } from "../agent/host-files.ts";
import { disturbancesAmong, type Sharing } from "../agent/sharing.ts";
import { nameOf } from "../project/file-choice.ts";
import { NameIndex } from "../rules/name-index.ts";
import type { Diagnostic } from "../text/diagnostic.ts";
import { conflictsOf, type Claimant } from "./conflicts.ts";

export type Neighbour = Claimant & { sharing: Sharing };

/** What the other files do to one. */
export interface Influence {
  conflicts: Diagnostic[];
  disturbed: string[];
}

/** It has only the files to which something is done. */
export function influencesAmong(files: Neighbour[]): Map<string, Influence> {
  const influences = new Map<string, Influence>();
  const index = new NameIndex();
  const sorted = files.toSorted((a, b) => inPythonOrder(a.file, b.file));
  for (const each of sorted) {
    const conflicts = conflictsOf(index, each);
    if (conflicts.length > 0) influences.set(each.file, { conflicts, disturbed: [] });
  }
  const folders = Map.groupBy(
    sorted.filter(({ file }) => isLoadedByHost(nameOf(file))),
    ({ file, options }) => hostFolderOf(file, options.host),
  );
  for (const loaded of folders.values()) {
    for (const [place, disturbed] of disturbancesAmong(loaded.map(({ sharing }) => sharing)).entries()) {
      const { file } = loaded[place]!;
      if (disturbed.length > 0) influences.set(file, { conflicts: influences.get(file)?.conflicts ?? [], disturbed });
    }
  }
  return influences;
}

/** For a file whose text is the same. It does not matter which other file has taken a name. */
export function isSameInfluence(a: Influence | undefined, b: Influence | undefined): boolean {
  if (!a || !b) return a === b;
  const signatureOf = ({ conflicts, disturbed }: Influence): string =>
    JSON.stringify([conflicts.map(({ code, severity, range }) => [code, severity, range.start]), disturbed]);
  return signatureOf(a) === signatureOf(b);
}
