import type { Claim, NameIndex } from "../rules/name-index.ts";
import { inSourceOrder, type Diagnostic } from "../text/diagnostic.ts";
import type { Task } from "./jobs.ts";

export type Claimant = Task & { claims: Claim[] };

/** Adds a file to the index. No host loads one that is not named like an agent, but the registry lists it. */
export function conflictsOf(index: NameIndex, { file, options, isExpected, claims }: Claimant): Diagnostic[] {
  return isExpected || options.registry ? index.add(file, claims, options).map(({ diagnostic }) => diagnostic) : [];
}

export const merged = (own: Diagnostic[], conflicts: Diagnostic[] = []): Diagnostic[] =>
  [...own, ...conflicts].toSorted(inSourceOrder);
