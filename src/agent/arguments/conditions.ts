// What the conditions of an `if` tell: which values have a branch, which are turned down, and what must be given.
import type { Branch, Call, Expression, If, Suite } from "../../syntax/tree/ast.ts";
import { lastWordOf } from "../../syntax/tree/handlers.ts";
import { textAt } from "../../text/span.ts";
import { visit, visitCondition } from "./expressions.ts";
import { isBlank, readKey } from "./keywords.ts";
import {
  isExit,
  lastOf,
  noteDiversion,
  noteFallThrough,
  noteRefusal,
  refuseOthers,
  soundsLikeRefusal,
  testsMadeBy,
} from "./tests.ts";
import { argumentsAmong, KEYWORDS, type Argument, type Frame } from "./trace.ts";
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
export function visitConditions(statement: If, next: Suite | undefined, frame: Frame): void {
  const { branches, otherwise } = statement;
  let lastTests: Test[] = [];
  for (const [index, branch] of branches.entries()) {
    const visitOne = (): void => visitBranchCondition(branch, frame);
    lastTests = testsMadeBy(frame, index === 0 ? visitOne : () => frame.conditionally(visitOne));
    if (lastTests.length > 0) classify(lastTests, branch, frame);
    else noteDiversion(textAt(branch.body.span), frame);
  }
  if (lastTests.length === 0 || lastTests[0]!.isFilter) return;
  if (otherwise) noteRefusal(frame, lastTests, lastOf(otherwise, frame));
  else if (isExit(lastOf(branches.at(-1)!.body, frame))) noteFallThrough(frame, lastTests, statement, next);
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

/** With `if not x: raise ...` or `if "x" not in kwargs: raise ...`, the author has said that `x` is needed. */
function visitBranchCondition({ condition, body }: Branch, frame: Frame): void {
  const { trace, path } = frame;
  const first = textAt(body.span).includes("raise") ? trace.file.pieces.of(body)[0]?.span : undefined;
  const raises = first && !path.isInTry && /^raise\b/.test(textAt(first));
  const absent = raises && visitAbsence(condition, frame);
  if (!absent) {
    visitCondition(condition, frame);
    return;
  }
  for (const { read } of absent) trace.needs(read, first, path);
  trace.check(absent);
}

/** The arguments whose absence makes the condition true. Undefined, with nothing visited, if it has no such form. */
function visitAbsence(condition: Expression, frame: Frame): Argument[] | undefined {
  const missing = missingIn(condition);
  if (missing) {
    const options = visit(missing, frame);
    const [value, ...substitutes] = options;
    const hasNoSubstitute = substitutes.every((other) => other.kind === "code" && isBlank(other.node));
    if (value?.kind === "argument" && hasNoSubstitute) return [value];
    frame.trace.check(options);
    return [];
  }
  if (condition.kind !== "comparison") return undefined;
  const { operator, operand } = condition.rest[0]!;
  const dict = operator === "not in" && operand.kind === "name" ? frame.variable(operand.name) : undefined;
  return dict?.includes(KEYWORDS) ? readKey(frame, dict, visit(condition.first, frame), condition) : undefined;
}

/** After `handler = TABLE.get(action)`, looks for what happens when there is no handler. */
export function noteMissingHandler(
  tests: Test[],
  handler: Expression,
  lookUp: Call,
  next: Suite | undefined,
  frame: Frame,
): void {
  const [statement] = next?.statements() ?? [];
  const isHandler = (node: Expression | undefined): boolean => node !== undefined && textAt(node) === textAt(handler);
  if (statement?.kind === "return") {
    const isPlainGet = lastWordOf(lookUp.callee) === "get" && lookUp.arguments.length === 1;
    const callsNone = isPlainGet && statement.value?.kind === "call" && isHandler(statement.value.callee);
    if (callsNone || soundsLikeRefusal(statement)) refuseOthers(frame, tests, statement);
  } else if (statement?.kind === "if") {
    const { condition, body } = statement.branches[0]!;
    if (isHandler(missingIn(condition))) noteRefusal(frame, tests, lastOf(body, frame));
  }
}
