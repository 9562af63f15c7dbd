// Finds where a file reads environment variables.
import { Bindings } from "../syntax/bindings.ts";
import { expressionsOf, type Pieces } from "../syntax/pieces.ts";
import type { Call, Chain, Expression, Statement, Subscript } from "../syntax/tree/ast.ts";
import type { LexicalScope } from "../syntax/tree/lexical-scope.ts";
import { walk, type SyntaxNode } from "../syntax/tree/walk.ts";
import { rangeOf } from "../text/diagnostic.ts";
import { contains, type Range, type Span } from "../text/span.ts";
import type { JsonNode } from "../tool/json-node.ts";
import { Aliases, ENVIRON } from "./aliases.ts";
import { isHarmless } from "./optional.ts";
import { enclosing, sitesMatching, type Site } from "./sites.ts";
import { textsOf, type Loop } from "./texts.ts";

export interface EnvironmentUse {
  /** Null if the name is computed, or if the whole environment is handed on. */
  name: string | null;
  /** The read does not raise when the variable is not set. */
  isOptional: boolean;
  /** The expression that reads it. */
  range: Range;
}

interface Read {
  name: string | null;
  at: Span;
  scope: LexicalScope;
  raises: boolean;
}

/** The functions that read the variable that their first argument names. */
const GETTERS = new Set(["os.getenv", `${ENVIRON}.get`, `${ENVIRON}.pop`, `${ENVIRON}.setdefault`]);
const SETTERS = new Set([`${ENVIRON}.update`, `${ENVIRON}.clear`]);

const USUAL_NAMES = /\b(?:environ|getenv)\b/;
const ANY_TEXT = /^/;

export function environmentOf(
  root: LexicalScope,
  pieces: Pieces,
  constants: ReadonlyMap<string, JsonNode>,
): EnvironmentUse[] {
  const bindings = new Bindings(pieces);
  let search = new Search(sitesMatching(root, USUAL_NAMES, pieces), bindings, constants);
  // Once the environment has another name, any line may use it.
  if (search.hasAlias) search = new Search(sitesMatching(root, ANY_TEXT, pieces), bindings, constants);

  // Code that has asked whether a variable is set, in the same function, is taken to act on the answer.
  const asked = new Map<LexicalScope, Set<string | null>>();
  const uses = search.reads.map(({ name, at, scope, raises }) => {
    const names = asked.get(scope) ?? new Set();
    if (!raises) asked.set(scope, names.add(name));
    return { name, isOptional: !raises || (name !== null && names.has(name)), range: rangeOf(at) };
  });
  return uses.toSorted((a, b) => a.range.start.offset - b.range.start.offset);
}

class Search {
  readonly reads: Read[] = [];
  hasAlias = false;
  /** Nodes that name the environment as part of a larger use, and targets that set a variable. */
  private readonly explained = new Set<SyntaxNode>();
  private readonly aliases: Aliases;
  private site!: Site;
  /** The comprehensions and lambdas of the current statement, innermost first. */
  private inner: (Loop & { within: Span })[] = [];

  constructor(
    sites: readonly Site[],
    private readonly bindings: Bindings,
    private readonly constants: ReadonlyMap<string, JsonNode>,
  ) {
    this.aliases = new Aliases(bindings);
    for (const site of sites) {
      this.site = site;
      this.inner = [];
      this.noteBindings(site.statement);
      for (const expression of expressionsOf(site.statement))
        if (expression) walk(expression, (node) => this.visit(node));
    }
  }

  private noteBindings(statement: Statement): void {
    if (statement.kind === "import") {
      this.hasAlias ||= statement.names.some(({ name, isAliased }) => isAliased && USUAL_NAMES.test(name));
    }
    if (statement.kind !== "assign" && statement.kind !== "delete") return;
    for (const target of statement.targets) {
      if (target.kind === "name") this.explained.add(target);
      else if (target.kind === "subscript" && this.isEnvironment(target.object)) this.explained.add(target);
    }
    const isToVariables = statement.targets.every(({ kind }) => kind === "name");
    if (statement.kind === "assign" && statement.value && isToVariables && this.givesAccess(statement.value)) {
      this.hasAlias = true;
      this.explained.add(statement.value);
    }
  }

  private visit(node: SyntaxNode): boolean {
    if (this.explained.has(node)) return false;
    if (node.kind === "comprehension" || node.kind === "lambda") {
      this.inner = this.inner.filter(({ within }) => contains(within, node));
    }
    if (node.kind === "comprehension") {
      for (const generator of node.generators) this.inner.unshift({ ...generator, within: node });
      // They run before the element, and may ask whether its variable is set.
      for (const condition of node.generators.flatMap(({ conditions }) => conditions)) {
        walk(condition, (part) => this.visit(part));
        this.explained.add(condition);
      }
    } else if (node.kind === "lambda") {
      for (const parameter of node.parameters) {
        this.inner.unshift({ target: { kind: "name", ...parameter }, iterable: undefined, within: node });
      }
    } else if (node.kind === "subscript") this.visitSubscript(node);
    else if (node.kind === "comparison") this.visitComparison(node);
    else if (node.kind === "call") this.visitCall(node);

    if ((node.kind !== "name" && node.kind !== "attribute") || !this.givesAccess(node)) return true;
    this.add(undefined, node, false);
    return false;
  }

  private visitSubscript(node: Subscript): void {
    if (!this.isEnvironment(node.object)) return;
    this.explained.add(node.object);
    this.add(node.index, node, true);
  }

  private visitComparison(node: Chain): void {
    const { operator, operand } = node.rest[0]!;
    if ((operator !== "in" && operator !== "not in") || !this.isEnvironment(operand)) return;
    this.explained.add(operand);
    this.add(node.first, node, false);
  }

  private visitCall(node: Call): void {
    const path = this.pathOf(node.callee) ?? "";
    if (GETTERS.has(path) || SETTERS.has(path)) this.explained.add(node.callee);
    if (!GETTERS.has(path)) return;
    const key = node.arguments.find(({ label }) => label === undefined || label === "key");
    this.add(key?.value, node, path.endsWith(".pop") && node.arguments.length === 1);
  }

  private add(key: Expression | undefined, at: Span, mayRaise: boolean): void {
    const { site, bindings, constants } = this;
    const { scope } = site;
    const loops: Loop[] = this.inner.filter(({ within }) => contains(within, at));
    for (const { statement, block } of enclosing(site)) {
      if (statement.kind === "for" && block === statement.body) loops.push(statement);
    }
    const raises = mayRaise && !isHarmless("KeyError", site);
    for (const name of (key && textsOf(key, { scope, bindings, loops, constants })) ?? [null]) {
      this.reads.push({ name, at, scope, raises });
    }
  }

  private isEnvironment(node: Expression): boolean {
    return this.pathOf(node) === ENVIRON;
  }

  /** Whether the value is the environment or a function that reads it. */
  private givesAccess(node: Expression): boolean {
    const path = this.pathOf(node) ?? "";
    return path === ENVIRON || GETTERS.has(path);
  }

  private pathOf(node: Expression): string | undefined {
    return this.aliases.pathOf(node, this.site.scope);
  }
}
