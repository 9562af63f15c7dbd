// What the library returns. All of it is plain JSON.
import type { Diagnostic } from "../text/diagnostic.ts";
import type { Range } from "../text/span.ts";

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

export type JsonPath = (string | number)[];

export type Reading =
  | { complete: true; value: Json; range: Range }
  | { complete: false; partial: Json; unresolved: { path: JsonPath; range: Range }[]; range: Range };

export const PROVIDERS = ["openai", "openai-responses", "anthropic", "mcp", "gemini"] as const;

export type Provider = (typeof PROVIDERS)[number];

/** A reason why `toTool` throws: for the given providers, or for all if there is no list. */
export interface Refusal {
  diagnostic: Diagnostic;
  providers?: Provider[];
}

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

export const isJsonObject = (value: Json | undefined): value is { [key: string]: Json } =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** All that is known of a reading, with null at each unresolved path. */
export const knownPart = (reading: Reading): Json => (reading.complete ? reading.value : reading.partial);

/** A member of a dict: null if any of it is unknown, and undefined if it is certain to be absent. */
export function memberOf(reading: Reading | null, key: string): Json | undefined {
  if (!reading) return undefined;
  if (!reading.complete && reading.unresolved.some(({ path }) => (path[0] ?? key) === key)) return null;
  const known = knownPart(reading);
  return isJsonObject(known) ? known[key] : undefined;
}
