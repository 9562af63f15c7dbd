// Finds the syntax of what the queries have located, with what surrounds it.
import { definitionsIn } from "../syntax/definitions.ts";
import type { Module } from "../syntax/lower/module.ts";
import { LineQuery, linesMatching } from "../syntax/query.ts";
import type { Call, DictDisplay, Expression, FunctionDefinition } from "../syntax/tree/ast.ts";
import { walk, type SyntaxNode } from "../syntax/tree/walk.ts";
import { countBefore, keyOf, type Offsets } from "../text/span.ts";
import decoratorsQuery from "./decorators.scm?raw";

/** A dict or a call that has a name and a schema. */
export interface Site {
  node: DictDisplay | Call;
  /** The nodes that it lies in, outermost first. */
  ancestors: SyntaxNode[];
}

/** A function that a library makes a tool of. */
export interface DecoratedSite {
  decorator: Expression;
  function: FunctionDefinition;
}

const DECORATORS = new LineQuery(decoratorsQuery, false);
/** A file in which this does not match has no such function. */
export const TOOL_DECORATOR = /@[\w.]*tool\b/;

/** A function's span leaves its decorators out. */
const startOf = (node: SyntaxNode): number => ("decorators" in node ? (node.decorators[0] ?? node).start : node.start);

/** Visits the nodes that contain one of `spans`, with their ancestors. No other block is parsed. */
export function walkAround(
  module: Module,
  spans: readonly Offsets[],
  visit: (node: SyntaxNode, ancestors: SyntaxNode[]) => void,
): void {
  const starts = spans.map(({ start }) => start).toSorted((a, b) => a - b);
  const ancestors: SyntaxNode[] = [];
  const enter = (node: SyntaxNode): boolean => {
    const next = starts[countBefore(starts, (start) => start < startOf(node))];
    if (next === undefined || next >= node.end) return false;
    if (node.kind === "deferred" || node.kind === "table") {
      walk(node.parse(), enter);
      return false;
    }
    while (ancestors.length > 0 && (node.start < startOf(ancestors.at(-1)!) || node.end > ancestors.at(-1)!.end))
      ancestors.pop();
    visit(node, ancestors);
    ancestors.push(node);
    return true;
  };
  if (spans.length > 0) walk(module.body, enter);
}

/** `isWanted` is asked about the offset of each key that names a schema. */
export function findSites(module: Module, isWanted: (offset: number) => boolean): Site[] {
  const spans = definitionsIn(module, isWanted).map(({ at }) => at);
  const wanted = new Set(spans.map(keyOf));
  const sites: Site[] = [];
  walkAround(module, spans, (node, ancestors) => {
    if ((node.kind === "dict" || node.kind === "call") && wanted.has(keyOf(node)))
      sites.push({ node, ancestors: [...ancestors] });
  });
  return sites;
}

export function findDecorated(module: Module): DecoratedSite[] {
  const lines = [...linesMatching(module, TOOL_DECORATOR)];
  const spans = lines.flatMap((line) => DECORATORS.run(module, line).map(({ decorator }) => decorator!));
  const wanted = new Set(spans.map(keyOf));
  const sites: DecoratedSite[] = [];
  walkAround(module, spans, (node) => {
    const decorator = node.kind === "function" && node.decorators.find((each) => wanted.has(keyOf(each)));
    if (decorator) sites.push({ decorator, function: node });
  });
  return sites;
}
