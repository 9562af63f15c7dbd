// JSON in which the unknown parts are marked, since a reading's null could be either.
import type { Json, JsonPath } from "../json.ts";
import type { Reading } from "../reading.ts";

export const UNKNOWN: symbol = Symbol("unknown");

export type Marked = symbol | null | boolean | number | string | Marked[] | MarkedObject;

export type MarkedObject = { [key: string]: Marked };

export const isObject = (value: Marked | undefined): value is MarkedObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Never an inherited member: a parameter may be named `constructor`. */
export function memberAt(value: Marked | undefined, key: string): Marked | undefined {
  if (value === UNKNOWN) return UNKNOWN;
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

export const keysOfBoth = (a: MarkedObject, b: MarkedObject): string[] => [
  ...new Set([...Object.keys(a), ...Object.keys(b)]),
];

export function marked(reading: Reading | null | undefined): Marked | undefined {
  if (!reading) return undefined;
  if (reading.complete) return reading.value;
  const root: MarkedObject = { value: structuredClone(reading.partial) };
  for (const { path } of reading.unresolved) {
    const steps = ["value", ...path];
    const last = steps.pop()!;
    const parent = steps.reduce((at, step) => at[step] as MarkedObject, root);
    parent[last] = UNKNOWN;
  }
  return root.value;
}

export function unknownPaths(value: Marked | undefined, path: JsonPath = []): JsonPath[] {
  if (value === UNKNOWN) return [path];
  if (Array.isArray(value)) return value.flatMap((item, index) => unknownPaths(item, [...path, index]));
  return isObject(value) ? Object.entries(value).flatMap(([key, item]) => unknownPaths(item, [...path, key])) : [];
}

export function isKnown(value: Marked | undefined): value is Json | undefined {
  return typeof value === "object" && value !== null ? Object.values(value).every(isKnown) : value !== UNKNOWN;
}

/** Equal for values that differ only in the order of their keys. */
export function canonical(value: Marked | undefined): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  if (!isObject(value)) return value === UNKNOWN ? "?" : (JSON.stringify(value) ?? "");
  const members = Object.keys(value)
    .toSorted()
    .map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`);
  return `{${members.join()}}`;
}

export const isSame = (a: Marked | undefined, b: Marked | undefined): boolean => canonical(a) === canonical(b);
