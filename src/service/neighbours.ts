// Names that a file shares with other files.
import { inPythonOrder } from "../agent/host-files.ts";
import { NameIndex, type Claim } from "../rules/name-index.ts";
import type { CheckOptions } from "../rules/options.ts";
import { quote, type Diagnostic } from "../text/diagnostic.ts";
import type { Range } from "../text/span.ts";

export interface Neighbour {
  /** The file's name within the folder, or its path from a folder that holds them all. */
  name: string;
  claims: readonly Claim[];
}

export interface Clash {
  diagnostic: Diagnostic;
  /** Where the other file has the same name. */
  other?: { name: string; range: Range };
}

/**
 * What `check` reports for `file` when it is given the whole folder. That reports only the later of two files, so
 * the earlier gets a warning here: its author may be the one who has just taken the name.
 */
export function duplicatesAmong(file: Neighbour, others: readonly Neighbour[], options: CheckOptions): Clash[] {
  const nameIndex = new NameIndex(options);
  const clashes: Clash[] = [];
  for (const each of [file, ...others].toSorted((a, b) => inPythonOrder(a.name, b.name))) {
    for (const { diagnostic, claim, owner } of nameIndex.add(each.name, each.claims)) {
      if (each === file) clashes.push({ diagnostic, other: owner && { name: owner.path, range: owner.range } });
      else if (owner?.path === file.name && !owner.ignored.includes(diagnostic.code)) {
        const message = `The ${claim.kind} ${quote(claim.name)} is also used by ${each.name}.`;
        clashes.push({
          diagnostic: { code: diagnostic.code, severity: "warning", message, range: owner.range },
          other: { name: each.name, range: claim.range },
        });
      }
    }
  }
  return clashes;
}
