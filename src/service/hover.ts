import type { FileModel } from "../agent/model.ts";
import { explainUnknown } from "../rules/reading/unsupported-expression.ts";
import { declarationsOf } from "../syntax/declarations.ts";
import { quote, rangeOf } from "../text/diagnostic.ts";
import { contains, spanOf, type Offsets, type Range, type Span } from "../text/span.ts";
import type { JsonNode } from "../tool/json-node.ts";
import { jsonOf, unresolvedIn } from "../tool/reading.ts";
import type { Inspection } from "./inspect.ts";
import { providerOf, toolsOf } from "./tools.ts";
import { evaluatedAt, MOST_VALUES } from "./values.ts";

/** Both kinds hold text from the file, so show them as text, or through `toMarkdown`. */
export type HoverPart = { kind: "text" | "json"; text: string };

export interface Hover {
  range: Range;
  parts: HoverPart[];
}

interface Answer {
  at: Span;
  parts: HoverPart[];
}

const MOST_CHARACTERS = 20_000;
const MOST_REASONS = 5;

const text = (sentence: string): HoverPart => ({ kind: "text", text: sentence });

function asJson(value: unknown): HoverPart {
  const whole = JSON.stringify(value, null, 2);
  return { kind: "json", text: whole.length > MOST_CHARACTERS ? `${whole.slice(0, MOST_CHARACTERS)}\n…` : whole };
}

/** The tool, on a class or its `metadata`. On an expression in a block, its value or why that is unknown. */
export function hover(inspection: Inspection, offset: number): Hover | undefined {
  const { model, file } = inspection.analysis;
  const cursor = spanOf(file, offset, offset + 1);
  const answer = model && (describeTools(inspection, model, cursor) ?? describeValue(model, cursor));
  return answer && { range: rangeOf(answer.at), parts: answer.parts };
}

function describeTools(inspection: Inspection, { module, agents }: FileModel, cursor: Span): Answer | undefined {
  const isInAgent = (enclosing: Offsets[]): boolean =>
    agents.some(({ lineage }) => lineage.some(({ start }) => enclosing.some((line) => line.start === start)));
  const headers = agents.map(({ node }) => spanOf(node.file, node.start, node.target.end));
  const declared = [...declarationsOf(module, "metadata", isInAgent)].map(({ target }) => target);
  const at = [...headers, ...declared].find((span) => contains(span, cursor));
  if (!at) return undefined;
  // Metadata in a base class serves each agent that derives from it.
  const isOwn = agents.map(({ node }) => contains(node, at));
  const isConcerned = isOwn.includes(true)
    ? isOwn
    : agents.map(({ lineage }) => lineage.some((base) => contains(base, at)));
  const provider = providerOf(inspection);
  const parts = toolsOf(inspection)
    .filter((_, index) => isConcerned[index])
    .flatMap(({ agent: { className }, tool, refusals }) =>
      tool
        ? [text(`What ${provider} receives for ${quote(className)}:`), asJson(tool)]
        : [
            text(`${quote(className)} gives no tool for ${provider}:`),
            ...refusals
              .slice(0, MOST_REASONS)
              .map(({ message, range }) => text(`Line ${range.start.line + 1}: ${message}`)),
          ],
    );
  return { at, parts };
}

function describeValue(model: FileModel, cursor: Span): Answer | undefined {
  const evaluated = evaluatedAt(model, cursor);
  if (!evaluated) return undefined;
  const distinct = new Map(evaluated.values.map(explain).map((parts) => [JSON.stringify(parts), parts]));
  const heading = distinct.size > 1 ? [text("This has several values:")] : [];
  return { at: evaluated.at, parts: [...heading, ...[...distinct.values()].slice(0, MOST_VALUES).flat()] };
}

function explain(json: JsonNode): HoverPart[] {
  if (json.kind === "unknown") return [text(explainUnknown("This", json).message)];
  const reasons = unresolvedIn(json)
    .slice(0, MOST_REASONS)
    .map(({ path, node }) => explainUnknown(`The null at ${quote(path.join("."))}`, node));
  return [asJson(jsonOf(json)), ...reasons.map(({ message }) => text(message))];
}
