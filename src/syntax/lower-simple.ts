// Statements that fit on one line and open no block.
import { quote } from "../text/diagnostic.ts";
import type { Span } from "../text/span.ts";
import type { Expression, Import, ImportedName, Statement } from "./ast.ts";
import { SyntaxFault } from "./fault.ts";
import type { Shape } from "./grammar.ts";
import { lowerCommaSeparated, lowerExpression, lowerOptional, lowerYieldable } from "./lower-expression.ts";
import { checkTarget, isSingleTarget } from "./lower-target.ts";
import type { Phrase } from "./phrase.ts";

type Lowering = (phrase: Phrase, shape: Shape, span: Span) => Statement;

export function lowerSimple(phrase: Phrase, shape: Shape): Statement {
  const lower = LOWERINGS.get(shape.type);
  if (!lower) throw phrase.fault("This statement must start a line of its own.", shape);
  return lower(phrase, shape, phrase.span(shape));
}

const expression: Lowering = (phrase, shape, span) => {
  const first = shape.children[0]!;
  if (first.type === "assignment") return assignment(phrase, first, span);
  if (first.type === "augmented_assignment") return augmented(phrase, first, span);
  const value = first.type === "yield" ? lowerYieldable(phrase, first) : lowerCommaSeparated(phrase, shape.children);
  return { kind: "expression", start: span.start, end: span.end, value };
};

const assignment: Lowering = (phrase, shape, { start, end }) => {
  const { scope } = phrase.place;
  if (shape.children[1]!.type === "type") {
    const [left, type, right] = shape.children as [Shape, Shape, Shape?];
    const targets = [singleTarget(phrase, left, "annotated")];
    const annotation = lowerExpression(phrase, type);
    return { kind: "assign", start, end, targets, value: right && lowerYieldable(phrase, right), annotation };
  }
  const targets: Expression[] = [];
  let rest = shape;
  for (; rest.type === "assignment" && rest.children[1]!.type !== "type"; rest = rest.children[1]!) {
    targets.push(checkTarget(lowerExpression(phrase, rest.children[0]!), scope));
  }
  return { kind: "assign", start, end, targets, value: lowerYieldable(phrase, rest), annotation: undefined };
};

const augmented: Lowering = (phrase, { children }, span) => {
  const [left, right] = children as [Shape, Shape];
  const target = singleTarget(phrase, left, "updated in place");
  const operator = phrase.word(left.last + 1)!.slice(0, -1);
  return { kind: "augmented", ...span, target, operator, value: lowerYieldable(phrase, right) };
};

function singleTarget(phrase: Phrase, shape: Shape, action: string): Expression {
  const target = lowerExpression(phrase, shape);
  if (isSingleTarget(target)) return checkTarget(target, phrase.place.scope);
  throw phrase.fault(`Only a name, an attribute or an item can be ${action}.`, shape);
}

const returned: Lowering = (phrase, shape, { start, end }) => {
  if (!phrase.place.scope.isFunction) throw phrase.fault("`return` may stand only in a function.", shape);
  return { kind: "return", start, end, value: lowerOptional(phrase, shape.children[0]) };
};

const raised: Lowering = (phrase, shape, span) => {
  const [value, cause] = shape.children;
  if (value?.type === "expression_list" || phrase.word(shape.first + 1) === "from") {
    throw phrase.fault('`raise` takes one exception, as in `raise ValueError("why")`.', shape);
  }
  return { kind: "raise", ...span, value: lowerOptional(phrase, value), cause: lowerOptional(phrase, cause) };
};

const asserted: Lowering = (phrase, { children: [condition, detail, extra] }, span) => {
  if (extra) throw phrase.fault("`assert` takes a condition and at most one message.", extra);
  return {
    kind: "assert",
    ...span,
    condition: lowerExpression(phrase, condition!),
    detail: lowerOptional(phrase, detail),
  };
};

const deleted: Lowering = (phrase, { children }, span) => {
  const flatten = (target: Expression): Expression[] =>
    target.kind === "tuple" || target.kind === "list" ? target.items.flatMap(flatten) : [target];
  const targets = flatten(lowerExpression(phrase, children[0]!));
  return { kind: "delete", ...span, targets: targets.map((target) => checkTarget(target, phrase.place.scope)) };
};

const loopExit: Lowering = (phrase, shape, span) => {
  const kind = phrase.word(shape.first) as "break" | "continue";
  if (!phrase.place.inLoop) throw phrase.fault(`\`${kind}\` may stand only in a loop.`, shape);
  return { kind, ...span };
};

const declaration: Lowering = (phrase, shape, span) => {
  const { scope } = phrase.place;
  const keyword = phrase.word(shape.first)!;
  scope.declared ??= new Map();
  for (const at of shape.children.map((child) => phrase.name(child))) {
    const earlier = scope.declared.get(at.name);
    if (earlier && earlier.keyword !== keyword) {
      throw new SyntaxFault(`${quote(at.name)} cannot be both global and nonlocal.`, at);
    }
    if (!earlier) scope.declared.set(at.name, { keyword, at });
  }
  return { kind: "pass", ...span };
};

const dotted = (phrase: Phrase, { children }: Shape): string =>
  children.map((part) => phrase.identifier(part)).join(".");

function importedName(phrase: Phrase, shape: Shape, isMember: boolean): ImportedName {
  if (shape.type === "wildcard_import") {
    if (phrase.place.scope.kind !== "module") throw phrase.fault("`import *` may stand only at module level.", shape);
    return { name: "*", target: { kind: "name", ...phrase.span(shape), name: "*" }, isAliased: false };
  }
  const isAliased = shape.type === "aliased_import";
  const path = isAliased ? shape.children[0]! : shape;
  const name = isMember ? phrase.identifier(path) : dotted(phrase, path);
  return { name, target: phrase.binding(shape.children[isAliased ? 1 : 0]!), isAliased };
}

const imported: Lowering = (phrase, shape, { start, end }) => {
  if (phrase.word(shape.last) === ",") throw phrase.fault("Without parentheses, an import may not end in `,`.", shape);
  const { children } = shape;
  const isMember = shape.type === "import_from_statement";
  const names = children.slice(isMember ? 1 : 0).map((child) => importedName(phrase, child, isMember));
  const from = isMember ? moduleName(phrase, children[0]!) : undefined;
  const statement: Import = { kind: "import", start, end, from, names };
  if (from === "__future__") phrase.place.module.futureImports.push(statement);
  return statement;
};

function moduleName(phrase: Phrase, shape: Shape): string {
  if (shape.type === "dotted_name") return dotted(phrase, shape);
  return `.${shape.children[1] ? dotted(phrase, shape.children[1]) : ""}`;
}

const LOWERINGS = new Map<string, Lowering>([
  ["assert_statement", asserted],
  ["break_statement", loopExit],
  ["continue_statement", loopExit],
  ["delete_statement", deleted],
  ["expression_statement", expression],
  ["global_statement", declaration],
  ["import_from_statement", imported],
  ["import_statement", imported],
  ["nonlocal_statement", declaration],
  ["pass_statement", (_phrase, _shape, span) => ({ kind: "pass", ...span })],
  ["raise_statement", raised],
  ["return_statement", returned],
]);
