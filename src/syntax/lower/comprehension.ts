// What Python forbids inside a comprehension, and which names it has to itself.
import { quote } from "../../text/diagnostic.ts";
import { contains, textAt } from "../../text/span.ts";
import { PythonSyntaxError } from "../scan/errors.ts";
import type { Comprehension, Expression, Name } from "../tree/ast.ts";
import { walk, type SyntaxNode } from "../tree/walk.ts";
import type { Context } from "./fragment.ts";
import { namesAssignedBy } from "./target.ts";

export function checkComprehension(context: Context, comprehension: Comprehension): void {
  const text = textAt(comprehension);
  if (text.includes(":=")) checkAssignments(context, comprehension);
  if (/async|await/.test(text) && !isAsynchronous(comprehension)) {
    for (const node of ownCodeOf(comprehension)) {
      if (node.kind !== "comprehension" || node.builds === "generator" || !isAsynchronous(node)) continue;
      context.module.noteFeature("nestedAsyncComprehension", node);
    }
  }
}

/** Those of the names in it that are not its own loop variables. */
export function readsFromOutside(comprehension: Comprehension, reads: Name[]): Name[] {
  const loopNames = loopNamesOf(comprehension);
  return reads.filter((read) => !loopNames.has(read.name) || contains(comprehension.generators[0]!.iterable, read));
}

const loopNamesOf = ({ generators }: Comprehension): Set<string> =>
  new Set(generators.flatMap(({ target }) => namesAssignedBy(target)));

function checkAssignments({ scope }: Context, comprehension: Comprehension): void {
  const { generators } = comprehension;
  for (const { iterable } of generators) {
    walk(iterable, (node) => {
      if (node.kind === "walrus")
        throw new PythonSyntaxError("`:=` is not allowed in what a comprehension loops over.", node);
    });
  }
  const loopNames = loopNamesOf(comprehension);
  walk(comprehension, (node) => {
    if (node.kind !== "walrus") return node.kind !== "lambda";
    if (scope.kind === "class") throw new PythonSyntaxError("In a class body, a comprehension cannot use `:=`.", node);
    const { name } = node.target;
    if (loopNames.has(name))
      throw new PythonSyntaxError(`\`:=\` cannot assign the loop's variable ${quote(name)}.`, node);
    return true;
  });
}

/** The nodes that run in the comprehension's own scope. Its first iterable runs outside it. */
function ownCodeOf({ element, generators }: Comprehension): SyntaxNode[] {
  const parts: (Expression | undefined)[] = [element.key, element.value];
  for (const [index, { iterable, conditions }] of generators.entries())
    parts.push(index > 0 ? iterable : undefined, ...conditions);
  const nodes: SyntaxNode[] = [];
  const visit = (node: SyntaxNode): boolean => {
    nodes.push(node);
    if (node.kind === "comprehension") walk(node.generators[0]!.iterable, visit);
    return node.kind !== "comprehension" && node.kind !== "lambda";
  };
  for (const part of parts) if (part) walk(part, visit);
  return nodes;
}

const isAsynchronous = (comprehension: Comprehension): boolean =>
  comprehension.generators.some(({ isAsync }) => isAsync) ||
  ownCodeOf(comprehension).some(({ kind }) => kind === "suspension");
