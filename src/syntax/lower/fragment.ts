import type { SourceFile } from "../../text/source-file.ts";
import { spanOf, type Span } from "../../text/span.ts";
import type { ParseNode } from "../grammar/grammar.ts";
import { parseTokens } from "../grammar/skeleton.ts";
import { PythonSyntaxError } from "../scan/errors.ts";
import type { Token } from "../scan/tokens.ts";
import type { Name } from "../tree/ast.ts";
import { LexicalScope, type ScopeKind } from "../tree/lexical-scope.ts";
import type { Module } from "./module.ts";
import { checkAssignable } from "./target.ts";

/** Where in the program some code stands. */
export interface Context {
  readonly module: Module;
  readonly scope: LexicalScope;
  readonly inLoop: boolean;
  /** Inside `except*`, which `break`, `continue` and `return` may not leave. */
  readonly inGroupHandler: boolean;
  readonly comprehension: "eager" | "generator" | undefined;
}

/** At the top of a scope's body, or of a comprehension in it. */
export const contextIn = (module: Module, scope: LexicalScope, comprehension?: Context["comprehension"]): Context => ({
  module,
  scope,
  inLoop: false,
  inGroupHandler: false,
  comprehension,
});

/** In the body of a loop. */
export const loopIn = ({ module, scope, inGroupHandler, comprehension }: Context): Context => ({
  module,
  scope,
  inLoop: true,
  inGroupHandler,
  comprehension,
});

/** Tokens that are parsed together: a line, a `{...}` or an f-string's field. */
export class Fragment {
  /** The index of a `*` or `name :=` that the grammar may have bound too tightly. */
  prefixAt = -1;

  constructor(
    readonly context: Context,
    readonly tokens: Token[],
  ) {}

  get file(): SourceFile {
    return this.context.module.file;
  }

  parse(): ParseNode[] {
    const { grammar, budget } = this.context.module;
    return parseTokens(grammar, budget, this.tokens);
  }

  /** For the function or class that these tokens define. */
  newScope(kind: ScopeKind, className?: string): LexicalScope {
    const { module, scope } = this.context;
    module.budget.countScope(this.tokens[0]!);
    return new LexicalScope(kind, scope, className);
  }

  within(scope: LexicalScope, comprehension?: Context["comprehension"]): Fragment {
    return new Fragment(contextIn(this.context.module, scope, comprehension), this.tokens);
  }

  word(index: number): string | undefined {
    return this.tokens[index]?.text;
  }

  span({ first, last }: ParseNode): Span {
    return spanOf(this.file, this.tokens[first]!.start, this.tokens[last]!.end);
  }

  /** The skeleton shows literals as names, so a name has to be confirmed. */
  identifier(node: ParseNode): string {
    const { kind, text } = this.tokens[node.first]!;
    if ((kind !== "name" && kind !== "alias") || node.first !== node.last)
      throw this.errorAt("A name is expected here.", node);
    return text;
  }

  name(node: ParseNode): Name {
    const { start, end } = this.tokens[node.first]!;
    return { kind: "name", file: this.file, start, end, name: this.context.scope.mangle(this.identifier(node)) };
  }

  /** The label of an argument, which must be a name that could be assigned. */
  assignable(node: ParseNode): string {
    const name = this.identifier(node);
    checkAssignable(name, this.tokens[node.first]!);
    return name;
  }

  /** A name that this code assigns. */
  binding(node: ParseNode): Name {
    this.assignable(node);
    const name = this.name(node);
    this.context.scope.bound.add(name.name);
    return name;
  }

  errorAt(message: string, node: ParseNode): PythonSyntaxError {
    return new PythonSyntaxError(message, this.span(node));
  }
}
