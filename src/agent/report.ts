// What the library returns. All of it is plain JSON.
import type { Diagnostic } from "../text/diagnostic.ts";
import type { Range } from "../text/span.ts";
import type { Refusal } from "../tool/providers.ts";
import type { Reading } from "../tool/reading.ts";

export interface Agent {
  className: string;
  range: Range;
  name: Reading | null;
  metadata: Reading | null;
  /** Absent if every provider can be given this agent. */
  refusals?: Refusal[];
}

export const BLOCK_NAMES = ["__card__", "__swarm__", "__source__"] as const;

export type BlockName = (typeof BLOCK_NAMES)[number];

export interface Report {
  /** `__manifest__`, or null if the file has none. */
  manifest: Reading | null;
  blocks: Partial<Record<BlockName, Reading>>;
  /** In source order. */
  agents: Agent[];
  diagnostics: Diagnostic[];
}
