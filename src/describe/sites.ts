// Goes through a file's statements, and parses only those that a text search picks.
import { blocksOf, type Pieces } from "../syntax/pieces.ts";
import type { Statement, Suite } from "../syntax/tree/ast.ts";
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
export function sitesMatching(root: LexicalScope, pattern: RegExp, pieces: Pieces): Site[] {
  const sites: Site[] = [];
  const search = (suite: Suite, scope: LexicalScope, outer: Site | undefined): void => {
    if (!pattern.test(textAt(suite.span))) return;
    const picked = pieces.of(suite).filter(({ span }) => pattern.test(textAt(span)));
    for (const listed of picked.flatMap((piece) => piece.statements())) {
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
