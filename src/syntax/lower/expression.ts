// Turns tree-sitter's expressions into the plain tree. It allows only the forms that CPython does.
import { quote } from "../../text/diagnostic.ts";
import type { SourceFile } from "../../text/source-file.ts";
import { spanIn, type Offsets } from "../../text/span.ts";
import type { Shape } from "../grammar/grammar.ts";
import { ALONE } from "../grammar/skeleton.ts";
import { asSyntaxError, LimitExceeded, PythonSyntaxError } from "../scan/errors.ts";
import { tokenize, type Token } from "../scan/tokens.ts";
import type { Comprehension, DictDisplay, Expression, Generator, Operation, Pair, Sequence } from "../tree/ast.ts";
import { Fragment, type Place } from "./fragment.ts";
import { decodeNumber } from "./literals.ts";
import { slicesOf } from "./long-display.ts";
import { lowerArguments, lowerParameters } from "./signature.ts";
import { lowerString } from "./string.ts";
import { checkTarget } from "./target.ts";

/** Keeps every recursive pass over the tree within the stack. Runs such as `a + b + c` do not nest. */
const MOST_NESTED_EXPRESSIONS = 500;

type Lowering = (fragment: Fragment, shape: Shape, file: SourceFile, start: number, end: number) => Expression;

export function lowerExpression(fragment: Fragment, shape: Shape): Expression {
  const { tokens, place } = fragment;
  const first = tokens[shape.first]!;
  if (shape.first === shape.last && first.kind !== "symbol") return lowerAtom(fragment, first, shape);
  const lower = LOWERINGS.get(shape.type);
  if (!lower) throw fragment.fault(`${quote(misplacedWord(fragment, shape))} is not allowed here.`, shape);
  if (++place.module.nesting > MOST_NESTED_EXPRESSIONS) {
    const message = `The file was not read, because an expression nests more than ${MOST_NESTED_EXPRESSIONS} levels.`;
    throw new LimitExceeded(message, first);
  }
  try {
    return lower(fragment, shape, place.module.file, first.start, tokens[shape.last]!.end);
  } finally {
    place.module.nesting--;
  }
}

export const lowerOptional = (fragment: Fragment, shape: Shape | undefined): Expression | undefined =>
  shape && lowerExpression(fragment, shape);

/** An expression that may be `name := value`. */
export function lowerNamed(fragment: Fragment, shape: Shape): Expression {
  const { first } = shape;
  if (first === shape.last || fragment.word(first + 1) !== ":=") return lowerExpression(fragment, shape);
  fragment.prefixAt = first;
  const target = fragment.binding({ ...shape, last: first });
  const value = lowerExpression(fragment, shape);
  return { kind: "walrus", ...fragment.span(shape), target, value };
}

/** An item of a display, which may also be `*value`. */
export function lowerItem(fragment: Fragment, shape: Shape): Expression {
  if (fragment.word(shape.first) !== "*") return lowerNamed(fragment, shape);
  fragment.prefixAt = shape.first;
  return { kind: "starred", ...fragment.span(shape), value: lowerExpression(fragment, shape) };
}

/** One expression, or several that commas make a tuple. */
export function lowerCommaSeparated(fragment: Fragment, shapes: Shape[]): Expression {
  const first = shapes[0]!;
  const last = shapes.at(-1)!;
  const endsInComma = fragment.word(last.last + 1) === ",";
  if (first === last && !endsInComma) return lowerExpression(fragment, first);
  const span = fragment.span({ ...first, last: last.last + (endsInComma ? 1 : 0) });
  return { kind: "tuple", ...span, items: shapes.map((shape) => lowerItem(fragment, shape)) };
}

/** An expression that may be `yield`. */
export function lowerYieldable(fragment: Fragment, shape: Shape): Expression {
  if (shape.type !== "yield") return lowerExpression(fragment, shape);
  const { scope, comprehension } = fragment.place;
  if (!scope.isFunction || comprehension) throw fragment.fault("`yield` may stand only in a function's body.", shape);
  if (scope.kind === "async function" && fragment.word(shape.first + 1) === "from") {
    throw fragment.fault("`yield from` is not allowed in an `async def`.", shape);
  }
  scope.yields = true;
  return { kind: "suspension", ...fragment.span(shape), value: lowerOptional(fragment, shape.children[0]) };
}

/** Parses tokens that are one expression. A fault in them is recorded, and spares the code around. */
export function lowerTokens(place: Place, tokens: () => Token[], at: Offsets): Expression {
  try {
    const fragment = new Fragment(place, tokens());
    const slices = slicesOf(place, fragment.tokens);
    if (!slices) return lowerExpression(fragment, fragment.parse(ALONE)[0]!.children[0]!);
    return slices.map((slice) => lowerExpression(slice.fragment, slice.shape)).reduce(append);
  } catch (error) {
    return {
      kind: "broken",
      file: place.module.file,
      start: at.start,
      end: at.end,
      fault: place.module.record(asSyntaxError(error)),
    };
  }
}

function append(whole: Expression, slice: Expression): Expression {
  if (whole.kind === "dict") whole.pairs.push(...(slice as DictDisplay).pairs);
  else (whole as Sequence).items.push(...(slice as Sequence).items);
  return whole;
}

function lowerAtom(fragment: Fragment, token: Token, shape: Shape): Expression {
  const { place } = fragment;
  const { start, end, text } = token;
  const { file } = place.module;
  switch (token.kind) {
    case "string":
      return lowerString(place, token);
    case "number":
      return decodeNumber(text, spanIn(file, token));
    case "constant":
      return { kind: "constant", file, start, end, value: text === "None" ? null : text === "True" };
    case "group":
      return lowerGroup(place, token);
    case "table":
      return deferTable(place, token);
    default:
      return fragment.name(shape);
  }
}

const lowerGroup = (place: Place, group: Token): Expression => lowerTokens(place, () => group.inner!, group);

function deferTable(place: Place, table: Token): Expression {
  const { module, scope } = place;
  const parse = module.defer(table, scope, () => lowerTokens(place, () => tokenize(module.text, table), table));
  return { kind: "table", file: module.file, start: table.start, end: table.end, parse };
}

function misplacedWord(fragment: Fragment, { type, first, children }: Shape): string {
  const isInfix = /^as_pattern|assignment$|constrained_type/.test(type);
  return fragment.word(isInfix ? children[0]!.last + 1 : first)!;
}

/** Continues below a prefix that `lowerNamed` or `lowerItem` has already taken. */
const afterPrefix: Lowering = (fragment, shape) => {
  if (fragment.prefixAt === shape.first) return lowerExpression(fragment, shape.children.at(-1)!);
  const isWalrus = shape.type === "named_expression";
  throw fragment.fault(isWalrus ? "Here, `:=` needs parentheses around it." : "`*` cannot unpack a value here.", shape);
};

/** An operand binds more tightly than `lambda` and `if`, which the grammar does not insist on. */
function lowerOperand(fragment: Fragment, shape: Shape): Expression {
  if (shape.type === "lambda" || shape.type === "conditional_expression") {
    throw fragment.fault("Here, this expression needs parentheses around it.", shape);
  }
  return lowerExpression(fragment, shape);
}

/** The operands of a run such as `a + b - c`, which the grammar nests to the left. */
function leftSpine(fragment: Fragment, shape: Shape, belongs: (operator: string) => boolean): Shape[] {
  const operands: Shape[] = [];
  let left = shape;
  while (left.type === shape.type && belongs(fragment.word(left.children[0]!.last + 1)!)) {
    operands.push(left.children[1]!);
    left = left.children[0]!;
  }
  operands.push(left);
  return operands.toReversed();
}

function operations(fragment: Fragment, operands: Shape[]): Operation[] {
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

const binary: Lowering = (fragment, shape, file, start, end) => {
  const operands = leftSpine(fragment, shape, () => true);
  const first = lowerExpression(fragment, operands[0]!);
  return { kind: "binary", file, start, end, first, rest: operations(fragment, operands) };
};

const comparison: Lowering = (fragment, { children }, file, start, end) => {
  const first = lowerExpression(fragment, children[0]!);
  return { kind: "comparison", file, start, end, first, rest: operations(fragment, children) };
};

const logical: Lowering = (fragment, shape, file, start, end) => {
  const kind = fragment.word(shape.children[0]!.last + 1) as "and" | "or";
  const operands = leftSpine(fragment, shape, (operator) => operator === kind);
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

const parenthesized: Lowering = (fragment, shape, file, start, end) => {
  const { children } = shape;
  if (children.length !== 1 || fragment.word(shape.last - 1) === ",") return tuple(fragment, shape, file, start, end);
  return children[0]!.type === "yield" ? lowerYieldable(fragment, children[0]!) : lowerNamed(fragment, children[0]!);
};

function lowerPair(fragment: Fragment, { type, children }: Shape): Pair {
  if (type !== "pair") return { key: undefined, value: lowerOperand(fragment, children[0]!) };
  return { key: lowerExpression(fragment, children[0]!), value: lowerExpression(fragment, children[1]!) };
}

const dict: Lowering = (fragment, shape, file, start, end) => {
  if (fragment.word(shape.first + 1) === ",") throw fragment.fault("Nothing stands before this comma.", shape);
  return { kind: "dict", file, start, end, pairs: shape.children.map((pair) => lowerPair(fragment, pair)) };
};

const comprehension =
  (builds: Comprehension["builds"]): Lowering =>
  (outer, { children }, file, start, end) => {
    const isLazy = builds === "generator" || outer.place.comprehension === "generator";
    const inner = outer.within(outer.place.scope, isLazy ? "generator" : "eager");
    const generators: Generator[] = [];
    for (const clause of children.slice(1)) {
      if (clause.type === "if_clause") generators.at(-1)!.conditions.push(lowerOperand(inner, clause.children[0]!));
      else generators.push(lowerGenerator(inner, generators.length === 0 ? outer : inner, clause));
    }
    const body = children[0]!;
    const element = builds === "dict" ? lowerPair(inner, body) : { key: undefined, value: lowerNamed(inner, body) };
    const node: Comprehension = { kind: "comprehension", file, start, end, builds, element, generators };
    outer.place.module.computed.push(node);
    return node;
  };

function lowerGenerator(inner: Fragment, ofIterable: Fragment, clause: Shape): Generator {
  const [target, iterable] = clause.children as [Shape, Shape];
  if (iterable.last !== clause.last) {
    throw inner.fault("A generator or a tuple that stands beside a comma needs its own parentheses.", clause);
  }
  if (inner.word(clause.first) === "async") requireAsync(inner, clause, "async for");
  return {
    target: checkTarget(lowerExpression(inner, target)),
    iterable: lowerOperand(ofIterable, iterable),
    conditions: [],
  };
}

export function requireAsync(fragment: Fragment, shape: Shape, words: string): void {
  const { scope, comprehension: within } = fragment.place;
  if (scope.kind === "async function" || within === "generator") return;
  throw new PythonSyntaxError(`\`${words}\` may stand only in an \`async def\`.`, fragment.tokens[shape.first]!);
}

const subscript: Lowering = (fragment, shape, file, start, end) => {
  const { children } = shape;
  const object = lowerExpression(fragment, children[0]!);
  const items = children.slice(1).map((item) => lowerItem(fragment, item));
  const first = items[0]!;
  const isTuple = items.length > 1 || first.kind === "starred" || fragment.word(shape.last - 1) === ",";
  const index: Expression = isTuple
    ? { kind: "tuple", file, start: first.start, end: items.at(-1)!.end, items }
    : first;
  return { kind: "subscript", file, start, end, object, index };
};

const slice: Lowering = (fragment, shape, file, start, end) => {
  const bounds: (Expression | undefined)[] = [undefined, undefined, undefined];
  let colons = 0;
  let next = shape.first;
  for (const bound of shape.children) {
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

const awaited: Lowering = (fragment, shape, file, start, end) => {
  requireAsync(fragment, shape, "await");
  return { kind: "suspension", file, start, end, value: lowerExpression(fragment, shape.children[0]!) };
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
  ["ellipsis", (_phrase, _shape, file, start, end) => ({ kind: "opaque", file, start, end, what: "`...`" })],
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
  ["tuple", tuple],
  ["tuple_pattern", parenthesized],
  ["type", (fragment, { children }) => lowerExpression(fragment, children[0]!)],
  ["unary_operator", unary],
  ["union_type", binary],
]);
