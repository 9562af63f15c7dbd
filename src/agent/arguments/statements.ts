// Follows the arguments through statements. Each visit gives false if the function cannot go on past it.
import type { Expression, If, Match, Statement, Suite, Try } from "../../syntax/tree/ast.ts";
import { recoversFrom } from "../../syntax/tree/handlers.ts";
import { spanOf, textAt, type Span } from "../../text/span.ts";
import { noteMissingHandler, visitConditions } from "./conditions.ts";
import { release, visit, visitCondition } from "./expressions.ts";
import { readNeededKey } from "./keywords.ts";
import { isExit, lastOf, noteDiversion, noteFallThrough, noteRefusal, testEquality, testsMadeBy } from "./tests.ts";
import { asConditional, KEYWORDS, UNKNOWN, written, type Frame, type Options } from "./trace.ts";
import { assign, assignItems, branch, mentionsFollowed } from "./variables.ts";

export function visitBody(body: Suite, frame: Frame): boolean {
  const { trace } = frame;
  const pieces = trace.file.pieces.of(body);
  trace.budget.spendOnSearch(body.span);
  return trace.nested(() => pieces.every((piece, index) => visitPiece(piece, pieces[index + 1], frame)));
}

/** An inner function may use a variable that is given the arguments only later. */
const DEFINITION = /^(?:@|def\b|async def\b)/;

/** Leaves the statement unparsed if it cannot concern the arguments. */
function visitPiece(piece: Suite, next: Suite | undefined, frame: Frame): boolean {
  const text = textAt(piece.span);
  if (DEFINITION.test(text) || mentionsFollowed(piece.span, frame)) {
    return piece.statements().every((statement) => visitStatement(statement, next, frame));
  }
  if (text.includes("return")) {
    noteDiversion(text, frame);
    frame.returned.add(UNKNOWN);
    frame.path = asConditional(frame.path);
  }
  return !isExit(piece.span);
}

/** Leaves the block unparsed if it cannot concern the arguments. `header` is the last expression before its colon. */
function visitBlock(block: Suite | undefined, frame: Frame, header?: Span): boolean {
  if (!block) return true;
  const { file, start, end } = block.span;
  return !mentionsFollowed(spanOf(file, header?.end ?? start, end), frame) || visitBody(block, frame);
}

const maybe = (block: Suite | undefined, frame: Frame, header?: Span): boolean =>
  frame.conditionally(() => visitBlock(block, frame, header));

function visitStatement(statement: Statement, next: Suite | undefined, frame: Frame): boolean {
  const { trace } = frame;
  trace.budget.spend(1);
  switch (statement.kind) {
    case "expression":
      visitForEffect(statement.value, frame);
      return true;
    case "assign": {
      const { targets, value } = statement;
      if (!value) return true;
      const tests = testsMadeBy(frame, () => visitAssignment(targets, value, frame));
      if (value.kind === "call" && tests.length > 0) noteMissingHandler(tests, targets[0]!, value, next, frame);
      return true;
    }
    case "augmented":
      release(statement.value, frame);
      release(statement.target, frame);
      if (statement.target.kind === "name") assign(statement.target, [UNKNOWN], frame);
      return true;
    case "delete":
      for (const target of statement.targets) visitDeletion(target, frame);
      return true;
    case "return":
      for (const value of statement.value ? visit(statement.value, frame) : []) frame.returned.add(value);
      return false;
    case "raise":
      if (statement.value) trace.release(visitForEffect(statement.value, frame), statement);
      return false;
    case "assert":
      visitCondition(statement.condition, frame);
      return true;
    case "if":
    case "match": {
      const goesOn = statement.kind === "if" ? visitIf(statement, next, frame) : visitMatch(statement, next, frame);
      if (/\breturn\b/.test(textAt(statement))) frame.path = asConditional(frame.path);
      return goesOn;
    }
    case "for":
    case "while":
      if (statement.kind === "while") visitCondition(statement.condition, frame);
      else assignItems(statement.target, statement.iterable, statement, frame);
      visitLoopBody(statement.body, frame);
      maybe(statement.otherwise, frame);
      return true;
    case "try":
      return visitTry(statement, frame);
    case "with":
      for (const { manager, target } of statement.items) {
        release(manager, frame);
        if (target) assign(target, [UNKNOWN], frame);
      }
      return visitGuarded(statement, statement.body, frame) || recoversFrom("KeyError", statement, statement.body);
    case "function":
      for (const { fallback } of statement.parameters) release(fallback, frame);
      frame.uncalled.add(statement);
      if (mentionsFollowed(statement, frame)) frame.variables.set(statement.target.name, [written(statement, frame)]);
      return true;
    case "class":
    case "unparsed":
      if (mentionsFollowed(statement, frame)) trace.loseTrack(statement);
      return true;
    default:
      return true;
  }
}

/** Nothing branches on the result, so a value that is only logged, say, does not become opaque. */
function visitForEffect(node: Expression, frame: Frame): Options {
  const { usage } = frame.trace;
  const opaque = new Set(usage.opaque);
  const options = visit(node, frame);
  usage.opaque = opaque;
  return options;
}

function visitAssignment(targets: Expression[], value: Expression, frame: Frame): void {
  const [first] = targets;
  if (targets.length === 1 && first!.kind === "tuple" && value.kind === "tuple") {
    const values = value.items.map((item) => visit(item, frame));
    const isParallel = first!.items.length === values.length;
    if (isParallel) first!.items.forEach((target, index) => assign(target, values[index]!, frame));
    else assign(first!, values.flat(), frame);
    return;
  }
  const options = visit(value, frame);
  for (const target of targets) assign(target, options, frame);
}

function visitDeletion(target: Expression, frame: Frame): void {
  // `del kwargs` says that the arguments are not wanted.
  if (target.kind !== "subscript") return;
  const [object, key] = [visit(target.object, frame), visit(target.index, frame)];
  if (object.includes(KEYWORDS)) readNeededKey(frame, object, key, target);
}

/** A variable that is given the arguments in one pass has them from the start of the next. */
function visitLoopBody(body: Suite, frame: Frame): void {
  const countHolders = (): number => [...frame.variables.values()].filter((each) => each.includes(KEYWORDS)).length;
  for (let holders = -1; holders < countHolders();) {
    holders = countHolders();
    branch(frame, [() => maybe(body, frame), () => true]);
  }
}

function visitIf(statement: If, next: Suite | undefined, frame: Frame): boolean {
  visitConditions(statement, next, frame);
  const paths = statement.branches.map(
    ({ condition, body }) =>
      () =>
        maybe(body, frame, condition),
  );
  return branch(frame, [...paths, () => maybe(statement.otherwise, frame)]);
}

function visitMatch(statement: Match, next: Suite | undefined, frame: Frame): boolean {
  const { subject, cases } = statement;
  const options = visit(subject, frame);
  const tests = testsMadeBy(frame, () => {
    for (const { literals, body } of cases) {
      if (!literals) frame.trace.handOver(options, subject);
      else if (literals.length > 0)
        testEquality(
          frame,
          options,
          literals.map((literal) => written(literal, frame)),
          body.span,
        );
    }
  });
  const rest = cases.find(({ literals, guard }) => literals?.length === 0 && !guard);
  if (rest) noteRefusal(frame, tests, lastOf(rest.body, frame));
  else if (cases.every(({ body }) => isExit(lastOf(body, frame)))) noteFallThrough(frame, tests, statement, next);
  const paths = cases.map(({ captures, literals, guard, body }) => () => {
    for (const capture of captures) assign(capture, literals ? options : [UNKNOWN], frame);
    if (guard) frame.conditionally(() => visitCondition(guard, frame));
    return maybe(body, frame);
  });
  return branch(frame, rest ? paths : [...paths, () => true]);
}

/** Visits a block whose exceptions `statement` may handle. */
function visitGuarded(statement: Statement, block: Suite, frame: Frame): boolean {
  if (!mentionsFollowed(block.span, frame)) return true;
  const { path } = frame;
  const recovers = recoversFrom("KeyError", statement, block);
  frame.path = {
    isConditional: path.isConditional,
    isInTry: path.isInTry || recovers || (statement.kind === "try" && statement.handlers.length > 0),
    handlesKeyError: path.handlesKeyError || recovers,
  };
  const goesOn = visitBody(block, frame);
  frame.path = asConditional(path, frame.path.isConditional);
  return goesOn;
}

function visitTry(statement: Try, frame: Frame): boolean {
  const { body, handlers, otherwise, cleanup } = statement;
  const completes = visitGuarded(statement, body, frame);
  const goesOn = branch(frame, [
    () => completes && visitBlock(otherwise, frame),
    ...handlers.map((handler) => () => maybe(handler.body, frame)),
  ]);
  return visitBlock(cleanup, frame) && goesOn;
}
