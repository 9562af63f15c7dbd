// The parameters of a function and the arguments of a call, with Python's rules for their order.
import { quote } from "../../text/diagnostic.ts";
import type { ParseNode } from "../grammar/grammar.ts";
import { token } from "../scan/tokens.ts";
import type { Argument, Expression } from "../tree/ast.ts";
import type { LexicalScope } from "../tree/lexical-scope.ts";
import { lowerAnnotation } from "./annotations.ts";
import { lowerExpression, lowerNamed } from "./expression.ts";
import { Fragment } from "./fragment.ts";
import { checkAssignable } from "./target.ts";

export function lowerArguments(fragment: Fragment, list: ParseNode): Argument[] {
  const { kind, start, inner } = fragment.tokens[list.first]!;
  if (kind === "arguments") {
    const call = new Fragment(fragment.context, [token("name", "", start, start), ...inner!]);
    return lowerArguments(call, call.parse()[0]!.children[0]!.children[1]!);
  }
  if (list.type === "generator_expression") return [{ label: undefined, value: lowerExpression(fragment, list) }];
  if (fragment.word(list.first + 1) === ",") throw fragment.errorAt("Nothing stands before this comma.", list);
  let labels: Set<string> | undefined;
  return list.children.map((node): Argument => {
    const { type, children } = node;
    if (type === "keyword_argument" || type === "dictionary_splat") {
      const label = type === "dictionary_splat" ? "**" : fragment.assignable(children[0]!);
      labels ??= new Set();
      if (label !== "**" && labels.has(label)) throw fragment.errorAt(`${quote(label)} is passed twice.`, node);
      labels.add(label);
      return { label, value: lowerExpression(fragment, children.at(-1)!) };
    }
    const isStarred = fragment.word(node.first) === "*";
    if (isStarred ? labels?.has("**") : labels) {
      throw fragment.errorAt("A positional argument may not follow a keyword argument.", node);
    }
    if (!isStarred) return { label: undefined, value: lowerNamed(fragment, node) };
    fragment.prefixAt = node.first;
    return { label: "*", value: lowerExpression(fragment, node) };
  });
}

/** Enters the parameters in `scope`, which is the function's own, and returns their annotations. */
export function lowerParameters(fragment: Fragment, list: ParseNode, scope: LexicalScope): Expression[] {
  const { parameters } = scope;
  const annotations: Expression[] = [];
  let afterStar = false;

  for (const node of list.children) {
    const { type, children } = node;
    const last = parameters.at(-1);
    const lead = fragment.word(node.first);
    if (last?.role === "**") throw fragment.errorAt("Nothing may follow the `**` parameter.", node);
    if (afterStar && (lead === "*" || lead === "/")) throw fragment.errorAt(`\`${lead}\` may not follow \`*\`.`, node);
    if (type === "positional_separator") {
      if (last?.role !== "either" || parameters[0]!.role !== "either")
        throw fragment.errorAt("`/` is misplaced.", node);
      for (const parameter of parameters) parameter.role = "positional-only";
      continue;
    }
    afterStar ||= lead === "*";
    if (type === "keyword_separator") {
      if (fragment.tokens[node.last + 2]?.kind === "name" && node !== list.children.at(-1)) continue;
      throw fragment.errorAt("A named parameter must follow a bare `*`.", node);
    }

    const isTyped = type.startsWith("typed_");
    const hasDefault = type.endsWith("default_parameter");
    const role = lead === "*" || lead === "**" ? lead : afterStar ? "keyword-only" : "either";
    const head = isTyped || hasDefault ? children[0]! : node;
    const { name, file, start, end } = fragment.name(role === lead ? head.children[0]! : head);
    if (scope.bound.has(name)) throw fragment.errorAt(`Two parameters are named ${quote(name)}.`, node);
    if (role === "either" && !hasDefault && last?.fallback) {
      throw fragment.errorAt("A parameter without a default may not follow one with a default.", node);
    }
    checkAssignable(name, fragment.span(node));
    scope.bound.add(name);
    if (isTyped) annotations.push(lowerAnnotation(fragment, children[1]!, role === "*"));
    const fallback = hasDefault ? lowerExpression(fragment, children.at(-1)!) : undefined;
    parameters.push({ file, start, end, name, role, fallback });
  }
  return annotations;
}
