import type { Expression, Statement, Suite } from "./ast.ts";

export type SyntaxNode = Expression | Statement;

/** Return false to leave out what is inside the node. */
export type Visitor = (node: SyntaxNode) => boolean | void;

const NOT_SYNTAX = new Set(["file", "scope", "error", "pieces"]);

/** Visits every node within `root`, parents first. This parses the suites that it meets, but no tables. */
export function walk(root: SyntaxNode | Suite, visit: Visitor): void {
  const descend = (part: unknown): void => {
    if (typeof part !== "object" || part === null) return;
    if (Array.isArray(part)) part.forEach(descend);
    else if ("statements" in part) descend((part as Suite).statements());
    else if (!("kind" in part) || visit(part as SyntaxNode) !== false) {
      for (const key in part) if (!NOT_SYNTAX.has(key)) descend((part as Record<string, unknown>)[key]);
    }
  };
  descend(root);
}
