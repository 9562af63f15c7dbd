import type { LineIndex } from "../text/line-index.ts";
import type { Datum, Hole } from "./datum.ts";
import type { Json, JsonPath, Reading } from "./report.ts";

export interface Gap {
  path: JsonPath;
  hole: Hole;
}

/** A datum, with its JSON and the places where that is unknown. */
export interface Block {
  datum: Datum;
  json: Json;
  gaps: Gap[];
}

export function toBlock(root: Datum): Block {
  const gaps: Gap[] = [];
  const path: JsonPath = [];
  const below = (step: string | number, datum: Datum): Json => {
    path.push(step);
    const json = convert(datum);
    path.pop();
    return json;
  };
  const convert = (datum: Datum): Json => {
    if (datum.kind === "scalar") return datum.value;
    if (datum.kind === "hole") {
      gaps.push({ path: [...path], hole: datum });
      return null;
    }
    if (datum.kind !== "dict") return datum.items.map((item, index) => below(index, item));
    const object: Record<string, Json> = {};
    datum.members.forEach((member, key) => {
      const value = below(key, member.value);
      if (key === "__proto__")
        Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
      else object[key] = value;
    });
    return object;
  };
  return { datum: root, json: convert(root), gaps };
}

export function toReading({ datum, json, gaps }: Block, lines: LineIndex): Reading {
  const range = lines.range(datum.at);
  if (gaps.length === 0) return { complete: true, value: json, range };
  const unresolved = gaps.map(({ path, hole }) => ({ path, range: lines.range(hole.at) }));
  return { complete: false, partial: json, unresolved, range };
}
