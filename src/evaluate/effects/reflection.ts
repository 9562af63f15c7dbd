// The ways in which code can get at the file's variables without naming them.
import type { Span } from "../../text/span.ts";
import type { Machine } from "../state/machine.ts";
import type { Scope } from "../state/scope.ts";
import { unknown, type Unknown, type Value } from "../state/values.ts";
import { runUnknownCode } from "./escape.ts";
import { FINDS_MODULE } from "./outside.ts";

/** An unknown through which the variables of `scope`, and of the scopes around it, can be changed. */
export function variablesOf(scope: Scope, at: Span): Unknown {
  const scopes: Value[] = [];
  for (let each: Scope | undefined = scope; each; each = each.parent) {
    scopes.push({ kind: "variables", at, attributes: each.variables });
  }
  return unknown("reaches the file's variables by name", at, scopes);
}

/** For `sys.modules[name]` and the like: this module, unless the name is certain to be another's. */
export function findModule(machine: Machine, finder: Unknown, name: Value | undefined, at: Span): Unknown | undefined {
  if (!name || name.kind === "str" || !FINDS_MODULE.test(finder.path ?? "")) return undefined;
  runUnknownCode(machine, at);
  return variablesOf(machine.globals, at);
}
