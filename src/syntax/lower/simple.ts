// Statements that fit on one line and open no block.
import { quote } from "../../text/diagnostic.ts";
import type { Span } from "../../text/span.ts";
import type { ParseNode } from "../grammar/grammar.ts";
import { PythonSyntaxError } from "../scan/errors.ts";
import type { Expression, Import, ImportedName, Statement } from "../tree/ast.ts";
import { lowerAnnotation, refuseEffects } from "./annotations.ts";
import { lowerCommaSeparated, lowerExpression, lowerOptional, lowerYieldable } from "./expression.ts";
import type { Fragment } from "./fragment.ts";
import { checkTarget, isSingleTarget } from "./target.ts";

type Lowering = (fragment: Fragment, node: ParseNode, span: Span) => Statement;

export function lowerSimple(fragment: Fragment, node: ParseNode): Statement {
  const lower = LOWERINGS.get(node.type);
  if (!lower) throw fragment.errorAt("This statement must start a line of its own.", node);
  return lower(fragment, node, fragment.span(node));
}

const expression: Lowering = (fragment, node, span) => {
  const first = node.children[0]!;
  if (fragment.tokens[node.first]!.kind === "alias") return typeAlias(fragment, first, span);
  if (first.type === "assignment") return assignment(fragment, first, span);
  if (first.type === "augmented_assignment") return augmented(fragment, first, span);
  const value = first.type === "yield" ? lowerYieldable(fragment, first) : lowerCommaSeparated(fragment, node.children);
  return { kind: "expression", ...span, value };
};

const assignment: Lowering = (fragment, node, { file, start, end }) => {
  const { scope } = fragment.context;
  if (node.children[1]!.type === "type") {
    const [left, type, right] = node.children as [ParseNode, ParseNode, ParseNode?];
    const targets = [singleTarget(fragment, left, "annotated")];
    const annotation = lowerAnnotation(fragment, type);
    const value = right && lowerYieldable(fragment, right);
    return { kind: "assign", file, start, end, targets, value, annotation, isSimple: left.first === left.last };
  }
  const targets: Expression[] = [];
  let rest = node;
  for (; rest.type === "assignment" && rest.children[1]!.type !== "type"; rest = rest.children[1]!) {
    targets.push(checkTarget(lowerExpression(fragment, rest.children[0]!), scope));
  }
  return {
    kind: "assign",
    file,
    start,
    end,
    targets,
    value: lowerYieldable(fragment, rest),
    annotation: undefined,
    isSimple: false,
  };
};

const typeAlias: Lowering = (fragment, { children }, span) => {
  const targets = [fragment.binding(children[0]!)];
  if (children[1]!.type === "expression_list") throw fragment.errorAt("A type alias names one type.", children[1]!);
  refuseEffects(lowerExpression(fragment, children[1]!), "a type alias");
  const value: Expression = { kind: "opaque", ...span, what: "type-alias" };
  return { kind: "assign", ...span, targets, value, annotation: undefined, isSimple: false };
};

const augmented: Lowering = (fragment, { children }, span) => {
  const [left, right] = children as [ParseNode, ParseNode];
  const target = singleTarget(fragment, left, "updated in place");
  const operator = fragment.word(left.last + 1)!.slice(0, -1);
  return { kind: "augmented", ...span, target, operator, value: lowerYieldable(fragment, right) };
};

function singleTarget(fragment: Fragment, node: ParseNode, action: string): Expression {
  const target = lowerExpression(fragment, node);
  if (isSingleTarget(target)) return checkTarget(target, fragment.context.scope);
  throw fragment.errorAt(`Only a name, an attribute or an item can be ${action}.`, node);
}

const leavesGroupHandler = (fragment: Fragment, node: ParseNode): PythonSyntaxError =>
  fragment.errorAt(`\`${fragment.word(node.first)}\` may not leave an \`except*\` block.`, node);

const returned: Lowering = (fragment, node, { file, start, end }) => {
  if (!fragment.context.scope.isFunction) throw fragment.errorAt("`return` may stand only in a function.", node);
  if (fragment.context.inGroupHandler) throw leavesGroupHandler(fragment, node);
  return { kind: "return", file, start, end, value: lowerOptional(fragment, node.children[0]) };
};

const raised: Lowering = (fragment, node, span) => {
  const [value, cause] = node.children;
  if (value?.type === "expression_list" || fragment.word(node.first + 1) === "from") {
    throw fragment.errorAt('`raise` takes one exception, as in `raise ValueError("why")`.', node);
  }
  return { kind: "raise", ...span, value: lowerOptional(fragment, value), cause: lowerOptional(fragment, cause) };
};

const asserted: Lowering = (fragment, { children: [condition, detail, extra] }, span) => {
  if (extra) throw fragment.errorAt("`assert` takes a condition and at most one message.", extra);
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
  return { kind: "delete", ...span, targets: targets.map((target) => checkTarget(target, fragment.context.scope)) };
};

const loopExit: Lowering = (fragment, node, span) => {
  const kind = fragment.word(node.first) as "break" | "continue";
  const { inLoop, inGroupHandler } = fragment.context;
  if (inLoop) return { kind, ...span };
  throw inGroupHandler
    ? leavesGroupHandler(fragment, node)
    : fragment.errorAt(`\`${kind}\` may stand only in a loop.`, node);
};

const declaration: Lowering = (fragment, node, span) => {
  const { scope } = fragment.context;
  const keyword = fragment.word(node.first)!;
  scope.declared ??= new Map();
  for (const at of node.children.map((child) => fragment.name(child))) {
    const earlier = scope.declared.get(at.name);
    if (earlier && earlier.keyword !== keyword) {
      throw new PythonSyntaxError(`${quote(at.name)} cannot be both global and nonlocal.`, at);
    }
    if (!earlier) scope.declared.set(at.name, { keyword, at });
  }
  return { kind: "pass", ...span };
};

const dotted = (fragment: Fragment, { children }: ParseNode): string =>
  children.map((part) => fragment.identifier(part)).join(".");

function importedName(fragment: Fragment, node: ParseNode, isMember: boolean): ImportedName {
  if (node.type === "wildcard_import") {
    if (fragment.context.scope.kind !== "module")
      throw fragment.errorAt("`import *` may stand only at module level.", node);
    fragment.context.module.hasStarImport = true;
    return { name: "*", target: { kind: "name", ...fragment.span(node), name: "*" }, isAliased: false };
  }
  const isAliased = node.type === "aliased_import";
  const path = isAliased ? node.children[0]! : node;
  const name = isMember ? fragment.identifier(path) : dotted(fragment, path);
  return { name, target: fragment.binding(node.children[isAliased ? 1 : 0]!), isAliased };
}

const imported: Lowering = (fragment, node, { file, start, end }) => {
  if (fragment.word(node.last) === ",")
    throw fragment.errorAt("Without parentheses, an import may not end in `,`.", node);
  const { children } = node;
  const isMember = node.type === "import_from_statement";
  const names = children.slice(isMember ? 1 : 0).map((child) => importedName(fragment, child, isMember));
  const from = isMember ? moduleName(fragment, children[0]!) : undefined;
  const statement: Import = { kind: "import", file, start, end, from, names };
  if (from === "__future__") fragment.context.module.futureImports.push(statement);
  return statement;
};

function moduleName(fragment: Fragment, node: ParseNode): string {
  if (node.type === "dotted_name") return dotted(fragment, node);
  const [prefix, path] = node.children as [ParseNode, ParseNode?];
  const dots = fragment.tokens.slice(prefix.first, prefix.last + 1).map(({ text }) => text);
  return dots.join("") + (path ? dotted(fragment, path) : "");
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
  ["pass_statement", (_fragment, _node, span) => ({ kind: "pass", ...span })],
  ["raise_statement", raised],
  ["return_statement", returned],
]);
