// Whether Python would run code of an object's own where the source shows only an operator or an attribute.
import { definesAny, doubtAbout } from "../state/lineage.ts";
import { DeferredSlot } from "../state/scope.ts";
import { importedName, isContainer, isScalar, isUnknown, type Class, type Slot, type Value } from "../state/values.ts";
import { isOpaque } from "./outside.ts";

export const isDunder = (name: string): boolean => name.length > 4 && name.startsWith("__") && name.endsWith("__");

/** These run when a class or an instance is made, and never for an operator. */
const CONSTRUCTION = new Set(["__init__", "__post_init__", "__init_subclass__", "__doc__"]);

function isHook(name: string, found: Slot): boolean {
  if (isDunder(name)) return !CONSTRUCTION.has(name) && !isContainer(found.value);
  return !(found instanceof DeferredSlot) && found.value.kind === "property";
}

/** Whether the class has code that operators, `str()` and the like would run on its instances. */
export const hasHooks = (type: Class): boolean =>
  doubtAbout(type) !== undefined ||
  type.lineage.some(({ attributes }) => attributes.bindings().some(([name, found]) => isHook(name, found)));

/** Whether the value's own code could do anything with an operand or an owner. */
export function isForeign(value: Value): boolean {
  if (value.kind === "instance" || value.kind === "member") return hasHooks(value.type);
  return value.kind === "class" ? value.foreign !== undefined : isOpaque(value);
}

const DESCRIPTOR_HOOKS = ["__get__", "__set__", "__delete__"];

/** Whether reading or assigning this class attribute may run code that is not followed, and hand it the instance. */
export function mayBeDescriptor(value: Value): boolean {
  if (value.kind === "instance")
    return doubtAbout(value.type) !== undefined || definesAny(value.type, DESCRIPTOR_HOOKS);
  if (!isUnknown(value) || importedName(value)?.startsWith("builtins.")) return false;
  if (value.options) return !value.options.every((option) => isScalar(option) || isContainer(option));
  return isOpaque(value);
}
