// Annotations, type parameters and type aliases. Python puts off running them, so they may not assign or suspend.
import { quote } from "../../text/diagnostic.ts";
import { between, offsets, textAt, type Offsets } from "../../text/span.ts";
import type { ParseNode } from "../grammar/grammar.ts";
import { PythonSyntaxError } from "../scan/errors.ts";
import type { Line } from "../scan/line.ts";
import { isSymbol, token, type Token } from "../scan/tokens.ts";
import type { Expression, Import } from "../tree/ast.ts";
import { walk } from "../tree/walk.ts";
import { lowerExpression, lowerItem } from "./expression.ts";
import { Fragment } from "./fragment.ts";

export const importsAnnotations = ({ names }: Import): boolean => names.some(({ name }) => name === "annotations");

/** The first `:=`, `yield` or `await` that is not in a lambda. */
function effectIn(expression: Expression): Offsets | undefined {
  if (expression.kind === "name" || !/:=|yield|await/.test(textAt(expression))) return undefined;
  let effect: Offsets | undefined;
  walk(expression, (node) => {
    if (node.kind === "walrus" || node.kind === "suspension") effect ??= node;
    return node.kind !== "lambda";
  });
  return effect;
}

export function refuseEffects(expression: Expression, where: string): void {
  const effect = effectIn(expression);
  if (effect) throw new PythonSyntaxError(`\`:=\`, \`yield\` and \`await\` are not allowed in ${where}.`, effect);
}

/** Only that of `*args` may itself have a `*`. */
export function lowerAnnotation(fragment: Fragment, node: ParseNode, mayHaveStar = false): Expression {
  const { module } = fragment.context;
  const annotation = mayHaveStar ? lowerItem(fragment, node) : lowerExpression(fragment, node);
  if (annotation.kind === "starred") module.noteFeature("starInAnnotation", annotation);
  const effect = effectIn(annotation);
  if (effect) {
    const isPostponed = module.futureImports.some(importsAnnotations);
    module.noteFeature(isPostponed ? "effectInPostponedAnnotation" : "effectInAnnotation", effect);
  }
  return annotation;
}

/**
 * Takes `[T: int = int]` out of the tokens if it stands at `index`, since the grammar lacks the defaults.
 * Type parameters are written like a function's, so they are parsed as such.
 */
export function takeTypeParameters(fragment: Fragment, index: number, line: Line): boolean {
  const { tokens, context } = fragment;
  if (!isSymbol(tokens[index], "[")) return false;
  let end = index + 1;
  for (let depth = 1; depth > 0 && end < tokens.length; end++)
    depth += isSymbol(tokens[end], "]") ? -1 : Number(isSymbol(tokens[end], "["));
  const [opener, ...inner] = tokens.splice(index, end - index) as [Token, ...Token[]];
  const closer = inner.pop()!;
  if (inner.length === 0) throw new PythonSyntaxError("A list of type parameters may not be empty.", opener);
  context.module.noteFeature("typeParameters", between(opener, closer));

  // Unlike a function's parameters, any number of them may have stars, and so may a default.
  const starsBefore = new Map<Token | undefined, string>();
  const unstarred = inner.filter(({ text }, at) => {
    const isStar = /^\*+$/.test(text) && /^[,=]$/.test(inner[at - 1]?.text ?? ",");
    if (isStar) starsBefore.set(inner[at + 1], text);
    return !isStar;
  });
  const header = new Fragment(context, [
    { ...opener, text: "def" },
    token("name", "", opener.start, opener.end),
    { ...opener, text: "(" },
    ...unstarred,
    { ...closer, text: ")" },
    { ...closer, text: ":" },
  ]);
  for (const name of checkTypeParameters(header, starsBefore)) {
    const visible = (context.module.typeParameters ??= new Map<string, Offsets[]>());
    if (!visible.has(name)) visible.set(name, []);
    visible.get(name)!.push(offsets(line.start, line.blockEnd));
  }
  return true;
}

/** Gives their names. */
function checkTypeParameters(header: Fragment, starsBefore: Map<Token | undefined, string>): Set<string> {
  const starsOf = ({ first }: ParseNode): string | undefined => starsBefore.get(header.tokens[first]);
  const names = new Set<string>();
  let followsDefault = false;
  for (const parameter of header.parse()[0]!.children[1]!.children) {
    const { type, children } = parameter;
    const name = header.identifier(children[0] ?? parameter);
    const bound = type.startsWith("typed_") ? children[1] : undefined;
    const fallback = type.endsWith("default_parameter") ? children.at(-1) : undefined;
    if (names.has(name)) throw header.errorAt(`Two type parameters are named ${quote(name)}.`, parameter);
    if (bound && starsOf(parameter)) throw header.errorAt("A type parameter with a `*` cannot have a bound.", bound);
    if (followsDefault && !fallback) {
      throw header.errorAt("A type parameter without a default may not follow one with a default.", parameter);
    }
    if (fallback && starsOf(fallback) && (starsOf(fallback) !== "*" || starsOf(parameter) !== "*")) {
      throw header.errorAt("`*` cannot unpack a value here.", fallback);
    }
    if (fallback) header.context.module.noteFeature("typeParameterDefault", header.span(fallback));
    for (const part of [bound, fallback]) if (part) refuseEffects(lowerExpression(header, part), "a type parameter");
    followsDefault = fallback !== undefined;
    names.add(name);
  }
  return names;
}

function isTypeKeyword({ text }: Token, index: number, tokens: Token[]): boolean {
  if (text !== "type" || tokens[index + 1]?.kind !== "name") return false;
  return index === 0 || isSymbol(tokens[index - 1], ";") || isSymbol(tokens[index - 1], ":");
}

/** Makes each `type Name[T] = ...` of the line read as an assignment to a token of the kind `alias`. */
export function takeTypeKeywords({ tokens, context }: Fragment, line: Line): void {
  if (!tokens.some(isTypeKeyword)) return;
  const keywords = [...tokens.keys()].filter((index) => isTypeKeyword(tokens[index]!, index, tokens));
  const statements = keywords.map((index, nth) => tokens.slice(index, keywords[nth + 1]));
  tokens.length = keywords[0]!;
  for (const [keyword, ...rest] of statements) {
    const name = rest[0]!;
    name.kind = "alias";
    context.module.noteFeature("typeAlias", between(keyword!, name));
    takeTypeParameters(new Fragment(context, rest), 1, line);
    if (!isSymbol(rest[1], "=")) throw new PythonSyntaxError("A type alias is written `type Name = ...`.", name);
    for (const each of rest) tokens.push(each);
  }
}
