import type { Span } from "../text/span.ts";

/** Both kinds hold text from the file, so show them as text, or through `toMarkdown`. */
export type HoverPart = { kind: "text" | "json"; text: string };

/** What a hover says, and about which stretch of the file. */
export interface Explanation {
  at: Span;
  parts: HoverPart[];
}

const MOST_CHARACTERS = 20_000;

export const MOST_REASONS = 5;

export const textPart = (text: string): HoverPart => ({ kind: "text", text });

export function jsonPart(value: unknown): HoverPart {
  const whole = JSON.stringify(value, null, 2);
  return { kind: "json", text: whole.length > MOST_CHARACTERS ? `${whole.slice(0, MOST_CHARACTERS)}\n…` : whole };
}

/** Several agents, or the passes of a loop, often give one expression the same description. */
export const distinct = (versions: HoverPart[][]): HoverPart[][] => [
  ...new Map(versions.map((parts) => [JSON.stringify(parts), parts])).values(),
];
