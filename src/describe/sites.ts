// Goes through a file's statements, and parses only the blocks that a text search picks.
import type { Expression, Statement, Suite } from "../syntax/tree/ast.ts";
import type { LexicalScope } from "../syntax/tree/lexical-scope.ts";
import { textAt } from "../text/span.ts";

/** A statement and where it stands. */
export interface Site {
  statement: Statement;
  scope: LexicalScope;
  /** The block that holds the statement. */
  suite: Suite;
  /** The statement that the block belongs to. Absent at the top of a module or function. */
  outer: Site | undefined;
}

/** The statements whose text matches `pattern`, at any depth, in source order. */
export function sitesMatching(root: LexicalScope, pattern: RegExp): Site[] {
  const sites: Site[] = [];
  const search = (suite: Suite, scope: LexicalScope, outer: Site | undefined): void => {
    if (!pattern.test(textAt(suite.span))) return;
    for (const listed of suite.statements()) {
      const isDecorated = "decorators" in listed && listed.decorators.length > 0;
      if (!isDecorated && !pattern.test(textAt(listed))) continue;
      const statement = listed.kind === "deferred" ? listed.parse() : listed;
      const site = { statement, scope, suite, outer };
      sites.push(site);
      if (statement.kind === "function") search(statement.body, statement.scope, undefined);
      else if (statement.kind === "class") search(statement.body, statement.scope, site);
      else for (const block of blocksOf(statement)) if (block) search(block, scope, site);
    }
  };
  search(root.suites[0]!, root, undefined);
  return sites;
}

/** The statements around a site within its function, innermost first, each with the block that leads to the site. */
export function* enclosing(site: Site): Generator<{ statement: Statement; block: Suite }> {
  for (let inner = site; inner.outer; inner = inner.outer)
    yield { statement: inner.outer.statement, block: inner.suite };
}

function blocksOf(statement: Statement): (Suite | undefined)[] {
  switch (statement.kind) {
    case "if":
      return [...statement.branches.map(({ body }) => body), statement.otherwise];
    case "for":
    case "while":
      return [statement.body, statement.otherwise];
    case "try":
      return [statement.body, ...statement.handlers.map(({ body }) => body), statement.otherwise, statement.cleanup];
    case "with":
      return [statement.body];
    case "match":
      return statement.cases.map(({ body }) => body);
    default:
      return [];
  }
}

/** The statement's own expressions, without those in its blocks. */
export function expressionsOf(statement: Statement): (Expression | undefined)[] {
  switch (statement.kind) {
    case "expression":
      return [statement.value];
    case "return":
    case "raise":
      return [statement.value, statement.cause];
    case "assert":
      return [statement.condition, statement.detail];
    case "delete":
      return statement.targets;
    case "assign":
      return [...statement.targets, statement.value];
    case "augmented":
      return [statement.target, statement.value];
    case "if":
      return statement.branches.map(({ condition }) => condition);
    case "while":
      return [statement.condition];
    case "for":
      return [statement.iterable];
    case "with":
      return statement.items.map(({ manager }) => manager);
    case "match":
      return [statement.subject, ...statement.cases.map(({ guard }) => guard)];
    case "function":
      return [...statement.decorators, ...statement.parameters.map(({ fallback }) => fallback)];
    case "class":
      return [...statement.decorators, ...statement.arguments.map(({ value }) => value)];
    default:
      return [];
  }
}
