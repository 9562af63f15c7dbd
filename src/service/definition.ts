import type { FileModel } from "../agent/model.ts";
import { contains, keyOf, spanOf, type Span } from "../text/span.ts";
import type { Inspection } from "./inspect.ts";
import { locationOf, type Location } from "./location.ts";
import { evaluatedAt } from "./values.ts";

/** Where the value under the cursor was written. There are several places if the expression has several values. */
export function definitionsAt(inspection: Inspection, offset: number): Location[] {
  const { model, file } = inspection.analysis;
  if (!model) return [];
  const cursor = spanOf(file, offset, offset + 1);
  const origins = inheritedMetadata(model, cursor) ?? originsOfValue(model, cursor);
  const distinct = new Map(origins.map((origin) => [keyOf(origin), origin]));
  return [...distinct.values()].map((origin) => locationOf(origin, file));
}

/** The name of an agent's class leads to its metadata, if that is written outside the class. */
function inheritedMetadata({ agents }: FileModel, cursor: Span): Span[] | undefined {
  const agent = agents.find(({ node }) => contains(node.target, cursor));
  const origin = agent?.metadata?.origin;
  return origin && !contains(agent.node, origin) ? [origin] : undefined;
}

function originsOfValue(model: FileModel, cursor: Span): Span[] {
  const values = evaluatedAt(model, cursor)?.values ?? [];
  // A literal is its own definition, and so is the one that stands right after a key.
  const isWrittenElsewhere = ({ at, origin }: { at: Span; origin: Span }): boolean =>
    !contains(at, origin) && !contains(origin, cursor);
  return values.filter(isWrittenElsewhere).map(({ origin }) => origin);
}
