// Reading and assigning names.
import type { Name } from "../../syntax/tree/ast.ts";
import { contains, spanIn, type Span } from "../../text/span.ts";
import { escape } from "../effects/escape.ts";
import { BUILTIN_NAMES, EXCEPTION_BASES, OTHER_GLOBALS, PLAIN } from "../effects/outside.ts";
import type { Frame, Machine } from "../state/machine.ts";
import type { Namespace } from "../state/scope.ts";
import { becauseOf, isUnknown, unknown, type Slot, type Value } from "../state/values.ts";

export const FROM_OUTSIDE = "comes from outside this file";
export const NOT_DEFINED = "is not defined";

/** The variable that `from module import *` sets, to say that any name may now be defined. */
export const STAR_IMPORT = "*";

/** The slot as the file's own code may trust it. */
export function readSlot(namespace: Namespace, name: string, at: Span): Slot | undefined {
  const exposure = namespace.exposure.state;
  const found = namespace.get(name);
  if (!exposure) return found;
  return { value: becauseOf(exposure, found && [found.value]), at: found?.at ?? at, maybe: exposure };
}

/** Assigns `slot`, or deletes if there is none. */
export function writeSlot(machine: Machine, namespace: Namespace, name: string, slot: Slot | undefined): void {
  const exposure = namespace.exposure.state;
  if (exposure && slot) escape(machine, [slot.value], exposure);
  machine.heap.set(namespace.variable(name), slot);
}

export function writeName({ machine, scope }: Frame, name: string, slot: Slot | undefined): void {
  writeSlot(machine, scope.home(name).variables, name, slot);
}

export function readName({ machine, scope }: Frame, node: Name): Value {
  const { name } = node;
  const home = scope.home(name);
  const found = readSlot(home.variables, name, node);
  const generics = machine.module.typeParameters?.get(name);
  if (generics) machine.budget.spend(generics.length);
  if (generics?.some((within) => contains(spanIn(node.file, within), node)))
    return unknown("may be a type parameter", node, found && [found.value]);
  if (name === "__class__" && !found && scope.owner) return scope.owner;
  if (found && !found.maybe) return found.value;

  // A class body falls back on the module, and the module on the builtins. A function's locals do not.
  const isClass = home.lexical.kind === "class" && !home.loopNames;
  const global = isClass ? readSlot(machine.globals.variables, name, node) : undefined;
  const builtin = (isClass || !home.parent) && (!global || global.maybe) ? builtinNamed(machine, node) : undefined;
  const candidates = [found?.value, global?.value, builtin].filter((value) => value !== undefined);
  if (candidates.length === 0)
    return machine.fail(
      home.lexical.isFunction && home === scope ? "UnboundLocalError" : "NameError",
      NOT_DEFINED,
      node,
    );
  if (!builtin && (global ?? found)!.maybe) machine.mayRaise(node);
  if (candidates.length === 1) return candidates[0]!;
  return machine.paths.choose(
    (found?.maybe ?? global?.maybe)!,
    candidates.map((value) => () => value),
  );
}

function builtinNamed(machine: Machine, node: Name): Value | undefined {
  const { name } = node;
  if (name === machine.host.baseName) return machine.base;
  const star = machine.globals.variables.get(STAR_IMPORT)?.value;
  // No module exports a `super` of its own by accident.
  const isShadowed = isUnknown(star) && name !== "super";
  if (isShadowed || machine.patched.has(`builtins.${name}`) || OTHER_GLOBALS.has(name)) {
    if (name !== "__file__") machine.mayRaise(node);
    return isShadowed ? star : unknown(FROM_OUTSIDE, node, [], name === "__file__" ? PLAIN : undefined);
  }
  if (name === "__builtins__") return unknown(FROM_OUTSIDE, node, [], "builtins");
  if (BUILTIN_NAMES.has(name) || EXCEPTION_BASES.has(name)) {
    return unknown("is a built-in class or function, which JSON cannot hold", node, [], `builtins.${name}`);
  }
  return undefined;
}
