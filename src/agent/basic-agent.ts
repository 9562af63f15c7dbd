// The standard base class, which hosts supply to every agent file.
import { changeAttribute } from "../evaluate/interpret/attributes.ts";
import { giveUp } from "../evaluate/interpret/calls.ts";
import { FROM_OUTSIDE } from "../evaluate/interpret/variables.ts";
import type { Host, Machine } from "../evaluate/state/machine.ts";
import { Namespace } from "../evaluate/state/scope.ts";
import {
  isUnknown,
  native,
  none,
  slot,
  type Class,
  type Invocation,
  type Native,
  type Slot,
  type Value,
} from "../evaluate/state/values.ts";
import { spanOf } from "../text/span.ts";

export const BASE_NAME = "BasicAgent";

function store({ machine, at }: Invocation, self: Value, name: string, argument: Slot | undefined): void {
  if (!argument || argument.value.kind === "none") return;
  const { value } = argument;
  // Storing what is already there would only move its place from the assignment to this call.
  const present = self.kind === "instance" ? self.attributes.get(name) : undefined;
  if (present?.value === value && !present.maybe) return;
  const assign = (): void => changeAttribute(machine, self, name, value.kind === "dict" ? slot(value) : argument, at);
  if (isUnknown(value)) machine.paths.branch(value, [assign, () => {}]);
  else assign();
}

function initialize(invocation: Invocation): Value {
  const { at, positional, keywords } = invocation;
  const self = positional[0]?.value;
  if (!self || (positional[1] && keywords.has("name")) || (positional[2] && keywords.has("metadata"))) {
    return invocation.machine.fail("TypeError", "does not fit `BasicAgent.__init__(self, name, metadata)`", at);
  }
  store(invocation, self, "name", positional[1] ?? keywords.get("name"));
  store(invocation, self, "metadata", positional[2] ?? keywords.get("metadata"));
  return none(at);
}

const runUnknownMethod = (invocation: Invocation): Value => giveUp(none(invocation.at), invocation, FROM_OUTSIDE);

const METHODS: Record<string, Native["call"]> = {
  __init__: initialize,
  perform: runUnknownMethod,
  system_context: runUnknownMethod,
  to_tool: runUnknownMethod,
};

function createBase({ heap, module }: Machine): Class {
  const at = spanOf(module.file, 0, 0);
  const attributes = new Namespace(heap);
  for (const [name, call] of Object.entries(METHODS)) heap.set(attributes.variable(name), slot(native(call, [], at)));
  const lineage: Class[] = [];
  lineage.push({ kind: "class", at, name: BASE_NAME, lineage, attributes, foreign: undefined, isStandard: true });
  return lineage[0]!;
}

export const AGENT_HOST: Omit<Host, "onClass"> = {
  baseName: BASE_NAME,
  createBase,
  isBaseModule: (path) => path === "basic_agent" || path.endsWith(".basic_agent"),
};
