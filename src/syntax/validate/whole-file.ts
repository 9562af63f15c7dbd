// Checks the syntax of all of a file, and applies the rules of CPython's compiler that span several lines.
import { quote } from "../../text/diagnostic.ts";
import { contains, offsets, spanIn, type Span } from "../../text/span.ts";
import type { LazySuite } from "../lower/blocks.ts";
import type { Deferred, Module } from "../lower/module.ts";
import { PythonSyntaxError } from "../scan/errors.ts";
import type { Import } from "../tree/ast.ts";
import type { LexicalScope } from "../tree/lexical-scope.ts";
import { walk, type SyntaxNode } from "../tree/walk.ts";
import { Skimmer } from "./skim.ts";

const FUTURE_FEATURES = new Set(
  `nested_scopes generators division absolute_import with_statement print_function unicode_literals
  barry_as_FLUFL generator_stop annotations`.split(/\s+/),
);

/** Goes through the blocks and the deferred code, including those that come to light on the way. */
function visitAll(
  { suites, deferred }: Module,
  visitSuite: (suite: LazySuite) => void,
  visitDeferred: (code: Deferred) => void,
): void {
  for (let suite = 0, code = 0; suite < suites.length || code < deferred.length;) {
    if (code < deferred.length) visitDeferred(deferred[code++]!);
    else visitSuite(suites[suite++]!);
  }
}

/** Lowers the code that `span` lies in, even if it never runs. */
export function parseAround(module: Module, span: Span): void {
  visitAll(
    module,
    (suite) => contains(suite.span, span) && suite.statements(),
    ({ at, parse }) => contains(spanIn(module.file, at), span) && parse(),
  );
}

/** The scopes whose headers have been lowered, each before those in it. */
export function scopesOf(module: Module): LexicalScope[] {
  const scopes = [module.scope];
  for (const { children } of scopes) for (const child of children) scopes.push(child);
  return scopes;
}

/**
 * Afterwards `module.syntaxError` is the file's first syntax error, and `module.features` and each scope's names are
 * final. In a lazy module, code that skimming vouches for gets no tree.
 */
export function parseWholeFile(module: Module): void {
  if (module.isWhole) return;
  module.isWhole = true;
  module.body.statements();
  const skimmer = module.isLazy ? new Skimmer(module) : undefined;
  visitAll(
    module,
    (suite) => {
      const { scope, inLoop, inGroupHandler } = suite.context;
      const maySkim = !suite.isLowered && !suite.inline && !inGroupHandler;
      if (!maySkim || !skimmer?.vouchesForBlock(suite.lines, scope, inLoop)) suite.statements();
    },
    ({ kind, at, scope, parse, isLowered }) => {
      if (kind !== "table" || isLowered || !skimmer?.vouchesForTable(at, scope)) parse();
    },
  );
  for (const scope of scopesOf(module)) {
    if (scope.declared) checkDeclarations(module, scope);
    if (scope.yields && scope.kind === "async function") checkAsyncGenerator(module, scope);
  }
  checkFutureImports(module);
  // `indexOf` is slow to find this character in a string of two bytes a character.
  const nul = module.text.search(/\0/);
  if (nul >= 0)
    module.record(new PythonSyntaxError("Python source may not hold a NUL character.", offsets(nul, nul + 1)));
}

/** Visits the code that runs in `scope` itself. */
function walkOwnCode(scope: LexicalScope, visit: (node: SyntaxNode) => void): void {
  if (!scope.suites[0]) return;
  walk(scope.suites[0], (node) => {
    visit(node);
    return node.kind !== "comprehension" && node.kind !== "import" && !("scope" in node);
  });
}

function checkDeclarations(module: Module, scope: LexicalScope): void {
  const declared = scope.declared!;
  for (const [name, { keyword, at }] of declared) {
    if (scope.parameters.some((parameter) => parameter.name === name)) {
      module.record(new PythonSyntaxError(`${quote(name)} is a parameter, so it cannot be ${keyword}.`, at));
    } else if (keyword === "nonlocal" && !isBoundOutside(scope, name)) {
      module.record(new PythonSyntaxError(`No enclosing function has a variable ${quote(name)}.`, at));
    }
  }
  walkOwnCode(scope, (node) => {
    const annotated = node.kind === "assign" && node.isSimple && scope.parent ? node.targets[0] : undefined;
    if (annotated?.kind === "name" && declared.has(annotated.name)) {
      const message = `${quote(annotated.name)} is ${declared.get(annotated.name)!.keyword}, so it cannot be annotated here.`;
      module.record(new PythonSyntaxError(message, annotated));
    }
    const declaration = node.kind === "name" ? declared.get(node.name) : undefined;
    if (!declaration || declaration.at.start < node.start) return;
    const { keyword, at } = declaration;
    const related = [{ message: "It is used here.", at: node }];
    module.record(
      new PythonSyntaxError(`\`${keyword}\` must come before the first use of ${quote(at.name)}.`, at, { related }),
    );
  });
}

function isBoundOutside({ parent }: LexicalScope, name: string): boolean {
  if (!parent) return false;
  if (parent.kind === "class" && name === "__class__") return true;
  if (!parent.isFunction || !parent.bound.has(name)) return isBoundOutside(parent, name);
  return parent.declared?.get(name)?.keyword !== "global";
}

function checkAsyncGenerator(module: Module, scope: LexicalScope): void {
  walkOwnCode(scope, (node) => {
    if (node.kind !== "return" || !node.value) return;
    module.record(new PythonSyntaxError("An `async def` that yields may not return a value.", node));
  });
}

function checkFutureImports(module: Module): void {
  const allowed = new Set<Import>();
  for (const [index, statement] of module.body.statements().entries()) {
    if (statement.kind === "import" && statement.from === "__future__") allowed.add(statement);
    else if (index > 0 || statement.kind !== "expression" || !/^(?:string|opaque)$/.test(statement.value.kind)) break;
  }
  for (const statement of module.futureImports) {
    if (!allowed.has(statement)) {
      const message = "`from __future__` must come before all other code. Only the docstring may precede it.";
      module.record(new PythonSyntaxError(message, statement));
    }
    for (const { name, target } of statement.names) {
      if (!FUTURE_FEATURES.has(name))
        module.record(new PythonSyntaxError(`\`__future__\` has no ${quote(name)}.`, target));
    }
  }
}
