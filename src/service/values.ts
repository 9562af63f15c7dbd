// Finds the expression under the cursor, and what it evaluated to.
import { allValues, buildModel, type FileModel } from "../agent/model.ts";
import { slot } from "../evaluate/state/values.ts";
import { LimitExceeded } from "../syntax/scan/errors.ts";
import type { Expression } from "../syntax/tree/ast.ts";
import { contains, type Span } from "../text/span.ts";
import { partsOf, syntaxAt, type JsonNode } from "../tool/json-node.ts";
import { snapshot } from "../tool/snapshot.ts";

export interface Evaluated {
  at: Span;
  /** A loop, or a base class of several agents, gives one expression several values. */
  values: JsonNode[];
}

export const MOST_VALUES = 5;

const SIMPLE_EXPRESSIONS = new Set(["string", "name", "constant", "int", "float"]);
const NOT_DATA = new Set(["function", "native", "method", "class", "instance", "stream"]);

const sizeOf = ({ start, end }: Span): number => end - start;

/** The smallest expression around the cursor that went into a manifest or a tool. A key stands for its value. */
export function evaluatedAt(model: FileModel, cursor: Span): Evaluated | undefined {
  const places = allValues(model)
    .flatMap((node) => partsOf(node))
    .flatMap(placesOf)
    .filter(({ at }) => contains(at, cursor));
  const [nearest] = places.toSorted((a, b) => sizeOf(a.at) - sizeOf(b.at));
  if (!nearest) return undefined;
  const isSimple = SIMPLE_EXPRESSIONS.has(syntaxAt(nearest.at)?.kind ?? "");
  const operand = isSimple ? undefined : operandAt(model, nearest.at, cursor);
  const values = places.filter(({ at }) => sizeOf(at) === sizeOf(nearest.at)).map(({ node }) => node);
  return operand ?? { at: nearest.at, values };
}

function placesOf(node: JsonNode): { at: Span; node: JsonNode }[] {
  const members = node.kind === "dict" ? [...node.members.values()] : [];
  return [
    { at: node.at, node },
    { at: node.origin, node },
    ...members.map(({ keyAt, value }) => ({ at: keyAt, node: value })),
  ];
}

/** The model keeps only whole values, so that of an operand is found by evaluating the file again. */
function operandAt({ module, surroundings }: FileModel, outer: Span, cursor: Span): Evaluated | undefined {
  const seen = new Map<Expression, JsonNode[]>();
  const isOperand = (expression: Expression): boolean =>
    contains(expression, cursor) && contains(outer, expression) && sizeOf(expression) < sizeOf(outer);
  try {
    buildModel(module, surroundings, (expression, value, machine) => {
      // On a function's name, the call's result is what is of interest.
      if (expression.kind === "call") seen.delete(expression.callee);
      if (NOT_DATA.has(value.kind) || !isOperand(expression)) return;
      const values = seen.get(expression) ?? [];
      if (values.length < MOST_VALUES) seen.set(expression, [...values, snapshot(machine, slot(value, expression))]);
    });
  } catch (error) {
    // The snapshots took the last of the budget. Those made so far still hold.
    if (!(error instanceof LimitExceeded)) throw error;
  }
  const [smallest] = [...seen].toSorted(([a], [b]) => sizeOf(a) - sizeOf(b));
  return smallest && { at: smallest[0], values: smallest[1] };
}
