// The standard base class, which hosts supply to every agent file.
import { taking, type Model } from "../evaluate/builtins/model.ts";
import { shareNamespace } from "../evaluate/effects/shared-state.ts";
import { newDict, newList, putEntry } from "../evaluate/operations/containers.ts";
import type { Machine } from "../evaluate/state/machine.ts";
import { DATA } from "../evaluate/state/origin.ts";
import { Namespace } from "../evaluate/state/scope.ts";
import {
  isUnknown,
  native,
  none,
  slot,
  str,
  unknown,
  type Class,
  type Dict,
  type Invocation,
  type Slot,
  type Value,
} from "../evaluate/state/values.ts";
import { spanOf, type Span } from "../text/span.ts";
import { BASE_NAME, type Host } from "./hosts.ts";

/** What the base gives an agent that sets no description of its own. The name is then the base's too. */
export const PLACEHOLDER_DESCRIPTION = "Base agent -- override this.";

function dictOf(machine: Machine, members: Record<string, Value | Slot>, at: Span): Dict {
  const dict = newDict(machine, at);
  for (const [key, member] of Object.entries(members))
    putEntry(machine, dict, str(key, at), "kind" in member ? slot(member) : member);
  return dict;
}

const emptySchema = (machine: Machine, at: Span, more: Record<string, Value> = {}): Dict =>
  dictOf(machine, { type: str("object", at), properties: newDict(machine, at), ...more }, at);

function placeholderMetadata(machine: Machine, self: Value, at: Span): Value {
  const name = machine.interpreter.getAttribute(machine, self, "name", at);
  const parameters = emptySchema(machine, at, { required: newList(machine, [], at) });
  return dictOf(machine, { name, description: str(PLACEHOLDER_DESCRIPTION, at), parameters }, at);
}

/** Stores an argument. In place of `None` it keeps what the attribute has, or else sets the placeholder, if there is one. */
function initializeAttribute(
  { machine, at }: Invocation,
  self: Value,
  name: string,
  argument: Slot | undefined,
  placeholder?: () => Value,
): void {
  const { findAttribute, changeAttribute } = machine.interpreter;
  const setPlaceholder = (): void => changeAttribute(machine, self, name, slot(placeholder!()), at);
  const keep = (): void => {
    const present = findAttribute(machine, self, name, at);
    if (!present) setPlaceholder();
    else if (present.maybe) machine.paths.branch(present.maybe, [() => {}, setPlaceholder]);
  };
  if (!argument || (argument.value.kind === "none" && placeholder)) return keep();
  const { value } = argument;
  // Storing what is already there would only move its place from the assignment to this call.
  const present = self.kind === "instance" ? self.attributes.get(name) : undefined;
  if (present?.value === value && !present.maybe) return;
  const assign = (): void => changeAttribute(machine, self, name, value.kind === "dict" ? slot(value) : argument, at);
  const mayBeNone = isUnknown(value) && (value.options?.some(({ kind }) => kind === "none") ?? true);
  if (mayBeNone && placeholder) machine.paths.branch(value, [assign, keep]);
  else assign();
}

const PARAMETERS = ["name", "metadata"];

const initializer =
  (hasDefaults: boolean): Model =>
  (invocation) => {
    const { machine, at, positional, keywords } = invocation;
    const self = positional[0]?.value;
    const [name, metadata] = PARAMETERS.map((parameter, index) => positional[index + 1] ?? keywords.get(parameter));
    const given = Number(name !== undefined) + Number(metadata !== undefined);
    if (!self || positional.length - 1 + keywords.size !== given || (!hasDefaults && given < PARAMETERS.length)) {
      const demand = hasDefaults ? "takes only" : "needs exactly";
      return machine.fail(
        "TypeError",
        `does not fit \`BasicAgent.__init__\`, which ${demand} \`name\` and \`metadata\``,
        at,
      );
    }
    initializeAttribute(invocation, self, "name", name, hasDefaults ? () => str(BASE_NAME, at) : undefined);
    initializeAttribute(
      invocation,
      self,
      "metadata",
      metadata,
      hasDefaults ? () => placeholderMetadata(machine, self, at) : undefined,
    );
    return none(at);
  };

const toTool = taking(1, 1, ({ machine, at }, self) => {
  const { getAttribute, findAttribute } = machine.interpreter;
  const name = findAttribute(machine, self, "name", at);
  const get = getAttribute(machine, getAttribute(machine, self, "metadata", at), "get", at);
  const description = machine.callWith(get, [str("description", at), str("", at)], at);
  const parameters = machine.callWith(get, [str("parameters", at), emptySchema(machine, at)], at);
  const described = dictOf(
    machine,
    { name: name ?? getAttribute(machine, self, "name", at), description, parameters },
    at,
  );
  return dictOf(machine, { type: str("function", at), function: described }, at);
});

export function createBase(machine: Machine, { base, callsToTool }: Host): Class {
  const { heap, globals } = machine;
  const at = spanOf(globals.syntax.file, 0, 0);
  const attributes = new Namespace(heap);
  const set = (name: string, value: Value): void => heap.set(attributes.variable(name), slot(value));
  const define = (name: string, model: Model): void => set(name, { ...native(model, [], at), isMethod: true });
  define("__init__", initializer(base.hasDefaults));
  if (callsToTool) define("to_tool", toTool);
  for (const name of base.methods) define(name, () => undefined);
  for (const name of base.attributes) set(name, unknown("outside", at, [], DATA));
  set("__doc__", unknown("outside", at, [], DATA));
  shareNamespace(machine, BASE_NAME, attributes, at);
  const lineage: Class[] = [];
  lineage.push({ kind: "class", at, name: BASE_NAME, lineage, attributes, foreign: undefined, isSupplied: true });
  return lineage[0]!;
}
