// Reading and assigning names.
import type { Name } from "../../syntax/tree/ast.ts";
import { contains, spanIn } from "../../text/span.ts";
import { BUILTIN_NAMES, EXCEPTION_BASES, OTHER_GLOBALS } from "../effects/builtin-names.ts";
import { store } from "../effects/escape.ts";
import { windowOn } from "../effects/reflection.ts";
import type { Frame, Machine } from "../state/machine.ts";
import { DATA, standard } from "../state/origin.ts";
import type { ModuleScope } from "../state/scope.ts";
import { isUnknown, unknown, type Slot, type Value } from "../state/values.ts";

/** The variable that `from module import *` sets, to say that any name may now be defined. */
export const STAR_IMPORT = "*";

export function writeName({ machine, scope }: Frame, name: string, slot: Slot | undefined): void {
  store(machine, scope.home(name).variables, name, slot);
}

export function readName({ machine, scope }: Frame, node: Name): Value {
  const { name } = node;
  const home = scope.home(name);
  const found = home.variables.read(name, node);
  const generics = scope.module.syntax.typeParameters?.get(name);
  if (generics) machine.budget.spend(generics.length);
  if (generics?.some((within) => contains(spanIn(node.file, within), node)))
    return unknown("not-modelled", node, found && [found.value]);
  if (name === "__class__" && !found && scope.owner) return scope.owner;
  if (found && !found.maybe) return found.value;

  // A class body falls back on the module, and the module on the builtins. A function's locals do not.
  const isClass = home.lexical.kind === "class" && !home.loopNames;
  const global = isClass ? scope.module.variables.read(name, node) : undefined;
  const builtin =
    (isClass || !home.parent) && (!global || global.maybe) ? builtinNamed(machine, scope.module, node) : undefined;
  const candidates = [found?.value, global?.value, builtin].filter((value) => value !== undefined);
  if (candidates.length === 0)
    return machine.fail(
      home.lexical.isFunction && home === scope ? "UnboundLocalError" : "NameError",
      "is not defined",
      node,
      "undefined-name",
    );
  if (!builtin && (global ?? found)!.maybe) machine.mayRaise(node);
  if (candidates.length === 1) return candidates[0]!;
  return machine.paths.choose(
    (found?.maybe ?? global?.maybe)!,
    candidates.map((value) => () => value),
  );
}

function builtinNamed(machine: Machine, module: ModuleScope, node: Name): Value | undefined {
  const { name } = node;
  const supplied = module === machine.globals ? machine.environment.suppliedValue(name) : undefined;
  if (supplied) return supplied;
  const star = module.variables.get(STAR_IMPORT)?.value;
  // No module exports a `super` of its own by accident.
  const isShadowed = isUnknown(star) && name !== "super";
  if (isShadowed || machine.patched.has(`builtins.${name}`) || OTHER_GLOBALS.has(name)) {
    if (name !== "__file__") machine.mayRaise(node);
    return isShadowed ? star : unknown("outside", node, [], name === "__file__" ? DATA : undefined);
  }
  if (name === "__builtins__") return windowOn(machine, "everything", module, node);
  const isBuiltin = BUILTIN_NAMES.has(name) || EXCEPTION_BASES.has(name);
  if (isBuiltin) return unknown("builtin", node, [], standard(`builtins.${name}`));
  return machine.environment.allowsUndefinedNames ? unknown("undefined-name", node) : undefined;
}
