import { PythonSyntaxError } from "../scan/errors.ts";
import type { Expression } from "../tree/ast.ts";
import type { LexicalScope } from "../tree/lexical-scope.ts";

export const isSingleTarget = ({ kind }: Expression): boolean =>
  kind === "name" || kind === "attribute" || kind === "subscript";

/** Confirms that Python can assign to `target`, and enters its names in `scope`. */
export function checkTarget(target: Expression, scope?: LexicalScope): Expression {
  if (target.kind === "list" || target.kind === "tuple") {
    const secondStar = target.items.filter(({ kind }) => kind === "starred")[1];
    if (secondStar) throw new PythonSyntaxError("Only one target may have a `*`.", secondStar);
    for (const item of target.items) checkTarget(item.kind === "starred" ? item.value : item, scope);
  } else if (!isSingleTarget(target)) {
    throw new PythonSyntaxError("Only a name, an attribute or an item can be assigned or deleted.", target);
  } else if (target.kind === "name") scope?.bound.add(target.name);
  return target;
}
