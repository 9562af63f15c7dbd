// The invariant: whatever code that is not followed can reach is unknown, and stays so. A container that it has is
// marked `isShared`, a namespace has an `exposure`, and a function is a callback that runs whenever such code does.
//
// So an operation that is not understood in full ends in one of three calls:
//
// - `handOver`, if code that could do anything gets the values. When in doubt, use this one.
// - `readOnly`, if built-in code only looks at them.
// - `forget`, if built-in code changes one container in a way that is not modelled, and keeps no hold of it.
import type { Span } from "../../text/span.ts";
import type { Machine } from "../state/machine.ts";
import { DATA } from "../state/origin.ts";
import { isEcho, type Reason } from "../state/reasons.ts";
import {
  becauseOf,
  importedName,
  isContainer,
  isFlat,
  isUnknown,
  membersOf,
  unknown,
  type Container,
  type Unknown,
  type Value,
} from "../state/values.ts";
import { runCallbacks } from "./callbacks.ts";
import { escape } from "./escape.ts";
import { isForeign } from "./hooks.ts";
import { partsOf, traverse } from "./reachable.ts";

/** Unknown code is handed `values`, runs, and may raise. Its result may be any of them, but they are unknown by then. */
export function handOver(
  machine: Machine,
  values: readonly Value[],
  at: Span,
  reason: Reason = "handed-over",
): Unknown {
  // An error in the code is the root of whatever it leaves unknown.
  const echo = values.find((value): value is Unknown => isUnknown(value) && isEcho(value.reason));
  const cause = echo ? becauseOf(echo) : unknown(reason, at);
  escape(machine, values, cause);
  runCallbacks(machine);
  machine.mayRaise(at);
  return cause;
}

const LOOKED_INTO = new Set<Value["kind"]>(["unknown", "stream", "list", "dict", "set", "tuple"]);

/**
 * Built-in code reads `operands`, and may raise. Only what has hooks or is a generator is handed over.
 * The result is fresh `data`, is made of the operands' `items`, or `keeps` the operands themselves.
 */
export function readOnly(
  machine: Machine,
  operands: readonly Value[],
  at: Span,
  gives: "data" | "items" | "keeps" = "data",
): Unknown {
  const active: Value[] = [];
  traverse(machine, operands, (value) => {
    if (value.kind === "stream" ? value.isLazy : !isUnknown(value) && isForeign(value)) active.push(value);
    return LOOKED_INTO.has(value.kind) ? partsOf(value) : [];
  });
  handOver(machine, active, at);
  const cause = causeAmong(operands, at);
  if (gives === "data") return becauseOf(cause, [], DATA);
  const kept = gives === "items" ? operands.flatMap(itemsIn) : operands;
  return becauseOf(cause, kept, kept.every((value) => isFlat(value) && !isForeign(value)) ? DATA : undefined);
}

/** What iterating over the value may give. Unknown code may yet put anything in a container that it shares. */
export function itemsIn(value: Value): readonly Value[] {
  const isKnown = value.kind === "tuple" || (isContainer(value) && !isUnknown(value.contents.state));
  return isKnown ? partsOf(value) : [value];
}

/** The container changes in a way that is not followed. It may now hold `added` too. */
export function forget(machine: Machine, container: Container, added: readonly Value[], cause: Unknown): Unknown {
  const { state } = container.contents;
  if (isUnknown(state) && state.isShared) escape(machine, added, state);
  else {
    const members = membersOf(state);
    machine.budget.spend(members.length);
    machine.heap.set<unknown>(container.contents, becauseOf(isUnknown(state) ? state : cause, [...members, ...added]));
  }
  return becauseOf(container.contents.state as Unknown, [container]);
}

/** Why an operation on `operands` has no known result: an unknown among them, or else the operation itself. */
export function causeAmong(operands: readonly Value[], at: Span): Unknown {
  for (const operand of operands) {
    const state = isContainer(operand) ? operand.contents.state : operand;
    if (isUnknown(state) && !importedName(state)?.startsWith("builtins.")) return state;
  }
  return unknown("not-modelled", at);
}
