import type { Import, ImportedName } from "../../syntax/tree/ast.ts";
import { runUnknownCode } from "../effects/escape.ts";
import { isStandardModule } from "../effects/outside.ts";
import type { Frame } from "../state/machine.ts";
import { becauseOf, slot, unknown, type Value } from "../state/values.ts";
import { FROM_OUTSIDE, STAR_IMPORT, writeName } from "./variables.ts";

/** The members of standard modules that files import most, and that every version has. */
const LASTING_MEMBER =
  /^(?:__future__|typing|pathlib|datetime|abc|dataclasses)\.(?:annotations|Any|Dict|List|Optional|Path|datetime|timedelta|timezone|ABC|abstractmethod|dataclass|field)$/;

export function executeImport(frame: Frame, node: Import): void {
  const { machine } = frame;
  const { host } = machine;
  const { from, names } = node;
  const bringsBase =
    from !== undefined && (host.isBaseModule(from) || names.some(({ name }) => name === host.baseName));
  for (const imported of names) {
    const { name, target } = imported;
    const isSure =
      from === undefined
        ? isStandardModule(name) || host.isBaseModule(name)
        : bringsBase || LASTING_MEMBER.test(`${from}.${name}`);
    if (!isSure) runUnknownCode(machine, node);
    if (name === "*") importEverything(frame, node);
    else writeName(frame, target.name, slot(importedValue(frame, from, imported), target));
  }
}

function importedValue({ machine }: Frame, from: string | undefined, { name, target, isAliased }: ImportedName): Value {
  if (from !== undefined && name === machine.host.baseName) return machine.base;
  const path = from !== undefined ? `${from}.${name}` : isAliased ? name : name.split(".", 1)[0]!;
  return unknown(FROM_OUTSIDE, target, [], machine.patched.has(path) ? undefined : path);
}

/** `from module import *` may replace any public name. */
function importEverything(frame: Frame, node: Import): void {
  const { machine, scope } = frame;
  const cause = unknown("may define any name", node);
  if (machine.host.isBaseModule(node.from!)) {
    writeName(frame, machine.host.baseName, slot(machine.base, node));
    return;
  }
  for (const [name, { value, at }] of scope.variables.bindings()) {
    machine.budget.spend(1);
    if (!name.startsWith("_") && value !== machine.base) writeName(frame, name, slot(becauseOf(cause, [value]), at));
  }
  writeName(frame, STAR_IMPORT, slot(cause));
}
