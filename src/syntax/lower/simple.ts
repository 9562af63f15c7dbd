// Statements that fit on one line and open no block.
import { quote } from "../../text/diagnostic.ts";
import type { Span } from "../../text/span.ts";
import type { Shape } from "../grammar/grammar.ts";
import { PythonSyntaxError } from "../scan/errors.ts";
import type { Expression, Import, ImportedName, Statement } from "../tree/ast.ts";
import { lowerCommaSeparated, lowerExpression, lowerOptional, lowerYieldable } from "./expression.ts";
import type { Fragment } from "./fragment.ts";
import { checkTarget, isSingleTarget } from "./target.ts";

type Lowering = (fragment: Fragment, shape: Shape, span: Span) => Statement;

export function lowerSimple(fragment: Fragment, shape: Shape): Statement {
  const lower = LOWERINGS.get(shape.type);
  if (!lower) throw fragment.fault("This statement must start a line of its own.", shape);
  return lower(fragment, shape, fragment.span(shape));
}

const expression: Lowering = (fragment, shape, span) => {
  const first = shape.children[0]!;
  if (first.type === "assignment") return assignment(fragment, first, span);
  if (first.type === "augmented_assignment") return augmented(fragment, first, span);
  const value =
    first.type === "yield" ? lowerYieldable(fragment, first) : lowerCommaSeparated(fragment, shape.children);
  return { kind: "expression", ...span, value };
};

const assignment: Lowering = (fragment, shape, { file, start, end }) => {
  const { scope } = fragment.place;
  if (shape.children[1]!.type === "type") {
    const [left, type, right] = shape.children as [Shape, Shape, Shape?];
    const targets = [singleTarget(fragment, left, "annotated")];
    const annotation = lowerExpression(fragment, type);
    return { kind: "assign", file, start, end, targets, value: right && lowerYieldable(fragment, right), annotation };
  }
  const targets: Expression[] = [];
  let rest = shape;
  for (; rest.type === "assignment" && rest.children[1]!.type !== "type"; rest = rest.children[1]!) {
    targets.push(checkTarget(lowerExpression(fragment, rest.children[0]!), scope));
  }
  return { kind: "assign", file, start, end, targets, value: lowerYieldable(fragment, rest), annotation: undefined };
};

const augmented: Lowering = (fragment, { children }, span) => {
  const [left, right] = children as [Shape, Shape];
  const target = singleTarget(fragment, left, "updated in place");
  const operator = fragment.word(left.last + 1)!.slice(0, -1);
  return { kind: "augmented", ...span, target, operator, value: lowerYieldable(fragment, right) };
};

function singleTarget(fragment: Fragment, shape: Shape, action: string): Expression {
  const target = lowerExpression(fragment, shape);
  if (isSingleTarget(target)) return checkTarget(target, fragment.place.scope);
  throw fragment.fault(`Only a name, an attribute or an item can be ${action}.`, shape);
}

const returned: Lowering = (fragment, shape, { file, start, end }) => {
  if (!fragment.place.scope.isFunction) throw fragment.fault("`return` may stand only in a function.", shape);
  return { kind: "return", file, start, end, value: lowerOptional(fragment, shape.children[0]) };
};

const raised: Lowering = (fragment, shape, span) => {
  const [value, cause] = shape.children;
  if (value?.type === "expression_list" || fragment.word(shape.first + 1) === "from") {
    throw fragment.fault('`raise` takes one exception, as in `raise ValueError("why")`.', shape);
  }
  return { kind: "raise", ...span, value: lowerOptional(fragment, value), cause: lowerOptional(fragment, cause) };
};

const asserted: Lowering = (fragment, { children: [condition, detail, extra] }, span) => {
  if (extra) throw fragment.fault("`assert` takes a condition and at most one message.", extra);
  return {
    kind: "assert",
    ...span,
    condition: lowerExpression(fragment, condition!),
    detail: lowerOptional(fragment, detail),
  };
};

const deleted: Lowering = (fragment, { children }, span) => {
  const flatten = (target: Expression): Expression[] =>
    target.kind === "tuple" || target.kind === "list" ? target.items.flatMap(flatten) : [target];
  const targets = flatten(lowerExpression(fragment, children[0]!));
  return { kind: "delete", ...span, targets: targets.map((target) => checkTarget(target, fragment.place.scope)) };
};

const loopExit: Lowering = (fragment, shape, span) => {
  const kind = fragment.word(shape.first) as "break" | "continue";
  if (!fragment.place.inLoop) throw fragment.fault(`\`${kind}\` may stand only in a loop.`, shape);
  return { kind, ...span };
};

const declaration: Lowering = (fragment, shape, span) => {
  const { scope } = fragment.place;
  const keyword = fragment.word(shape.first)!;
  scope.declared ??= new Map();
  for (const at of shape.children.map((child) => fragment.name(child))) {
    const earlier = scope.declared.get(at.name);
    if (earlier && earlier.keyword !== keyword) {
      throw new PythonSyntaxError(`${quote(at.name)} cannot be both global and nonlocal.`, at);
    }
    if (!earlier) scope.declared.set(at.name, { keyword, at });
  }
  return { kind: "pass", ...span };
};

const dotted = (fragment: Fragment, { children }: Shape): string =>
  children.map((part) => fragment.identifier(part)).join(".");

function importedName(fragment: Fragment, shape: Shape, isMember: boolean): ImportedName {
  if (shape.type === "wildcard_import") {
    if (fragment.place.scope.kind !== "module")
      throw fragment.fault("`import *` may stand only at module level.", shape);
    return { name: "*", target: { kind: "name", ...fragment.span(shape), name: "*" }, isAliased: false };
  }
  const isAliased = shape.type === "aliased_import";
  const path = isAliased ? shape.children[0]! : shape;
  const name = isMember ? fragment.identifier(path) : dotted(fragment, path);
  return { name, target: fragment.binding(shape.children[isAliased ? 1 : 0]!), isAliased };
}

const imported: Lowering = (fragment, shape, { file, start, end }) => {
  if (fragment.word(shape.last) === ",")
    throw fragment.fault("Without parentheses, an import may not end in `,`.", shape);
  const { children } = shape;
  const isMember = shape.type === "import_from_statement";
  const names = children.slice(isMember ? 1 : 0).map((child) => importedName(fragment, child, isMember));
  const from = isMember ? moduleName(fragment, children[0]!) : undefined;
  const statement: Import = { kind: "import", file, start, end, from, names };
  if (from === "__future__") fragment.place.module.futureImports.push(statement);
  return statement;
};

function moduleName(fragment: Fragment, shape: Shape): string {
  if (shape.type === "dotted_name") return dotted(fragment, shape);
  return `.${shape.children[1] ? dotted(fragment, shape.children[1]) : ""}`;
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
