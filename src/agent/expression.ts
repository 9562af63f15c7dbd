// Evaluates one expression that stands outside any file.
import { evaluateSlot } from "../evaluate/expressions.ts";
import { Machine } from "../evaluate/machine.ts";
import { Namespace } from "../evaluate/scope.ts";
import { slot, str, unknown } from "../evaluate/values.ts";
import { expressionAt } from "../syntax/declarations.ts";
import { SyntaxFault } from "../syntax/fault.ts";
import type { Line } from "../syntax/line.ts";
import type { Module } from "../syntax/module.ts";
import { spanOf } from "../text/span.ts";
import { AGENT_HOST } from "./basic-agent.ts";
import { hole, snapshot, type Datum } from "./datum.ts";
import { toBlock, type Block } from "./reading.ts";

const flatten = (lines: readonly Line[]): Line[] => lines.flatMap((line) => [line, ...flatten(line.block)]);

/** Throws a `SyntaxFault` if the module's text is not one expression. */
export function readExpression(module: Module, selfName: string | undefined): Block {
  const lines = flatten(module.lines);
  const at = spanOf(lines[0]?.start ?? 0, lines.at(-1)?.end ?? 0);
  if (lines.length === 0) throw new SyntaxFault("There is no expression here.", at);
  // The text was cut out of a file, so its indentation means nothing.
  module.fault = lines.find(({ fault }) => fault)?.fault;
  const node = module.fault ? undefined : expressionAt(module, at);
  if (module.fault) throw module.fault;

  const machine = new Machine(module, { ...AGENT_HOST, onClass: () => {} });
  const { heap, globals, base } = machine;
  const attributes = new Namespace(heap);
  if (selfName !== undefined) heap.set(attributes.variable("name"), slot(str(selfName, at)));
  heap.set(globals.variables.variable("self"), slot({ kind: "instance", at, type: base, attributes }));

  let datum: Datum | undefined;
  machine.runTask(at, () => (datum = snapshot(machine, evaluateSlot({ machine, scope: globals, exits: {} }, node!))));
  const [failure] = machine.failures;
  const block = datum && toBlock(datum);
  return !block || (failure && block.gaps.length === 0)
    ? toBlock(hole(unknown(failure!.reason, failure!.at), at))
    : block;
}
