// A definition is read as it stands where it is written. Code that goes on to change it makes that value misleading.
import type { Module } from "../syntax/lower/module.ts";
import { linesMatching } from "../syntax/query.ts";
import type { Expression } from "../syntax/tree/ast.ts";
import type { SyntaxNode } from "../syntax/tree/walk.ts";
import { textAt, type Span } from "../text/span.ts";
import { walkAround, type Site } from "./locate.ts";

const CHANGING_METHODS = /^(?:append|clear|extend|insert|pop|remove|setdefault|update)$/;

const rootOf = (node: Expression): Expression => ("object" in node ? rootOf(node.object) : node);

/** The part of a variable's value that the statement changes in place, if it does. */
function changedBy(statement: SyntaxNode): Expression | undefined {
  if (statement.kind === "assign" || statement.kind === "delete")
    return statement.targets.find(({ kind }) => kind === "subscript");
  if (statement.kind === "augmented") return statement.target.kind === "subscript" ? statement.target : undefined;
  const callee =
    statement.kind === "expression" && statement.value.kind === "call" ? statement.value.callee : undefined;
  // `TOOLS.append(...)` adds a tool, and changes none.
  return callee?.kind === "attribute" && CHANGING_METHODS.test(callee.name) && callee.object.kind !== "name"
    ? callee
    : undefined;
}

/** Where the variable that the definition is assigned to is changed afterwards. */
export function laterChange(module: Module, { node, ancestors }: Site): Span | undefined {
  const assignment = ancestors.findLast(({ kind }) => kind === "assign");
  const target = assignment?.kind === "assign" ? assignment.targets[0] : undefined;
  if (target?.kind !== "name") return undefined;
  const end = ancestors.findLast(({ kind }) => kind === "function")?.end ?? module.text.length;
  const pattern = new RegExp(String.raw`(?<![\w.])${textAt(target)}(?:\[|\.\w+\[)`);
  const lines = [...linesMatching(module, pattern, (offset) => offset > node.end && offset < end)];
  let found: Span | undefined;
  walkAround(
    module,
    lines.map(({ line }) => line),
    (statement) => {
      const changed = changedBy(statement);
      const root = changed && rootOf(changed);
      if (root?.kind === "name" && root.name === target.name) found ??= changed;
    },
  );
  return found;
}
