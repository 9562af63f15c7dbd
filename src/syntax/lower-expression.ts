// Turns tree-sitter's expressions into the plain tree. It allows only the forms that CPython does.
import { quote } from "../text/diagnostic.ts";
import type { Span } from "../text/span.ts";
import type { Comprehension, DictDisplay, Expression, Generator, Operation, Pair, Sequence } from "./ast.ts";
import { asFault, LimitExceeded, SyntaxFault } from "./fault.ts";
import type { Shape } from "./grammar.ts";
import { decodeNumber } from "./literals.ts";
import { slicesOf } from "./long-display.ts";
import { lowerArguments, lowerParameters } from "./lower-signature.ts";
import { lowerString } from "./lower-string.ts";
import { checkTarget } from "./lower-target.ts";
import { Phrase, type Place } from "./phrase.ts";
import { ALONE } from "./skeleton.ts";
import { tokenize, type Token } from "./tokens.ts";

/** Keeps every recursive pass over the tree within the stack. Runs such as `a + b + c` do not nest. */
const MOST_NESTED_EXPRESSIONS = 500;

type Lowering = (phrase: Phrase, shape: Shape, start: number, end: number) => Expression;

export function lowerExpression(phrase: Phrase, shape: Shape): Expression {
  const { tokens, place } = phrase;
  const first = tokens[shape.first]!;
  if (shape.first === shape.last && first.kind !== "symbol") return lowerAtom(phrase, first, shape);
  const lower = LOWERINGS.get(shape.type);
  if (!lower) throw phrase.fault(`${quote(misplacedWord(phrase, shape))} is not allowed here.`, shape);
  if (++place.module.nesting > MOST_NESTED_EXPRESSIONS) {
    const message = `The file was not read, because an expression nests more than ${MOST_NESTED_EXPRESSIONS} levels.`;
    throw new LimitExceeded(message, first);
  }
  try {
    return lower(phrase, shape, first.start, tokens[shape.last]!.end);
  } finally {
    place.module.nesting--;
  }
}

export const lowerOptional = (phrase: Phrase, shape: Shape | undefined): Expression | undefined =>
  shape && lowerExpression(phrase, shape);

/** An expression that may be `name := value`. */
export function lowerNamed(phrase: Phrase, shape: Shape): Expression {
  const { first } = shape;
  if (first === shape.last || phrase.word(first + 1) !== ":=") return lowerExpression(phrase, shape);
  phrase.prefixAt = first;
  const target = phrase.binding({ ...shape, last: first });
  const value = lowerExpression(phrase, shape);
  return { kind: "walrus", ...phrase.span(shape), target, value };
}

/** An item of a display, which may also be `*value`. */
export function lowerItem(phrase: Phrase, shape: Shape): Expression {
  if (phrase.word(shape.first) !== "*") return lowerNamed(phrase, shape);
  phrase.prefixAt = shape.first;
  return { kind: "starred", ...phrase.span(shape), value: lowerExpression(phrase, shape) };
}

/** One expression, or several that commas make a tuple. */
export function lowerCommaSeparated(phrase: Phrase, shapes: Shape[]): Expression {
  const first = shapes[0]!;
  const last = shapes.at(-1)!;
  const endsInComma = phrase.word(last.last + 1) === ",";
  if (first === last && !endsInComma) return lowerExpression(phrase, first);
  const span = phrase.span({ ...first, last: last.last + (endsInComma ? 1 : 0) });
  return { kind: "tuple", ...span, items: shapes.map((shape) => lowerItem(phrase, shape)) };
}

/** An expression that may be `yield`. */
export function lowerYieldable(phrase: Phrase, shape: Shape): Expression {
  if (shape.type !== "yield") return lowerExpression(phrase, shape);
  const { scope, comprehension } = phrase.place;
  if (!scope.isFunction || comprehension) throw phrase.fault("`yield` may stand only in a function's body.", shape);
  if (scope.kind === "async function" && phrase.word(shape.first + 1) === "from") {
    throw phrase.fault("`yield from` is not allowed in an `async def`.", shape);
  }
  scope.yields = true;
  return { kind: "suspension", ...phrase.span(shape), value: lowerOptional(phrase, shape.children[0]) };
}

/** Parses tokens that are one expression. A fault in them is recorded, and spares the code around. */
export function lowerTokens(place: Place, tokens: () => Token[], at: Span): Expression {
  try {
    const phrase = new Phrase(place, tokens());
    const slices = slicesOf(place, phrase.tokens);
    if (!slices) return lowerExpression(phrase, phrase.parse(ALONE)[0]!.children[0]!);
    return slices.map((slice) => lowerExpression(slice.phrase, slice.shape)).reduce(append);
  } catch (error) {
    return { kind: "broken", start: at.start, end: at.end, fault: place.module.record(asFault(error)) };
  }
}

function append(whole: Expression, slice: Expression): Expression {
  if (whole.kind === "dict") whole.pairs.push(...(slice as DictDisplay).pairs);
  else (whole as Sequence).items.push(...(slice as Sequence).items);
  return whole;
}

function lowerAtom(phrase: Phrase, token: Token, shape: Shape): Expression {
  const { place } = phrase;
  const { start, end, text } = token;
  switch (token.kind) {
    case "string":
      return lowerString(place, token);
    case "number":
      return decodeNumber(text, token);
    case "constant":
      return { kind: "constant", start, end, value: text === "None" ? null : text === "True" };
    case "group":
      return lowerGroup(place, token);
    case "table":
      return deferTable(place, token);
    default:
      return phrase.name(shape);
  }
}

const lowerGroup = (place: Place, group: Token): Expression => lowerTokens(place, () => group.inner!, group);

function deferTable(place: Place, table: Token): Expression {
  const { module, scope } = place;
  const parse = module.defer(table, scope, () => lowerTokens(place, () => tokenize(module.text, table), table));
  return { kind: "table", start: table.start, end: table.end, parse };
}

function misplacedWord(phrase: Phrase, { type, first, children }: Shape): string {
  const isInfix = /^as_pattern|assignment$|constrained_type/.test(type);
  return phrase.word(isInfix ? children[0]!.last + 1 : first)!;
}

/** Continues below a prefix that `lowerNamed` or `lowerItem` has already taken. */
const afterPrefix: Lowering = (phrase, shape) => {
  if (phrase.prefixAt === shape.first) return lowerExpression(phrase, shape.children.at(-1)!);
  const isWalrus = shape.type === "named_expression";
  throw phrase.fault(isWalrus ? "Here, `:=` needs parentheses around it." : "`*` cannot unpack a value here.", shape);
};

/** An operand binds more tightly than `lambda` and `if`, which the grammar does not insist on. */
function lowerOperand(phrase: Phrase, shape: Shape): Expression {
  if (shape.type === "lambda" || shape.type === "conditional_expression") {
    throw phrase.fault("Here, this expression needs parentheses around it.", shape);
  }
  return lowerExpression(phrase, shape);
}

/** The operands of a run such as `a + b - c`, which the grammar nests to the left. */
function leftSpine(phrase: Phrase, shape: Shape, belongs: (operator: string) => boolean): Shape[] {
  const operands: Shape[] = [];
  let left = shape;
  while (left.type === shape.type && belongs(phrase.word(left.children[0]!.last + 1)!)) {
    operands.push(left.children[1]!);
    left = left.children[0]!;
  }
  operands.push(left);
  return operands.toReversed();
}

function operations(phrase: Phrase, operands: Shape[]): Operation[] {
  return operands.slice(1).map((operand, index) => {
    const operatorAt = operands[index]!.last + 1;
    const operator = phrase.word(operatorAt)!;
    const isTwoWords = operand.first - operatorAt === 2;
    return {
      operator: isTwoWords ? `${operator} ${phrase.word(operatorAt + 1)}` : operator,
      operand: lowerExpression(phrase, operand),
    };
  });
}

const binary: Lowering = (phrase, shape, start, end) => {
  const operands = leftSpine(phrase, shape, () => true);
  const first = lowerExpression(phrase, operands[0]!);
  return { kind: "binary", start, end, first, rest: operations(phrase, operands) };
};

const comparison: Lowering = (phrase, { children }, start, end) => {
  const first = lowerExpression(phrase, children[0]!);
  return { kind: "comparison", start, end, first, rest: operations(phrase, children) };
};

const logical: Lowering = (phrase, shape, start, end) => {
  const kind = phrase.word(shape.children[0]!.last + 1) as "and" | "or";
  const operands = leftSpine(phrase, shape, (operator) => operator === kind);
  return { kind, start, end, operands: operands.map((operand) => lowerOperand(phrase, operand)) };
};

const unary: Lowering = (phrase, { first, children }, start, end) => {
  return { kind: "unary", start, end, operator: phrase.word(first)!, operand: lowerOperand(phrase, children[0]!) };
};

const sequence =
  (kind: "list" | "tuple" | "set"): Lowering =>
  (phrase, { children }, start, end) => ({ kind, start, end, items: children.map((item) => lowerItem(phrase, item)) });

const tuple = sequence("tuple");

const parenthesized: Lowering = (phrase, shape, start, end) => {
  const { children } = shape;
  if (children.length !== 1 || phrase.word(shape.last - 1) === ",") return tuple(phrase, shape, start, end);
  return children[0]!.type === "yield" ? lowerYieldable(phrase, children[0]!) : lowerNamed(phrase, children[0]!);
};

function lowerPair(phrase: Phrase, { type, children }: Shape): Pair {
  if (type !== "pair") return { key: undefined, value: lowerOperand(phrase, children[0]!) };
  return { key: lowerExpression(phrase, children[0]!), value: lowerExpression(phrase, children[1]!) };
}

const dict: Lowering = (phrase, shape, start, end) => {
  if (phrase.word(shape.first + 1) === ",") throw phrase.fault("Nothing stands before this comma.", shape);
  return { kind: "dict", start, end, pairs: shape.children.map((pair) => lowerPair(phrase, pair)) };
};

const comprehension =
  (builds: Comprehension["builds"]): Lowering =>
  (outer, { children }, start, end) => {
    const isLazy = builds === "generator" || outer.place.comprehension === "generator";
    const inner = outer.within(outer.place.scope, isLazy ? "generator" : "eager");
    const generators: Generator[] = [];
    for (const clause of children.slice(1)) {
      if (clause.type === "if_clause") generators.at(-1)!.conditions.push(lowerOperand(inner, clause.children[0]!));
      else generators.push(lowerGenerator(inner, generators.length === 0 ? outer : inner, clause));
    }
    const body = children[0]!;
    const element = builds === "dict" ? lowerPair(inner, body) : { key: undefined, value: lowerNamed(inner, body) };
    const node: Comprehension = { kind: "comprehension", start, end, builds, element, generators };
    outer.place.module.computed.push(node);
    return node;
  };

function lowerGenerator(inner: Phrase, ofIterable: Phrase, clause: Shape): Generator {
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

export function requireAsync(phrase: Phrase, shape: Shape, words: string): void {
  const { scope, comprehension: within } = phrase.place;
  if (scope.kind === "async function" || within === "generator") return;
  throw new SyntaxFault(`\`${words}\` may stand only in an \`async def\`.`, phrase.tokens[shape.first]!);
}

const subscript: Lowering = (phrase, shape, start, end) => {
  const { children } = shape;
  const object = lowerExpression(phrase, children[0]!);
  const items = children.slice(1).map((item) => lowerItem(phrase, item));
  const first = items[0]!;
  const isTuple = items.length > 1 || first.kind === "starred" || phrase.word(shape.last - 1) === ",";
  const index: Expression = isTuple ? { kind: "tuple", start: first.start, end: items.at(-1)!.end, items } : first;
  return { kind: "subscript", start, end, object, index };
};

const slice: Lowering = (phrase, shape, start, end) => {
  const bounds: (Expression | undefined)[] = [undefined, undefined, undefined];
  let colons = 0;
  let next = shape.first;
  for (const bound of shape.children) {
    colons += bound.first - next;
    bounds[colons] = lowerExpression(phrase, bound);
    next = bound.last + 1;
  }
  return { kind: "slice", start, end, bounds };
};

const lambda: Lowering = (phrase, { children }, start, end) => {
  const scope = phrase.newScope("function");
  if (children.length > 1) lowerParameters(phrase, children[0]!, scope);
  const body = lowerExpression(phrase.within(scope), children.at(-1)!);
  return { kind: "lambda", start, end, parameters: scope.parameters, body, scope };
};

const attribute: Lowering = (phrase, { children }, start, end) => {
  const object = lowerExpression(phrase, children[0]!);
  return { kind: "attribute", start, end, object, name: phrase.name(children[1]!).name };
};

const call: Lowering = (phrase, { children }, start, end) => {
  const callee = lowerExpression(phrase, children[0]!);
  return { kind: "call", start, end, callee, arguments: lowerArguments(phrase, children[1]!) };
};

const conditional: Lowering = (phrase, { children }, start, end) => {
  const whenTrue = lowerExpression(phrase, children[0]!);
  const condition = lowerOperand(phrase, children[1]!);
  return { kind: "conditional", start, end, condition, whenTrue, whenFalse: lowerExpression(phrase, children[2]!) };
};

const awaited: Lowering = (phrase, shape, start, end) => {
  requireAsync(phrase, shape, "await");
  return { kind: "suspension", start, end, value: lowerExpression(phrase, shape.children[0]!) };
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
  ["ellipsis", (_phrase, _shape, start, end) => ({ kind: "opaque", start, end, what: "`...`" })],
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
  ["type", (phrase, { children }) => lowerExpression(phrase, children[0]!)],
  ["unary_operator", unary],
  ["union_type", binary],
]);
