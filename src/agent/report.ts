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
  /** What `to_tool()` gives. Absent unless the file has an agent that overrides it. */
  tool?: Reading;
  /** Absent if every provider can be given this agent. */
  refusals?: Refusal[];
}

/** A part is null if it is certain to be absent. */
export interface WrittenTool {
  /** The dict or the call that holds the name and the schema. */
  range: Range;
  name: Reading | null;
  description: Reading | null;
  parameters: Reading | null;
  /** Set if it asks for OpenAI's strict mode. */
  strict?: true;
  /** Definitions with the same number stand in one list. */
  list?: number;
  /** Absent if every provider can be given this tool. */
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
  /** The definitions that are written out as data, in source order. Absent if there are none. */
  tools?: WrittenTool[];
  diagnostics: Diagnostic[];
}
