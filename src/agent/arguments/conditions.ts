// What the conditions of an `if` tell: which values have a branch, which are turned down, and what must be given.
import type { Branch, Expression, If, Suite } from "../../syntax/tree/ast.ts";
import { textAt } from "../../text/span.ts";
import { visit, visitCondition } from "./expressions.ts";
import { isBlank } from "./keywords.ts";
import { exitAt, isExit, lastOf, noteDiversion, noteRefusal, testsMadeBy } from "./tests.ts";
import { argumentsAmong, type Frame } from "./trace.ts";
import type { Test } from "./usage.ts";

/** The `x` of `not x` or of `x is None`. */
function missingIn(condition: Expression): Expression | undefined {
  if (condition.kind === "unary") return condition.operator === "not" ? condition.operand : undefined;
  if (condition.kind !== "comparison") return undefined;
  const { operator, operand } = condition.rest[0]!;
  return operator === "is" && operand.kind === "constant" && operand.value === null ? condition.first : undefined;
}

/** Whether the condition holds for the values that it does not name. */
function excludes(condition: Expression): boolean {
  if (condition.kind === "and" || condition.kind === "or") return condition.operands.some(excludes);
  return condition.kind === "comparison" && ["not in", "!="].includes(condition.rest[0]!.operator);
}

/** `next` is the statement after the `if`. */
export function visitConditions({ branches, otherwise }: If, next: Suite | undefined, frame: Frame): void {
  let lastTests: Test[] = [];
  for (const [index, branch] of branches.entries()) {
    const visitOne = (): void => visitBranchCondition(branch, frame);
    lastTests = testsMadeBy(frame, index === 0 ? visitOne : () => frame.conditionally(visitOne));
    if (lastTests.length > 0) classify(lastTests, branch, frame);
    else noteDiversion(textAt(branch.body.span), frame);
  }
  if (lastTests.length === 0 || lastTests[0]!.isFilter) return;
  if (otherwise) noteRefusal(frame, lastTests, lastOf(otherwise, frame));
  else if (isExit(lastOf(branches.at(-1)!.body, frame))) noteRefusal(frame, lastTests, exitAt(next));
}

function classify(tests: Test[], { condition, body }: Branch, frame: Frame): void {
  const isFilter = excludes(condition);
  const replacement = isFilter ? undefined : replacementIn(body, frame);
  for (const test of tests) {
    test.isFilter = isFilter;
    if (condition.kind === "or") test.condition = condition;
    if (replacement) for (const each of test.cases) each.handler = textAt(replacement);
  }
  if (isFilter) noteRefusal(frame, tests, lastOf(body, frame));
}

/** The string in a block that is only `action = "list"`. */
function replacementIn(body: Suite, frame: Frame): Expression | undefined {
  const [piece, other] = frame.trace.file.pieces.of(body);
  const statement = piece && !other && /^\w+ *= *["']/.test(textAt(piece.span)) ? piece.statements()[0] : undefined;
  if (statement?.kind !== "assign" || statement.value?.kind !== "string") return undefined;
  const target = statement.targets[0]!;
  const holdsArgument = target.kind === "name" && argumentsAmong(frame.variable(target.name) ?? []).length > 0;
  return holdsArgument ? statement.value : undefined;
}

/** With `if not x: raise ...`, the author has said that `x` is needed. */
function visitBranchCondition({ condition, body }: Branch, frame: Frame): void {
  const { trace, path } = frame;
  const missing = missingIn(condition);
  if (!missing || path.isInTry || !/\braise\b/.test(textAt(body.span))) {
    visitCondition(condition, frame);
    return;
  }
  const options = visit(missing, frame);
  const [value, ...substitutes] = options;
  const [first] = body.statements();
  if (
    value?.kind === "argument" &&
    substitutes.every((other) => other.kind === "code" && isBlank(other.node)) &&
    first?.kind === "raise"
  ) {
    trace.needs(value.read, first, path);
  }
  trace.check(options);
}

/** After `handler = TABLE.get(action)`, looks for what happens when there is no handler. */
export function noteMissingHandler(tests: Test[], handler: Expression, next: Suite | undefined, frame: Frame): void {
  const [statement] = next?.statements() ?? [];
  if (statement?.kind === "return") noteRefusal(frame, tests, statement);
  if (statement?.kind !== "if") return;
  const { condition, body } = statement.branches[0]!;
  const missing = missingIn(condition);
  if (missing && textAt(missing) === textAt(handler)) noteRefusal(frame, tests, lastOf(body, frame));
}
