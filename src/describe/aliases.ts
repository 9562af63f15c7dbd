// Follows imports and assignments back to the module member that an expression stands for.
import type { Call, Expression } from "../syntax/tree/ast.ts";
import { lookUp, type Binding } from "../syntax/tree/bindings.ts";
import { lastWordOf } from "../syntax/tree/handlers.ts";
import type { LexicalScope } from "../syntax/tree/lexical-scope.ts";

export const ENVIRON = "os.environ";

const LONGEST_CHAIN = 100;

const paths = new WeakMap<readonly Binding[], string | undefined>();

/** The dotted name of a member of `os`, such as `os.environ.get`. A copy of the environment counts as the environment. */
export function pathOf(node: Expression, scope: LexicalScope, depth = 0): string | undefined {
  if (depth > LONGEST_CHAIN) return undefined;
  if (node.kind === "name") return pathOfVariable(node.name, scope, depth + 1);
  if (node.kind === "call") return pathOfResult(node, scope, depth + 1);
  if (node.kind !== "attribute") return undefined;
  const owner = pathOf(node.object, scope, depth + 1);
  return owner && `${owner}.${node.name}`;
}

const isInOs = (path: string | undefined): boolean => path?.split(".", 1)[0] === "os";

function pathOfVariable(name: string, from: LexicalScope, depth: number): string | undefined {
  const variable = lookUp(from, name);
  if (!variable) {
    const hasAllOfOs = lookUp(from, "*")?.bindings.some((star) => star.kind === "import" && star.path === "os.*");
    return hasAllOfOs ? `os.${name}` : undefined;
  }
  const { bindings, scope } = variable;
  if (!paths.has(bindings)) {
    // Ends the search in `a = b; b = a`.
    paths.set(bindings, undefined);
    const candidates = bindings.map((binding) => {
      if (binding.kind === "import") return binding.path;
      return binding.kind === "value" ? pathOf(binding.value, scope, depth) : undefined;
    });
    paths.set(bindings, candidates.find(isInOs));
  }
  return paths.get(bindings);
}

function pathOfResult({ callee, arguments: [first] }: Call, scope: LexicalScope, depth: number): string | undefined {
  const word = lastWordOf(callee);
  if (word === "__import__" || word === "import_module") {
    return first?.value.kind === "string" && first.value.value === "os" ? "os" : undefined;
  }
  const original = word === "dict" ? first?.value : word === "copy" && callee.kind === "attribute" && callee.object;
  return original && pathOf(original, scope, depth) === ENVIRON ? ENVIRON : undefined;
}
