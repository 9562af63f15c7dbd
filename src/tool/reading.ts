// A value as a report gives it: plain JSON, and the places where that is unknown.
import type { Range, Span } from "../text/span.ts";
import type { JsonNode, UnknownNode } from "./json-node.ts";
import { isJsonObject, type Json, type JsonObject, type JsonPath } from "./json.ts";

export type Reading =
  | { complete: true; value: Json; range: Range }
  | { complete: false; partial: Json; unresolved: { path: JsonPath; range: Range }[]; range: Range };

export interface Unresolved {
  path: JsonPath;
  node: UnknownNode;
}

export function unresolvedIn(root: JsonNode | undefined): Unresolved[] {
  const found: Unresolved[] = [];
  const path: JsonPath = [];
  const visit = (node: JsonNode, step: string | number): void => {
    if (node.kind === "scalar") return;
    path.push(step);
    if (node.kind === "unknown") found.push({ path: path.slice(1), node });
    else if (node.kind === "dict") node.members.forEach(({ value }, key) => visit(value, key));
    else node.items.forEach(visit);
    path.pop();
  };
  if (root) visit(root, "");
  return found;
}

/** The node's JSON, with null for each unknown part. */
export function jsonOf(node: JsonNode): Json {
  if (node.kind === "scalar") return node.value;
  if (node.kind === "unknown") return null;
  if (node.kind !== "dict") return node.items.map(jsonOf);
  const object: JsonObject = {};
  node.members.forEach((member, key) => {
    const value = jsonOf(member.value);
    if (key === "__proto__")
      Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
    else object[key] = value;
  });
  return object;
}

export function toReading(root: JsonNode, rangeOf: (span: Span) => Range): Reading {
  const range = rangeOf(root.at);
  const unresolved = unresolvedIn(root).map(({ path, node }) => ({ path, range: rangeOf(node.at) }));
  return unresolved.length === 0
    ? { complete: true, value: jsonOf(root), range }
    : { complete: false, partial: jsonOf(root), unresolved, range };
}

/** All that is known of a reading, with null at each unresolved path. */
export const knownPart = (reading: Reading): Json => (reading.complete ? reading.value : reading.partial);

/** A member of a dict: null if any of it is unknown, and undefined if it is certain to be absent. */
export function memberOf(reading: Reading | null, key: string): Json | undefined {
  if (!reading) return undefined;
  if (!reading.complete && reading.unresolved.some(({ path }) => (path[0] ?? key) === key)) return null;
  const known = knownPart(reading);
  return isJsonObject(known) ? known[key] : undefined;
}

/** The reading of a dict's member, with the dict's range. Null if the member is certain to be absent. */
export function readingAt(reading: Reading | null | undefined, key: string): Reading | null {
  if (!reading) return null;
  const { range } = reading;
  const unresolved = (reading.complete ? [] : reading.unresolved)
    .filter(({ path }) => (path[0] ?? key) === key)
    .map((each) => ({ ...each, path: each.path.slice(1) }));
  const known = knownPart(reading);
  const value = isJsonObject(known) && Object.hasOwn(known, key) ? known[key] : undefined;
  if (unresolved.length > 0) return { complete: false, partial: value ?? null, unresolved, range };
  return value === undefined ? null : { complete: true, value, range };
}
