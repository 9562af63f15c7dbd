import type { Offsets } from "../../text/span.ts";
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
  } else if (target.kind === "name" || target.kind === "attribute") checkAssignable(target.name, target);
  if (target.kind === "name") scope?.bound.add(target.name);
  return target;
}

export function checkAssignable(name: string, at: Offsets): void {
  if (name === "__debug__") throw new PythonSyntaxError("`__debug__` is a constant, so it cannot be assigned.", at);
}

export function namesAssignedBy(target: Expression): string[] {
  if (target.kind === "starred") return namesAssignedBy(target.value);
  if (target.kind === "list" || target.kind === "tuple") return target.items.flatMap(namesAssignedBy);
  return target.kind === "name" ? [target.name] : [];
}
