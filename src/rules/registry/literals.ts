// What `ast.literal_eval` takes, which is how the registry reads a block.
import { declarationsOf, expressionAt } from "../../syntax/declarations.ts";
import type { Module } from "../../syntax/lower/module.ts";
import type { Expression } from "../../syntax/tree/ast.ts";

const LITERALS = new Set<Expression["kind"]>(["string", "constant", "int", "float", "opaque", "broken"]);

const isSignedNumber = (node: Expression): boolean =>
  node.kind === "unary" && /^[-+]$/.test(node.operator) && /^(?:int|float)$/.test(node.operand.kind);

const unfolded = (node: Expression): Expression => (node.kind === "table" ? node.parse() : node);

/** The outermost parts of `written` that are refused. */
export function nonLiterals(written: Expression, found: Expression[] = []): Expression[] {
  const node = unfolded(written);
  if (node.kind === "dict") {
    for (const { key, value } of node.pairs) {
      if (key) {
        nonLiterals(key, found);
        nonLiterals(value, found);
      } else found.push(value);
    }
  } else if ("items" in node) for (const item of node.items) nonLiterals(item, found);
  else if (!LITERALS.has(node.kind) && !isSignedNumber(node)) found.push(node);
  return found;
}

/** What is written for a key in a dict display. */
export function writtenMember(written: Expression, name: string): Expression | undefined {
  const node = unfolded(written);
  if (node.kind !== "dict") return undefined;
  return node.pairs.find(({ key }) => key?.kind === "string" && key.value === name)?.value;
}

/** A string that is written out in the first `__manifest__`. Nothing is evaluated. */
export function writtenField(module: Module, name: string): string | undefined {
  const [declaration] = declarationsOf(module, "__manifest__");
  const field = declaration && writtenMember(expressionAt(module, declaration.value), name);
  return field?.kind === "string" ? field.value : undefined;
}
