import { distance } from "fastest-levenshtein";
import { BASE_NAME } from "../../agent/hosts.ts";
import type { FileModel } from "../../agent/model.ts";
import { BUILTIN_NAMES, EXCEPTION_BASES, OTHER_GLOBALS } from "../../evaluate/effects/builtin-names.ts";
import { standardModule } from "../../project/standard-modules.ts";
import { isAtLeast } from "../../syntax/scan/version.ts";
import type { Expression } from "../../syntax/tree/ast.ts";
import type { LexicalScope } from "../../syntax/tree/lexical-scope.ts";
import { walk } from "../../syntax/tree/walk.ts";
import { unboundNames, type UnboundName } from "../../syntax/validate/unbound-names.ts";
import { quote } from "../../text/diagnostic.ts";
import { SpanSet } from "../../text/span-set.ts";
import { textAt, type Span } from "../../text/span.ts";
import { agentWith } from "../examples.ts";
import { nearest } from "../helpers.ts";
import { explainJsonLiteral, isJsonFile, PYTHON_SPELLINGS } from "../reading/json-literal.ts";
import type { Finding, Rule } from "../rule.ts";

const MODULE_ATTRIBUTES = new Set(["__name__", "__doc__", "__builtins__"]);

/** A missing base class has a rule of its own. */
const isPredefined = (name: string): boolean =>
  BUILTIN_NAMES.has(name) ||
  EXCEPTION_BASES.has(name) ||
  OTHER_GLOBALS.has(name) ||
  MODULE_ATTRIBUTES.has(name) ||
  name === BASE_NAME;

/** Code that makes variables whose names the text does not show. */
const MAKES_GLOBALS =
  /\bglobals\(\)\s*(?:\[[^\n\]]*\]\s*=(?!=)|\.(?:update|setdefault)\b|[,)])|\bsetattr\(\s*(?:builtins|sys\.modules)\b|^exec\(/m;
/** Code that asks whether a variable exists, as in `"display" in globals()`. */
const ASKS_FOR_NAME = /["'](\w+)["']\s+(?:not\s+)?in\s+(?:globals|locals|vars|dir)\(\)/g;

const namesNameError = (type: Expression | undefined): boolean =>
  type?.kind === "tuple" ? type.items.some(namesNameError) : type?.kind === "name" && type.name === "NameError";

/** The code of a scope where a missing name does no harm: it is never run, or the author expects the `NameError`. */
function harmlessParts({ module, pythonVersion }: FileModel, scope: LexicalScope): SpanSet {
  const runsAnnotations = !module.postponesAnnotations && !isAtLeast(pythonVersion, "3.14");
  const parts: Span[] = [];
  walk(scope.suites[0]!, (node) => {
    if (node.kind === "try" && node.handlers.some(({ type }) => namesNameError(type))) parts.push(node.body.span);
    if (node.kind === "assign" && node.annotation && (scope.isFunction || !runsAnnotations))
      parts.push(node.annotation);
    if (node.kind === "function" && !runsAnnotations) parts.push(...node.annotations);
    return !("scope" in node);
  });
  return new SpanSet(parts);
}

function harmfulUses(file: FileModel): UnboundName[] {
  const { module, failures } = file;
  const unbound = unboundNames(module, isPredefined);
  if (unbound.length === 0 || isJsonFile(file) || MAKES_GLOBALS.test(module.text)) return [];
  const reported = new Set(failures.filter(({ type }) => type === "NameError").map(({ at }) => textAt(at)));
  const askedFor = new Set([...module.text.matchAll(ASKS_FOR_NAME)].map(([, name]) => name));
  const harmless = new Map<LexicalScope, SpanSet>();
  return unbound.filter(({ at, scope }) => {
    if (reported.has(textAt(at)) || askedFor.has(at.name)) return false;
    if (!harmless.has(scope)) harmless.set(scope, harmlessParts(file, scope));
    return !harmless.get(scope)!.covers(at);
  });
}

/** A guess at a misspelling compares the name with all the others, so a file gets only so many. */
const MOST_GUESSES = 20;

function adviceFor({ module, pythonVersion }: FileModel, { at, scope }: UnboundName): string {
  const alias = new RegExp(String.raw`\bimport (?:.{0,200}, *)?${at.name} +as +(\w+)`).exec(module.text)?.[1];
  if (alias && (scope.bound.has(alias) || module.scope.bound.has(alias))) return `It is imported as ${quote(alias)}.`;
  if (standardModule(at.name, pythonVersion)) return `Add \`import ${at.name}\`.`;
  const similar = nearest(at.name, [...scope.bound, ...module.scope.bound]);
  // Short names are all near each other: `List` is no misspelling of `Dict`.
  const isClose = similar && distance(similar.toLowerCase(), at.name.toLowerCase()) <= at.name.length / 3;
  return isClose ? `Did you mean ${quote(similar)}?` : DEFINE_IT;
}

const DEFINE_IT = "Import it or define it.";
const MOST_RELATED = 10;

function explain(file: FileModel, [first, ...others]: UnboundName[], mayGuess: boolean): Finding {
  const { at } = first!;
  const advice = mayGuess ? adviceFor(file, first!) : DEFINE_IT;
  return {
    message: `${quote(textAt(at))} is not defined, so this raises NameError when it runs. ${advice}`,
    at,
    related: others.slice(0, MOST_RELATED).map((use) => ({ message: "It is also used here.", at: use.at })),
  };
}

export const undefinedName: Rule = {
  code: "undefined-name",
  severity: "warning",
  summary: "The code uses a name that nothing defines.",
  details: `The agent loads, but a call that reaches this code raises \`NameError\`. Usual causes are a missing import, a
misspelling, and a helper that was not copied along. Each name is reported once. Nothing is reported after
\`import *\`, in a file that writes to \`globals()\`, or inside a \`try\` that catches \`NameError\`.`,
  example: {
    source: agentWith({ perform: 'def perform(self, **kwargs):\n        return json.dumps({"high": "06:10"})' }),
  },
  needsValidSyntax: true,
  check({ file, report }) {
    const usesByName = new Map<string, UnboundName[]>();
    for (const use of harmfulUses(file)) {
      const { name } = use.at;
      if (PYTHON_SPELLINGS.has(textAt(use.at))) report(explainJsonLiteral(file.module, use.at));
      else if (usesByName.has(name)) usesByName.get(name)!.push(use);
      else usesByName.set(name, [use]);
    }
    for (const [index, uses] of [...usesByName.values()].entries()) report(explain(file, uses, index < MOST_GUESSES));
  },
};
