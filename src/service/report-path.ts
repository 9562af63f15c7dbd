// From a place in the report to the source that made it.
import type { FileModel } from "../agent/model.ts";
import { rangeOf } from "../text/diagnostic.ts";
import type { Range, Span } from "../text/span.ts";
import { isItems, member, type JsonNode } from "../tool/json-node.ts";
import type { JsonPath } from "../tool/json.ts";
import type { Inspection } from "./inspect.ts";
import { locationOf, type Location } from "./location.ts";

/** One of the report's readings. */
interface Root {
  node: JsonNode | undefined;
  /** What it belongs to, unless that is the file itself. */
  owner?: Span | undefined;
  /** The part of the path that lies within it. */
  steps: JsonPath;
}

/**
 * Where a part of the report was written, also if that is in a constant or in another file.
 * `path` is the way to it, such as `["manifest", "version"]` or `["agents", 0, "metadata", "description"]`.
 */
export function locationAt(inspection: Inspection, path: JsonPath): Location | undefined {
  const { model, file } = inspection.analysis;
  const origin = model && spansAlong(model, path).at(-1);
  return origin && locationOf(origin, file);
}

/** As `locationAt`, but always in the inspected file: for a value from another, it is the place that brings it in. */
export function rangeAt(inspection: Inspection, path: JsonPath): Range | undefined {
  const { model, file } = inspection.analysis;
  const nearest = model && spansAlong(model, path).findLast((span) => span.file === file);
  return nearest && rangeOf(nearest);
}

/** The spans that lead to the value, ending with its origin. Empty if the report has no such value. */
function spansAlong(model: FileModel, path: JsonPath): Span[] {
  const { node: root, owner, steps } = rootOf(model, path);
  const nodes = [root];
  for (const step of steps) nodes.push(descend(nodes.at(-1), step));
  if (!nodes.every((node) => node !== undefined)) return [];
  const spans = nodes.flatMap(({ at, origin }) => [at, origin]);
  return owner ? [owner, ...spans] : spans;
}

function rootOf({ agents, written, blocks }: FileModel, path: JsonPath): Root {
  const [section, index, part, ...steps] = path;
  if (section === "manifest") return { node: blocks.__manifest__, steps: path.slice(1) };
  const agent = section === "agents" ? agents[Number(index)] : undefined;
  if (agent) {
    const declared = part === "name" || part === "metadata" ? agent[part] : undefined;
    return { node: part === "tool" ? agent.toTool : declared, owner: agent.tool.at, steps };
  }
  const definition = section === "tools" ? written[Number(index)] : undefined;
  const isPart = part === "name" || part === "description" || part === "parameters";
  return { node: isPart ? definition?.tool[part] : undefined, owner: definition?.at, steps };
}

/** An unknown stands for all that it may hold. */
function descend(node: JsonNode | undefined, step: string | number): JsonNode | undefined {
  if (node?.kind === "unknown") return node;
  return isItems(node) ? node.items[Number(step)] : member(node, String(step));
}
