import type { FileModel } from "../agent/model.ts";
import { explainUnknown } from "../rules/reading/unsupported-expression.ts";
import { quote, rangeOf } from "../text/diagnostic.ts";
import { spanOf, type Range, type Span } from "../text/span.ts";
import type { JsonNode } from "../tool/json-node.ts";
import { jsonOf, unresolvedIn } from "../tool/reading.ts";
import { describeArgument } from "./arguments.ts";
import { distinct, jsonPart, MOST_REASONS, textPart, type Explanation, type HoverPart } from "./hover-parts.ts";
import type { Inspection } from "./inspect.ts";
import { describeTools } from "./tool-hover.ts";
import { evaluatedAt, MOST_VALUES } from "./values.ts";

export type { HoverPart };

export interface Hover {
  range: Range;
  parts: HoverPart[];
}

/** Describes the tool, the value or the argument that is under the cursor. */
export function hover(inspection: Inspection, offset: number): Hover | undefined {
  const { model, file } = inspection.analysis;
  if (!model) return undefined;
  const cursor = spanOf(file, offset, offset + 1);
  const found =
    describeTools(inspection, model, cursor) ?? describeValue(model, cursor) ?? describeArgument(model, cursor);
  return found && { range: rangeOf(found.at), parts: found.parts };
}

function describeValue(model: FileModel, cursor: Span): Explanation | undefined {
  const evaluated = evaluatedAt(model, cursor);
  if (!evaluated) return undefined;
  const versions = distinct(evaluated.values.map(explain));
  const heading = versions.length > 1 ? [textPart("This has several values:")] : [];
  return { at: evaluated.at, parts: [...heading, ...versions.slice(0, MOST_VALUES).flat()] };
}

function explain(value: JsonNode): HoverPart[] {
  if (value.kind === "unknown") return [textPart(explainUnknown("This", value).message)];
  const reasons = unresolvedIn(value)
    .slice(0, MOST_REASONS)
    .map(({ path, node }) => explainUnknown(`The null at ${quote(path.join("."))}`, node));
  return [jsonPart(jsonOf(value)), ...reasons.map(({ message }) => textPart(message))];
}
