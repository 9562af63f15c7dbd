// The patterns of `case` lines. They are not evaluated, so only what they bind and which literals they name is kept.
import { quote } from "../../text/diagnostic.ts";
import type { ParseNode } from "../grammar/grammar.ts";
import { PythonSyntaxError } from "../scan/errors.ts";
import type { Case, Expression, Name } from "../tree/ast.ts";
import { lowerExpression } from "./expression.ts";
import type { Fragment } from "./fragment.ts";

type Pattern = Pick<Case, "captures" | "literals">;
type Lowering = (fragment: Fragment, node: ParseNode) => Pattern;

export const takesEverything = ({ literals }: Pattern): boolean => literals?.length === 0;

/** The patterns between `case` and the guard or the colon. */
export function lowerPatterns(fragment: Fragment, nodes: ParseNode[]): Pattern {
  const isSequence = nodes.length > 1 || fragment.word(nodes[0]!.last + 1) === ",";
  return isSequence ? sequenceOf(fragment, nodes) : lowerPattern(fragment, nodes[0]!);
}

function lowerPattern(fragment: Fragment, node: ParseNode): Pattern {
  const lower = LOWERINGS.get(node.type);
  if (!lower) throw fragment.errorAt("This is not allowed in a pattern here.", node);
  return lower(fragment, node);
}

/** A pattern that is made of these. */
function joined(parts: Pattern[], literals?: Expression[]): Pattern {
  const captures = new Map<string, Name>();
  for (const name of parts.flatMap((part) => part.captures)) {
    if (captures.has(name.name)) throw new PythonSyntaxError(`This pattern assigns ${quote(name.name)} twice.`, name);
    captures.set(name.name, name);
  }
  return { captures: [...captures.values()], literals };
}

const capture: Lowering = (fragment, node) => ({
  captures: fragment.word(node.first) === "_" ? [] : [fragment.binding(node)],
  literals: [],
});

/** After `as` and `**`, the name may not be `_`. */
function namedCapture(fragment: Fragment, node: ParseNode): Pattern {
  if (fragment.word(node.first) === "_") throw fragment.errorAt("Here, a name other than `_` is needed.", node);
  return capture(fragment, node);
}

/** Some nodes only wrap another. */
const unwrapped = (node: ParseNode): ParseNode => (node.type === "case_pattern" ? node.children[0]! : node);

function sequenceOf(fragment: Fragment, nodes: ParseNode[]): Pattern {
  const items = nodes.map(unwrapped);
  const stars = items.filter((item) => item.type === "splat_pattern" && fragment.word(item.first) === "*");
  if (stars[1]) throw fragment.errorAt("Only one item of a pattern may have a `*`.", stars[1]);
  return joined(
    items.map((item) => (item === stars[0] ? capture(fragment, item.children[0]!) : lowerPattern(fragment, item))),
  );
}

const parenthesized: Lowering = (fragment, { children }) =>
  children.length === 0 ? joined([]) : lowerPatterns(fragment, children);

/** The skeleton shows strings and constants as names. */
const nameOrLiteral: Lowering = (fragment, node) => {
  if (node.children.length > 1) return reference(fragment, node);
  if (fragment.tokens[node.first]!.kind === "name") return capture(fragment, node);
  const literal = lowerExpression(fragment, node);
  if (literal.kind === "f-string" || (literal.kind === "opaque" && literal.what === "template-string")) {
    throw fragment.errorAt("A pattern cannot hold an f-string or a template string.", node);
  }
  return joined([], [literal]);
};

/** The name of a class, or of a value such as `Color.RED`. */
const reference: Lowering = (fragment, { children }) => {
  for (const part of children) fragment.identifier(part);
  lowerExpression(fragment, children[0]!);
  return joined([]);
};

const number: Lowering = (fragment, node) => {
  const operand = lowerExpression(fragment, node);
  if (fragment.word(node.first - 1) !== "-") return joined([], [operand]);
  const span = fragment.span({ ...node, first: node.first - 1 });
  return joined([], [{ kind: "unary", ...span, operator: "-", operand }]);
};

const complexNumber: Lowering = (fragment, node) => {
  const [real, imaginary] = node.children.map((part) => lowerExpression(fragment, part).kind);
  if (real !== "opaque" && imaginary === "opaque") return joined([]);
  throw fragment.errorAt("A sum in a pattern must be a complex number, such as `1 + 2j`.", node);
};

const alternatives: Lowering = (fragment, { children }) => {
  const options = children.map((option) => lowerPattern(fragment, option));
  const namesOf = ({ captures }: Pattern): string => String(captures.map(({ name }) => name).toSorted());
  for (const [index, option] of options.entries()) {
    if (index < options.length - 1 && takesEverything(option)) {
      throw fragment.errorAt(
        "This matches everything, so the alternatives after it are never tried.",
        children[index]!,
      );
    }
    if (namesOf(option) !== namesOf(options[0]!)) {
      throw fragment.errorAt("Each alternative of a pattern must assign the same names.", children[index]!);
    }
  }
  const { captures } = options[0]!;
  if (takesEverything(options.at(-1)!)) return { captures, literals: [] };
  const isLiteral = options.every(({ literals }) => literals);
  return { captures, literals: isLiteral ? options.flatMap(({ literals }) => literals!) : undefined };
};

const aliased: Lowering = (fragment, { children }) => {
  const [inner, name] = children as [ParseNode, ParseNode];
  if (unwrapped(inner).type === "as_pattern") throw fragment.errorAt("A pattern takes only one `as`.", name);
  const pattern = lowerPattern(fragment, inner);
  return joined([pattern, namedCapture(fragment, name)], pattern.literals);
};

const instance: Lowering = (fragment, { children: [type, ...nodes] }) => {
  reference(fragment, type!);
  const labels = new Set<string>();
  const lowerArgument = (node: ParseNode): Pattern => {
    if (fragment.word(node.first + 1) !== "=") {
      if (labels.size > 0) throw fragment.errorAt("A positional pattern may not follow a keyword pattern.", node);
      return lowerPattern(fragment, node);
    }
    // The grammar reads `label=pattern as name` as `(label=pattern) as name`.
    const [labelled, alias] = node.type === "as_pattern" ? node.children.map((part) => unwrapped(part)) : [node];
    const [name, value] = labelled!.children as [ParseNode, ParseNode];
    const label = fragment.assignable(name);
    if (labels.has(label)) throw fragment.errorAt(`${quote(label)} is matched twice.`, name);
    labels.add(label);
    return alias ? aliased(fragment, { ...node, children: [value, alias] }) : lowerPattern(fragment, value);
  };
  return joined(nodes.map(unwrapped).map(lowerArgument));
};

/** The same text for keys that Python takes as equal. */
function keyOf(literal: Expression): string | undefined {
  if (literal.kind === "string") return `"${literal.value}`;
  if (literal.kind === "constant") return literal.value === null ? "None" : String(Number(literal.value));
  if (literal.kind === "int" || literal.kind === "float") return String(literal.value);
  const magnitude = literal.kind === "unary" ? keyOf(literal.operand) : undefined;
  return magnitude === undefined || magnitude === "0" ? magnitude : `-${magnitude}`;
}

const mapping: Lowering = (fragment, { children }) => {
  const parts: Pattern[] = [];
  const keys = new Set<string>();
  for (const node of children) {
    if (node.type === "case_pattern") parts.push(lowerPattern(fragment, node));
    else if (fragment.word(node.first) === "**" && node.type === "splat_pattern") {
      if (node !== children.at(-1)) throw fragment.errorAt("In a pattern, `**` must come last.", node);
      parts.push(namedCapture(fragment, node.children[0]!));
    } else {
      const pattern = /^(?:dotted_name|integer|complex_pattern)$/.test(node.type) && lowerPattern(fragment, node);
      if (!pattern || takesEverything(pattern))
        throw fragment.errorAt("A key must be a literal or a dotted name.", node);
      const key = pattern.literals && keyOf(pattern.literals[0]!);
      if (key === undefined) continue;
      if (keys.has(key)) throw fragment.errorAt("This pattern has this key twice.", node);
      keys.add(key);
    }
  }
  return joined(parts);
};

const LOWERINGS = new Map<string, Lowering>([
  ["as_pattern", aliased],
  ["case_pattern", (fragment, node) => lowerPattern(fragment, unwrapped(node))],
  ["class_pattern", instance],
  ["complex_pattern", complexNumber],
  ["dict_pattern", mapping],
  ["dotted_name", nameOrLiteral],
  ["integer", number],
  ["list_pattern", (fragment, { children }) => sequenceOf(fragment, children)],
  ["tuple_pattern", parenthesized],
  ["union_pattern", alternatives],
]);
