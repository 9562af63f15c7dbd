// A host imports a module once for all the agent files of a folder, so one file can change what another gets from it.
import { moduleOfShared } from "../evaluate/effects/shared-state.ts";
import type { Machine } from "../evaluate/state/machine.ts";

/** Plain data, so that it can pass between threads. */
export interface Sharing {
  /** The modules that the file imports, directly or not. */
  uses: string[];
  /** Their variables that it changes. */
  changes: string[];
}

export const NO_SHARING: Sharing = { uses: [], changes: [] };

export function sharingOf(machine: Machine): Sharing {
  return {
    uses: machine.sharedState.map(({ key }) => key),
    changes: machine.sharedState.flatMap(({ changes }) => changes()),
  };
}

/**
 * For each file of one folder, the variables that the others change under it. Analyze a file again with its list as
 * `disturbed` if that is longer than the one it had, and ask again, until no list grows. Mostly all are empty at once.
 */
export function disturbancesAmong(files: readonly Sharing[]): string[][] {
  const changers = new Map<string, number[]>();
  for (const [index, { changes }] of files.entries())
    for (const variable of changes) changers.set(variable, [...(changers.get(variable) ?? []).slice(0, 1), index]);
  return files.map(({ uses }, index) =>
    [...changers]
      .filter(
        ([variable, indexes]) => uses.includes(moduleOfShared(variable)) && indexes.some((other) => other !== index),
      )
      .map(([variable]) => variable),
  );
}
