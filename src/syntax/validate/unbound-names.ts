// Finds the names that a file reads and that none of its scopes binds.
import { SpanSet } from "../../text/span-set.ts";
import { textAt } from "../../text/span.ts";
import type { Module } from "../lower/module.ts";
import type { Name } from "../tree/ast.ts";
import type { LexicalScope } from "../tree/lexical-scope.ts";
import { parseWholeFile, scopesOf } from "./whole-file.ts";

export interface UnboundName {
  at: Name;
  scope: LexicalScope;
}

/** What Python itself puts in a class body, and in the functions of a class. */
const IN_CLASS_BODY = new Set(["__module__", "__qualname__"]);
const IN_METHODS = "__class__";

/** In source order. Only the scopes that have one are lowered. After `import *`, any name may be bound. */
export function unboundNames(module: Module, isPredefined: (name: string) => boolean): UnboundName[] {
  parseWholeFile(module);
  if (module.hasStarImport) return [];
  const scopes = scopesOf(module);
  const assignedGlobals = new Set<string>();
  for (const { declared, bound } of scopes) {
    for (const [name, { keyword }] of declared ?? [])
      if (keyword === "global" && bound.has(name)) assignedGlobals.add(name);
  }
  const isGlobal = (name: string): boolean =>
    module.scope.bound.has(name) || isPredefined(name) || assignedGlobals.has(name);
  const generic = new Map([...(module.typeParameters ?? [])].map(([name, within]) => [name, new SpanSet(within)]));
  const isTypeParameter = (at: Name): boolean => generic.get(textAt(at))?.covers(at) ?? false;

  const found: UnboundName[] = [];
  for (const scope of scopes) {
    const isUnbound = (name: string): boolean => !isLocal(scope, name) && !isGlobal(name);
    if (scope.skimmedReads.some(isUnbound)) scope.complete();
    for (const at of scope.reads) if (isUnbound(at.name) && !isTypeParameter(at)) found.push({ at, scope });
  }
  return found.toSorted((a, b) => a.at.start - b.at.start);
}

/** Whether the scope has the name, or a function around it does. */
function isLocal(own: LexicalScope, name: string): boolean {
  for (let scope = own; scope.parent; scope = scope.parent) {
    if (scope !== own && scope.kind === "class") {
      if (name === IN_METHODS) return true;
    } else if (scope.declared?.get(name)?.keyword === "global") return false;
    else if (scope.bound.has(name) || (scope.kind === "class" && IN_CLASS_BODY.has(name))) return true;
  }
  return false;
}
