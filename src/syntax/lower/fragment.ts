import type { SourceFile } from "../../text/source-file.ts";
import { spanOf, type Span } from "../../text/span.ts";
import type { Shape } from "../grammar/grammar.ts";
import { parseTokens, type Setting } from "../grammar/skeleton.ts";
import { PythonSyntaxError } from "../scan/errors.ts";
import type { Token } from "../scan/tokens.ts";
import type { Name } from "../tree/ast.ts";
import { LexicalScope, type ScopeKind } from "../tree/lexical-scope.ts";
import type { Module } from "./module.ts";

/** Where in the program some code stands. */
export interface Place {
  readonly module: Module;
  readonly scope: LexicalScope;
  readonly inLoop: boolean;
  readonly comprehension: "eager" | "generator" | undefined;
}

export const placeIn = (
  module: Module,
  scope: LexicalScope,
  inLoop = false,
  comprehension?: Place["comprehension"],
): Place => ({
  module,
  scope,
  inLoop,
  comprehension,
});

/** Tokens that are parsed together: a line, a `{...}` or an f-string's field. */
export class Fragment {
  /** The index of a `*` or `name :=` that the grammar may have bound too tightly. */
  prefixAt = -1;

  constructor(
    readonly place: Place,
    readonly tokens: Token[],
  ) {}

  get file(): SourceFile {
    return this.place.module.file;
  }

  parse(setting: Setting): Shape[] {
    return parseTokens(this.place.module, this.tokens, setting);
  }

  /** For the function or class that these tokens define. */
  newScope(kind: ScopeKind, className?: string): LexicalScope {
    const { module, scope } = this.place;
    module.budget.countScope(this.tokens[0]!);
    return new LexicalScope(kind, scope, className);
  }

  within(scope: LexicalScope, comprehension?: Place["comprehension"]): Fragment {
    return new Fragment(placeIn(this.place.module, scope, false, comprehension), this.tokens);
  }

  word(index: number): string | undefined {
    return this.tokens[index]?.text;
  }

  span({ first, last }: Shape): Span {
    return spanOf(this.file, this.tokens[first]!.start, this.tokens[last]!.end);
  }

  /** The skeleton shows literals as names, so a name has to be confirmed. */
  identifier(shape: Shape): string {
    const { kind, text } = this.tokens[shape.first]!;
    if (kind !== "name" || shape.first !== shape.last) throw this.fault("A name is expected here.", shape);
    return text;
  }

  name(shape: Shape): Name {
    const { start, end } = this.tokens[shape.first]!;
    return { kind: "name", file: this.file, start, end, name: this.place.scope.mangle(this.identifier(shape)) };
  }

  /** A name that this code assigns. */
  binding(shape: Shape): Name {
    const name = this.name(shape);
    this.place.scope.bound.add(name.name);
    return name;
  }

  fault(message: string, shape: Shape): PythonSyntaxError {
    return new PythonSyntaxError(message, this.span(shape));
  }
}
