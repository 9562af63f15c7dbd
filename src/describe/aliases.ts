// Follows imports and assignments back to the member of `os` that an expression stands for.
import type { Binding, Bindings } from "../syntax/bindings.ts";
import type { Call, Expression } from "../syntax/tree/ast.ts";
import { lastWordOf } from "../syntax/tree/handlers.ts";
import type { LexicalScope } from "../syntax/tree/lexical-scope.ts";

export const ENVIRON = "os.environ";

const LONGEST_CHAIN = 100;

const isInOs = (path: string | undefined): boolean => path?.split(".", 1)[0] === "os";

export class Aliases {
  private readonly paths = new Map<readonly Binding[], string | undefined>();

  constructor(private readonly bindings: Bindings) {}

  /** A dotted name, such as `os.environ.get`. A copy of the environment counts as the environment. */
  pathOf(node: Expression, scope: LexicalScope, depth = 0): string | undefined {
    if (depth > LONGEST_CHAIN) return undefined;
    if (node.kind === "name") return this.pathOfVariable(node.name, scope, depth + 1);
    if (node.kind === "call") return this.pathOfResult(node, scope, depth + 1);
    if (node.kind !== "attribute") return undefined;
    const owner = this.pathOf(node.object, scope, depth + 1);
    return owner && `${owner}.${node.name}`;
  }

  private pathOfVariable(name: string, from: LexicalScope, depth: number): string | undefined {
    const variable = this.bindings.lookUp(from, name);
    if (!variable) {
      const stars = this.bindings.lookUp(from, "*")?.bindings ?? [];
      return stars.some((star) => star.kind === "import" && star.path === "os.*") ? `os.${name}` : undefined;
    }
    const { bindings, scope } = variable;
    if (!this.paths.has(bindings)) {
      // Ends the search in `a = b; b = a`.
      this.paths.set(bindings, undefined);
      const candidates = bindings.map((binding) => {
        if (binding.kind === "import") return binding.path;
        return binding.kind === "value" ? this.pathOf(binding.value, scope, depth) : undefined;
      });
      this.paths.set(bindings, candidates.find(isInOs));
    }
    return this.paths.get(bindings);
  }

  private pathOfResult({ callee, arguments: [first] }: Call, scope: LexicalScope, depth: number): string | undefined {
    const word = lastWordOf(callee);
    if (word === "__import__" || word === "import_module") {
      return first?.value.kind === "string" && first.value.value === "os" ? "os" : undefined;
    }
    const original = word === "dict" ? first?.value : word === "copy" && callee.kind === "attribute" && callee.object;
    return original && this.pathOf(original, scope, depth) === ENVIRON ? ENVIRON : undefined;
  }
}
