import { allValues, buildModel, type FileModel } from "../agent/model.ts";
import { slot } from "../evaluate/state/values.ts";
import { explainUnknown } from "../rules/reading/unsupported-expression.ts";
import { declarationsOf } from "../syntax/declarations.ts";
import { LimitExceeded } from "../syntax/scan/errors.ts";
import type { Expression } from "../syntax/tree/ast.ts";
import { quote, rangeOf } from "../text/diagnostic.ts";
import { contains, spanOf, type Offsets, type Range, type Span } from "../text/span.ts";
import { partsOf, syntaxAt, type JsonNode } from "../tool/json-node.ts";
import { jsonOf, unresolvedIn } from "../tool/reading.ts";
import { snapshot } from "../tool/snapshot.ts";
import type { Inspection } from "./inspect.ts";
import { providerOf, toolsOf } from "./queries.ts";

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
const sizeOf = ({ start, end }: Span): number => end - start;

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
  const places = allValues(model)
    .flatMap((json) => partsOf(json))
    .flatMap((json) => [
      { at: json.at, json },
      { at: json.origin, json },
      ...(json.kind === "dict"
        ? [...json.members.values()].map(({ keyAt, value }) => ({ at: keyAt, json: value }))
        : []),
    ])
    .filter(({ at }) => contains(at, cursor));
  const [nearest] = places.toSorted((a, b) => sizeOf(a.at) - sizeOf(b.at));
  if (!nearest) return undefined;
  const isCompound = !/^(?:string|name|constant|int|float)$/.test(syntaxAt(nearest.at)?.kind ?? "");
  const inner = isCompound ? valuesWithin(model, nearest.at, cursor) : undefined;
  const data = inner?.data ?? places.filter(({ at }) => sizeOf(at) === sizeOf(nearest.at)).map(({ json }) => json);
  // A loop, or a base class of several agents, gives one expression several values.
  const versions = [
    ...new Map(data.map((json) => explain(json)).map((parts) => [JSON.stringify(parts), parts])).values(),
  ];
  const heading = versions.length > 1 ? [text("This has several values:")] : [];
  return { at: inner?.at ?? nearest.at, parts: [...heading, ...versions.slice(0, MOST_REASONS).flat()] };
}

/** A block keeps only whole values, so that of an operand is found by evaluating the file again. */
function valuesWithin(
  { module, pythonVersion }: FileModel,
  outer: Span,
  cursor: Span,
): { at: Span; data: JsonNode[] } | undefined {
  const seen = new Map<Expression, JsonNode[]>();
  try {
    buildModel(module, pythonVersion, (node, value, machine) => {
      // On a function's name, the call's result is what is of interest.
      if (node.kind === "call") seen.delete(node.callee);
      const isCallable = /^(?:function|native|method|class|instance|stream)$/.test(value.kind);
      if (isCallable || !contains(node, cursor) || !contains(outer, node) || sizeOf(node) === sizeOf(outer)) return;
      const data = seen.get(node) ?? [];
      if (data.length < MOST_REASONS) seen.set(node, [...data, snapshot(machine, slot(value, node))]);
    });
  } catch (error) {
    // The snapshots took the last of the budget. Those made so far still hold.
    if (!(error instanceof LimitExceeded)) throw error;
  }
  const [smallest] = [...seen].toSorted(([a], [b]) => sizeOf(a) - sizeOf(b));
  return smallest && { at: smallest[0], data: smallest[1] };
}

function explain(json: JsonNode): HoverPart[] {
  if (json.kind === "unknown") return [text(explainUnknown("This", json).message)];
  const reasons = unresolvedIn(json)
    .slice(0, MOST_REASONS)
    .map(({ path, node }) => explainUnknown(`The null at ${quote(path.join("."))}`, node));
  return [asJson(jsonOf(json)), ...reasons.map(({ message }) => text(message))];
}
