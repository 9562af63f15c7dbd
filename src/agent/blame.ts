// One slip makes one error: what it left unknown or undefined is placed at the slip.
import { NOT_SET } from "../evaluate/attributes.ts";
import { BROKEN, MAY_CHANGE } from "../evaluate/escape.ts";
import { NOT_DEFINED } from "../evaluate/variables.ts";
import type { Module } from "../syntax/module.ts";
import { parseWholeFile } from "../syntax/whole-file.ts";
import type { Hole } from "./datum.ts";
import type { Block } from "./reading.ts";

const ECHOES = new Set([BROKEN, NOT_DEFINED]);
/** These are also the causes of true unknowns, so only a slip before them is blamed. */
const LATER_ECHOES = new Set([MAY_CHANGE, NOT_SET]);

export function blameSyntax(module: Module, blocks: Block[]): void {
  const suspects: Hole[] = [];
  for (const { gaps } of blocks) {
    for (const { hole } of gaps)
      if (ECHOES.has(hole.cause.reason) || LATER_ECHOES.has(hole.cause.reason)) suspects.push(hole);
  }
  // The slip must be the same one however little of the file has been parsed.
  if (module.fault || suspects.length > 0) parseWholeFile(module);
  const slip = module.fault?.at;
  for (const hole of suspects)
    if (slip && (ECHOES.has(hole.cause.reason) || slip.start < hole.cause.at.end)) hole.at = slip;
}
