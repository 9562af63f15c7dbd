import type { Expression, Statement, Suite } from "../syntax/tree/ast.ts";
import { lastWordOf, recoversFrom, type Raised } from "../syntax/tree/handlers.ts";
import { enclosing, type Site } from "./sites.ts";

/** Whether the file works although the statement would raise: the exception is handled, or the statement never runs. */
export const isHarmless = (raised: Raised, site: Site): boolean =>
  [...enclosing(site)].some(
    ({ statement, block }) => recoversFrom(raised, statement, block) || neverRuns(statement, block),
  );

/** The condition under which `block` runs, if it is a branch of an `if`. */
export const conditionOf = (statement: Statement, block: Suite): Expression | undefined =>
  statement.kind === "if" ? statement.branches.find(({ body }) => body === block)?.condition : undefined;

/** A host imports the file, so it runs neither `if TYPE_CHECKING:` nor `if __name__ == "__main__":`. */
function neverRuns(statement: Statement, block: Suite): boolean {
  const condition = conditionOf(statement, block);
  if (condition?.kind !== "comparison") return condition !== undefined && lastWordOf(condition) === "TYPE_CHECKING";
  const { operator, operand } = condition.rest[0]!;
  const sides = [condition.first, operand];
  return (
    operator === "==" &&
    sides.some((side) => lastWordOf(side) === "__name__") &&
    sides.some((side) => side.kind === "string" && side.value === "__main__")
  );
}
