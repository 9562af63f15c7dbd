// Turns tree-sitter's expressions into the plain tree. It allows only the forms that CPython does.
import { quote } from "../../text/diagnostic.ts";
import type { SourceFile } from "../../text/source-file.ts";
import { spanIn, type Offsets } from "../../text/span.ts";
import type { ParseNode } from "../grammar/grammar.ts";
import { asSyntaxError, LimitExceeded, PythonSyntaxError } from "../scan/errors.ts";
import { tokenize, type Token } from "../scan/tokens.ts";
import type { Comprehension, Expression, Generator, Operation, Pair } from "../tree/ast.ts";
import { checkComprehension, readsFromOutside } from "./comprehension.ts";
import { Fragment, type Context } from "./fragment.ts";
import { decodeNumber } from "./literals.ts";
import { lowerArguments, lowerParameters } from "./signature.ts";
import { lowerString } from "./string.ts";
import { checkTarget } from "./target.ts";

/** Keeps every recursive pass over the tree within the stack. Runs such as `a + b + c` do not nest. */
const MOST_NESTED_EXPRESSIONS = 500;

type Lowering = (fragment: Fragment, node: ParseNode, file: SourceFile, start: number, end: number) => Expression;

export function lowerExpression(fragment: Fragment, node: ParseNode): Expression {
  const { tokens, context } = fragment;
  const first = tokens[node.first]!;
  if (node.first === node.last && first.kind !== "symbol") return lowerAtom(fragment, first, node);
  const lower = LOWERINGS.get(node.type);
  if (!lower) throw fragment.errorAt(`${quote(misplacedWord(fragment, node))} is not allowed here.`, node);
  if (++context.module.nesting > MOST_NESTED_EXPRESSIONS) {
    const message = `The file was not read, because an expression nests more than ${MOST_NESTED_EXPRESSIONS} levels.`;
    throw new LimitExceeded(message, first);
  }
  try {
    return lower(fragment, node, context.module.file, first.start, tokens[node.last]!.end);
  } finally {
    context.module.nesting--;
  }
}

export const lowerOptional = (fragment: Fragment, node: ParseNode | undefined): Expression | undefined =>
  node && lowerExpression(fragment, node);

/** An expression that may be `name := value`. */
export function lowerNamed(fragment: Fragment, node: ParseNode): Expression {
  const { first } = node;
  if (first === node.last || fragment.word(first + 1) !== ":=") return lowerExpression(fragment, node);
  fragment.prefixAt = first;
  const target = fragment.binding({ ...node, last: first });
  const value = lowerExpression(fragment, node);
  return { kind: "walrus", ...fragment.span(node), target, value };
}

/** An item of a display, which may also be `*value`. */
export function lowerItem(fragment: Fragment, node: ParseNode): Expression {
  if (fragment.word(node.first) !== "*") return lowerNamed(fragment, node);
  fragment.prefixAt = node.first;
  return { kind: "starred", ...fragment.span(node), value: lowerExpression(fragment, node) };
}

/** One expression, or several that commas make a tuple. */
export function lowerCommaSeparated(fragment: Fragment, nodes: ParseNode[]): Expression {
  const first = nodes[0]!;
  const last = nodes.at(-1)!;
  const endsInComma = fragment.word(last.last + 1) === ",";
  if (first === last && !endsInComma) return lowerExpression(fragment, first);
  const span = fragment.span({ ...first, last: last.last + (endsInComma ? 1 : 0) });
  return { kind: "tuple", ...span, items: nodes.map((node) => lowerItem(fragment, node)) };
}

/** An expression that may be `yield`. */
export function lowerYieldable(fragment: Fragment, node: ParseNode): Expression {
  if (node.type !== "yield") return lowerExpression(fragment, node);
  const { scope, comprehension } = fragment.context;
  if (!scope.isFunction || comprehension) throw fragment.errorAt("`yield` may stand only in a function's body.", node);
  if (scope.kind === "async function" && fragment.word(node.first + 1) === "from") {
    throw fragment.errorAt("`yield from` is not allowed in an `async def`.", node);
  }
  scope.yields = true;
  return { kind: "suspension", ...fragment.span(node), value: lowerOptional(fragment, node.children[0]) };
}

/** Parses tokens that are one expression. An error in them is recorded, and spares the code around. */
export function lowerTokens(context: Context, tokens: () => Token[], at: Offsets): Expression {
  try {
    const fragment = new Fragment(context, tokens());
    return lowerExpression(fragment, fragment.parse()[0]!.children[0]!);
  } catch (thrown) {
    const { module } = context;
    const error = module.record(asSyntaxError(thrown));
    return { kind: "broken", ...spanIn(module.file, at), error };
  }
}

function lowerAtom(fragment: Fragment, token: Token, node: ParseNode): Expression {
  const { context } = fragment;
  const { start, end, text } = token;
  const { file } = context.module;
  switch (token.kind) {
    case "string":
      return lowerString(context, token);
    case "number":
      return decodeNumber(text, spanIn(file, token));
    case "constant":
      return { kind: "constant", file, start, end, value: text === "None" ? null : text === "True" };
    case "group":
      return lowerGroup(context, token);
    case "table":
      return deferTable(context, token);
    default: {
      const name = fragment.name(node);
      context.scope.reads.push(name);
      return name;
    }
  }
}

const lowerGroup = (context: Context, group: Token): Expression => lowerTokens(context, () => group.inner!, group);

function deferTable(context: Context, table: Token): Expression {
  const { module, scope } = context;
  const parse = module.defer("table", table, scope, () =>
    lowerTokens(context, () => tokenize(module.text, table), table),
  );
  return { kind: "table", file: module.file, start: table.start, end: table.end, parse };
}

function misplacedWord(fragment: Fragment, { type, first, children }: ParseNode): string {
  const isInfix = /^as_pattern|assignment$|constrained_type/.test(type);
  return fragment.word(isInfix ? children[0]!.last + 1 : first)!;
}

/** Continues below a prefix that `lowerNamed` or `lowerItem` has already taken. */
const afterPrefix: Lowering = (fragment, node) => {
  if (fragment.prefixAt === node.first) return lowerExpression(fragment, node.children.at(-1)!);
  const isWalrus = node.type === "named_expression";
  throw fragment.errorAt(
    isWalrus ? "Here, `:=` needs parentheses around it." : "`*` cannot unpack a value here.",
    node,
  );
};

/** An operand binds more tightly than `lambda` and `if`, which the grammar does not insist on. */
function lowerOperand(fragment: Fragment, node: ParseNode): Expression {
  if (node.type === "lambda" || node.type === "conditional_expression") {
    throw fragment.errorAt("Here, this expression needs parentheses around it.", node);
  }
  return lowerExpression(fragment, node);
}

/** The operands of a run such as `a + b - c`, which the grammar nests to the left. */
function leftSpine(fragment: Fragment, node: ParseNode, belongs: (operator: string) => boolean): ParseNode[] {
  const operands: ParseNode[] = [];
  let left = node;
  while (left.type === node.type && belongs(fragment.word(left.children[0]!.last + 1)!)) {
    operands.push(left.children[1]!);
    left = left.children[0]!;
  }
  operands.push(left);
  return operands.toReversed();
}

function operations(fragment: Fragment, operands: ParseNode[]): Operation[] {
  return operands.slice(1).map((operand, index) => {
    const operatorAt = operands[index]!.last + 1;
    const operator = fragment.word(operatorAt)!;
    const isTwoWords = operand.first - operatorAt === 2;
    return {
      operator: isTwoWords ? `${operator} ${fragment.word(operatorAt + 1)}` : operator,
      operand: lowerExpression(fragment, operand),
    };
  });
}

const binary: Lowering = (fragment, node, file, start, end) => {
  const operands = leftSpine(fragment, node, () => true);
  const first = lowerExpression(fragment, operands[0]!);
  return { kind: "binary", file, start, end, first, rest: operations(fragment, operands) };
};

const comparison: Lowering = (fragment, { children }, file, start, end) => {
  const first = lowerExpression(fragment, children[0]!);
  return { kind: "comparison", file, start, end, first, rest: operations(fragment, children) };
};

const logical: Lowering = (fragment, node, file, start, end) => {
  const kind = fragment.word(node.children[0]!.last + 1) as "and" | "or";
  const operands = leftSpine(fragment, node, (operator) => operator === kind);
  return { kind, file, start, end, operands: operands.map((operand) => lowerOperand(fragment, operand)) };
};

const unary: Lowering = (fragment, { first, children }, file, start, end) => {
  return {
    kind: "unary",
    file,
    start,
    end,
    operator: fragment.word(first)!,
    operand: lowerOperand(fragment, children[0]!),
  };
};

const sequence =
  (kind: "list" | "tuple" | "set"): Lowering =>
  (fragment, { children }, file, start, end) => ({
    kind,
    file,
    start,
    end,
    items: children.map((item) => lowerItem(fragment, item)),
  });

const tuple = sequence("tuple");

const parenthesized: Lowering = (fragment, node, file, start, end) => {
  const { children } = node;
  if (children.length !== 1 || fragment.word(node.last - 1) === ",") return tuple(fragment, node, file, start, end);
  return children[0]!.type === "yield" ? lowerYieldable(fragment, children[0]!) : lowerNamed(fragment, children[0]!);
};

function lowerPair(fragment: Fragment, { type, children }: ParseNode): Pair {
  if (type !== "pair") return { key: undefined, value: lowerOperand(fragment, children[0]!) };
  return { key: lowerExpression(fragment, children[0]!), value: lowerExpression(fragment, children[1]!) };
}

const dict: Lowering = (fragment, node, file, start, end) => {
  if (fragment.word(node.first + 1) === ",") throw fragment.errorAt("Nothing stands before this comma.", node);
  return { kind: "dict", file, start, end, pairs: node.children.map((pair) => lowerPair(fragment, pair)) };
};

const comprehension =
  (builds: Comprehension["builds"]): Lowering =>
  (outer, { children }, file, start, end) => {
    const isLazy = builds === "generator" || outer.context.comprehension === "generator";
    const inner = outer.within(outer.context.scope, isLazy ? "generator" : "eager");
    const { reads } = outer.context.scope;
    const earlierReads = reads.length;
    const generators: Generator[] = [];
    for (const clause of children.slice(1)) {
      if (clause.type === "if_clause") generators.at(-1)!.conditions.push(lowerOperand(inner, clause.children[0]!));
      else generators.push(lowerGenerator(inner, generators.length === 0 ? outer : inner, clause));
    }
    const body = children[0]!;
    const element = builds === "dict" ? lowerPair(inner, body) : { key: undefined, value: lowerNamed(inner, body) };
    const lowered: Comprehension = { kind: "comprehension", file, start, end, builds, element, generators };
    checkComprehension(outer.context, lowered);
    for (const name of readsFromOutside(lowered, reads.splice(earlierReads))) reads.push(name);
    outer.context.module.computed.push(lowered);
    return lowered;
  };

function lowerGenerator(inner: Fragment, ofIterable: Fragment, clause: ParseNode): Generator {
  const [target, iterable] = clause.children as [ParseNode, ParseNode];
  if (iterable.last !== clause.last) {
    throw inner.errorAt("A generator or a tuple that stands beside a comma needs its own parentheses.", clause);
  }
  const isAsync = inner.word(clause.first) === "async";
  if (isAsync) requireAsync(inner, clause, "async for");
  return {
    target: checkTarget(lowerExpression(inner, target)),
    iterable: lowerOperand(ofIterable, iterable),
    conditions: [],
    isAsync,
  };
}

export function requireAsync(fragment: Fragment, node: ParseNode, words: string): void {
  const { scope, comprehension: within } = fragment.context;
  if (scope.kind === "async function" || within === "generator") return;
  throw new PythonSyntaxError(`\`${words}\` may stand only in an \`async def\`.`, fragment.tokens[node.first]!);
}

function lowerIndex(fragment: Fragment, node: ParseNode): Expression {
  const index = node.type === "slice" ? lowerExpression(fragment, node) : lowerItem(fragment, node);
  const { module } = fragment.context;
  if (index.kind === "starred") module.noteFeature("starInIndex", index);
  if (index.kind === "walrus" && fragment.word(node.first) !== "(") module.noteFeature("walrusInIndex", index);
  return index;
}

const subscript: Lowering = (fragment, node, file, start, end) => {
  const { children } = node;
  const object = lowerExpression(fragment, children[0]!);
  const items = children.slice(1).map((item) => lowerIndex(fragment, item));
  const first = items[0]!;
  const isTuple = items.length > 1 || first.kind === "starred" || fragment.word(node.last - 1) === ",";
  const index: Expression = isTuple
    ? { kind: "tuple", file, start: first.start, end: items.at(-1)!.end, items }
    : first;
  return { kind: "subscript", file, start, end, object, index };
};

const slice: Lowering = (fragment, node, file, start, end) => {
  const bounds: (Expression | undefined)[] = [undefined, undefined, undefined];
  let colons = 0;
  let next = node.first;
  for (const bound of node.children) {
    colons += bound.first - next;
    bounds[colons] = lowerExpression(fragment, bound);
    next = bound.last + 1;
  }
  return { kind: "slice", file, start, end, bounds };
};

const lambda: Lowering = (fragment, { children }, file, start, end) => {
  const scope = fragment.newScope("function");
  if (children.length > 1) lowerParameters(fragment, children[0]!, scope);
  const body = lowerExpression(fragment.within(scope), children.at(-1)!);
  // Its reads count as those of the code around it, where a comprehension may bind them.
  for (const name of scope.reads.splice(0)) if (!scope.bound.has(name.name)) fragment.context.scope.reads.push(name);
  return { kind: "lambda", file, start, end, parameters: scope.parameters, body, scope };
};

const attribute: Lowering = (fragment, { children }, file, start, end) => {
  const object = lowerExpression(fragment, children[0]!);
  return { kind: "attribute", file, start, end, object, name: fragment.name(children[1]!).name };
};

const call: Lowering = (fragment, { children }, file, start, end) => {
  const callee = lowerExpression(fragment, children[0]!);
  return { kind: "call", file, start, end, callee, arguments: lowerArguments(fragment, children[1]!) };
};

const conditional: Lowering = (fragment, { children }, file, start, end) => {
  const whenTrue = lowerExpression(fragment, children[0]!);
  const condition = lowerOperand(fragment, children[1]!);
  return {
    kind: "conditional",
    file,
    start,
    end,
    condition,
    whenTrue,
    whenFalse: lowerExpression(fragment, children[2]!),
  };
};

const awaited: Lowering = (fragment, node, file, start, end) => {
  requireAsync(fragment, node, "await");
  if (/^(?:await|not|lambda|[-+~])$/.test(fragment.word(node.first + 1)!)) {
    throw fragment.errorAt("Here, this expression needs parentheses around it.", node.children[0]!);
  }
  return { kind: "suspension", file, start, end, value: lowerExpression(fragment, node.children[0]!) };
};

const LOWERINGS = new Map<string, Lowering>([
  ["attribute", attribute],
  ["await", awaited],
  ["binary_operator", binary],
  ["boolean_operator", logical],
  ["call", call],
  ["comparison_operator", comparison],
  ["conditional_expression", conditional],
  ["dictionary", dict],
  ["dictionary_comprehension", comprehension("dict")],
  ["ellipsis", (_fragment, _node, file, start, end) => ({ kind: "opaque", file, start, end, what: "ellipsis" })],
  ["expression_list", tuple],
  ["generator_expression", comprehension("generator")],
  ["lambda", lambda],
  ["list", sequence("list")],
  ["list_comprehension", comprehension("list")],
  ["list_pattern", sequence("list")],
  ["list_splat", afterPrefix],
  ["list_splat_pattern", afterPrefix],
  ["member_type", attribute],
  ["named_expression", afterPrefix],
  ["not_operator", unary],
  ["parenthesized_expression", parenthesized],
  ["pattern_list", tuple],
  ["set", sequence("set")],
  ["set_comprehension", comprehension("set")],
  ["slice", slice],
  ["splat_type", afterPrefix],
  ["subscript", subscript],
  ["tuple", parenthesized],
  ["tuple_pattern", parenthesized],
  ["type", (fragment, { children }) => lowerExpression(fragment, children[0]!)],
  ["unary_operator", unary],
  ["union_type", binary],
]);
