// Finds what binds a name, from the tree alone. It parses only the statements whose text holds the name.
import { textAt } from "../text/span.ts";
import { blocksOf, expressionsOf, isLowered, type Pieces } from "./pieces.ts";
import type { ClassDefinition, Expression, FunctionDefinition, Statement, Suite } from "./tree/ast.ts";
import type { LexicalScope } from "./tree/lexical-scope.ts";
import { walk } from "./tree/walk.ts";

export type Binding =
  | { kind: "value"; value: Expression }
  | { kind: "definition"; definition: FunctionDefinition | ClassDefinition }
  /** `path` is the dotted name of what the variable holds, such as `os.environ`. */
  | { kind: "import"; path: string }
  /** A parameter, a loop, an unpacking, `+=`, `del` and so on. */
  | { kind: "other" };

/** A name, and the scope that it belongs to. */
export interface Variable {
  scope: LexicalScope;
  bindings: readonly Binding[];
}

const OTHER: Binding = { kind: "other" };

/** After so many searches of a scope's text, it is cheaper to parse all of it. */
const MOST_SEARCHES = 32;

const GLOBAL_STATEMENT = /\bglobal[ \t]+(\w+(?:[ \t]*,[ \t]*\w+)*)/g;

class BindingIndex {
  private readonly found = new Map<string, Binding[]>();
  /** Functions whose headers are not parsed yet. */
  private readonly deferred = new Map<string, (() => Statement)[]>();
  /** The pieces that have not been looked into. */
  private waiting: Suite[];
  private readonly searched = new Set<string>();

  constructor(
    scope: LexicalScope,
    private readonly pieces: Pieces,
  ) {
    const [body] = scope.suites;
    this.waiting = body ? [...pieces.of(body)] : [];
    for (const { name } of scope.parameters) this.add(name, OTHER);
    if (scope.kind !== "module" || !body) return;
    // Any function may assign a name that it declares global.
    for (const [, names] of textAt(body.span).matchAll(GLOBAL_STATEMENT)) {
      for (const name of names!.split(",")) this.add(name.trim(), OTHER);
    }
  }

  bindingsOf(name: string): readonly Binding[] {
    if (!this.searched.has(name)) this.search(name);
    for (const parse of this.deferred.get(name)?.splice(0) ?? []) {
      const definition = parse();
      this.add(name, definition.kind === "function" ? { kind: "definition", definition } : OTHER);
    }
    return this.found.get(name) ?? [];
  }

  private search(name: string): void {
    const wantsAll = this.searched.add(name).size > MOST_SEARCHES;
    // In a class, `__x` is bound as `_A__x`.
    const written = name.slice(Math.max(name.lastIndexOf("__"), 0));
    const pending = this.waiting;
    this.waiting = [];
    for (const piece of pending) {
      if (!wantsAll && !isLowered(piece) && !textAt(piece.span).includes(written)) {
        this.waiting.push(piece);
        continue;
      }
      for (const statement of piece.statements()) {
        this.addStatement(statement);
        if (!("scope" in statement) && statement.kind !== "deferred") this.addWalruses(statement);
        for (const block of blocksOf(statement))
          if (block) for (const inner of this.pieces.of(block)) pending.push(inner);
      }
    }
  }

  private addWalruses(statement: Statement): void {
    if (!textAt(statement).includes(":=")) return;
    for (const expression of expressionsOf(statement)) {
      if (!expression) continue;
      walk(expression, (node) => {
        if (node.kind === "walrus") this.add(node.target.name, { kind: "value", value: node.value });
        return node.kind !== "lambda";
      });
    }
  }

  private addStatement(statement: Statement): void {
    switch (statement.kind) {
      case "assign": {
        const { targets, value } = statement;
        if (value) for (const target of targets) this.addTarget(target, { kind: "value", value });
        break;
      }
      case "function":
      case "class":
        this.add(statement.target.name, { kind: "definition", definition: statement });
        break;
      case "deferred":
        append(this.deferred, statement.target.name, statement.parse);
        break;
      case "import":
        for (const { name, target, isAliased } of statement.names) {
          const module = isAliased ? name : target.name;
          this.add(target.name, { kind: "import", path: statement.from ? `${statement.from}.${name}` : module });
        }
        break;
      default:
        for (const target of otherTargetsOf(statement)) if (target) this.addTarget(target, OTHER);
    }
  }

  private addTarget(target: Expression, binding: Binding): void {
    if (target.kind === "name") this.add(target.name, binding);
    else for (const name of namesIn(target)) this.add(name, OTHER);
  }

  private add(name: string, binding: Binding): void {
    append(this.found, name, binding);
  }
}

function append<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

function otherTargetsOf(statement: Statement): (Expression | undefined)[] {
  switch (statement.kind) {
    case "augmented":
    case "for":
      return [statement.target];
    case "delete":
      return statement.targets;
    case "with":
      return statement.items.map(({ target }) => target);
    case "try":
      return statement.handlers.map(({ target }) => target);
    case "match":
      return statement.cases.flatMap(({ captures }) => captures);
    default:
      return [];
  }
}

/** The variables that an assignment to `target` binds. */
export function namesIn(target: Expression): string[] {
  if (target.kind === "name") return [target.name];
  if (target.kind === "starred") return namesIn(target.value);
  return target.kind === "tuple" || target.kind === "list" ? target.items.flatMap(namesIn) : [];
}

/** Remembers what it has found. A `WeakMap` in its place would keep every tree alive through a young collection. */
export class Bindings {
  private readonly indexes = new Map<LexicalScope, BindingIndex>();

  constructor(private readonly pieces: Pieces) {}

  /** All that binds `name` in the scope itself, on any path, in no particular order. */
  of(scope: LexicalScope, name: string): readonly Binding[] {
    let index = this.indexes.get(scope);
    if (!index) this.indexes.set(scope, (index = new BindingIndex(scope, this.pieces)));
    return index.bindingsOf(name);
  }

  /** The variable that `name` means in the code of `from`. Undefined for a builtin, or a name that nothing binds. */
  lookUp(from: LexicalScope, name: string): Variable | undefined {
    for (let scope: LexicalScope | undefined = from; scope; scope = scope.parent) {
      // A class's variables are not visible in its methods.
      if (scope.kind === "class" && scope !== from) continue;
      const bindings = this.of(scope, name);
      if (bindings.length > 0) return { scope, bindings };
    }
    return undefined;
  }
}
