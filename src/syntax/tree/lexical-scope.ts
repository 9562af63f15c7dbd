import type { Name, Parameter, Suite } from "./ast.ts";

export type ScopeKind = "module" | "class" | "function" | "async function";

/** What parsing learns about the names of one module, class, function or lambda. */
export class LexicalScope {
  readonly bound = new Set<string>();
  parameters: Parameter[] = [];
  /** The names in its `global` and `nonlocal` statements. */
  declared: Map<string, { keyword: string; at: Name }> | undefined;
  yields = false;
  /** The variables that its lowered code names, but for those of its lambdas and comprehensions. */
  readonly reads: Name[] = [];
  /** The same for the code that was only skimmed. */
  readonly skimmedReads: string[] = [];
  /** Its own blocks, without those of the functions and classes in it. The first is its body. */
  readonly suites: Suite[] = [];
  readonly children: LexicalScope[] = [];
  private parsedSuites = 0;

  constructor(
    readonly kind: ScopeKind,
    readonly parent?: LexicalScope,
    readonly className: string | undefined = parent?.className,
  ) {
    parent?.children.push(this);
  }

  get isFunction(): boolean {
    return this.kind !== "module" && this.kind !== "class";
  }

  get isInFunction(): boolean {
    return this.isFunction || (this.parent?.isInFunction ?? false);
  }

  /** Parses all its blocks, after which `bound`, `declared` and `yields` are final. */
  complete(): this {
    while (this.parsedSuites < this.suites.length) this.suites[this.parsedSuites++]!.statements();
    return this;
  }

  /** Inside `class A`, Python reads `__x` as `_A__x`. */
  mangle(name: string): string {
    if (!name.startsWith("__") || name.endsWith("__")) return name;
    const owner = this.className?.replace(/^_+/, "");
    return owner ? `_${owner}${name}` : name;
  }
}
