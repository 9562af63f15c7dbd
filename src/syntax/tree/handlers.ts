// What a `try` or a `with` does about an exception, as far as its text shows.
import type { Expression, Statement, Suite } from "./ast.ts";

/** The last word of `a` or `a.b`. */
export const lastWordOf = (node: Expression): string | undefined =>
  node.kind === "name" || node.kind === "attribute" ? node.name : undefined;

const CLASSES_THAT_CATCH = {
  ModuleNotFoundError: ["ModuleNotFoundError", "ImportError", "Exception", "BaseException"],
  KeyError: ["KeyError", "LookupError", "Exception", "BaseException"],
};

export type Raised = keyof typeof CLASSES_THAT_CATCH;

function catches(type: Expression | undefined, raised: Raised): boolean {
  if (type?.kind === "tuple") return type.items.some((item) => catches(item, raised));
  return !type || CLASSES_THAT_CATCH[raised].includes(lastWordOf(type) ?? "");
}

function raisesOrExits(statement: Statement): boolean {
  if (statement.kind !== "expression" || statement.value.kind !== "call") return statement.kind === "raise";
  return ["exit", "_exit", "quit"].includes(lastWordOf(statement.value.callee) ?? "");
}

/** Whether the program goes on when `block`, which belongs to `statement`, raises that exception. */
export function recoversFrom(raised: Raised, statement: Statement, block: Suite): boolean {
  if (statement.kind === "with") {
    return statement.items.some(
      ({ manager }) =>
        manager.kind === "call" &&
        lastWordOf(manager.callee) === "suppress" &&
        manager.arguments.some(({ value }) => catches(value, raised)),
    );
  }
  if (statement.kind !== "try" || block !== statement.body) return false;
  const handler = statement.handlers.find(({ type }) => catches(type, raised));
  return handler !== undefined && !handler.body.statements().some(raisesOrExits);
}
