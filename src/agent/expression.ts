// Evaluates one expression that stands outside any file.
import { evaluateSlot } from "../evaluate/interpret/expressions.ts";
import { Namespace } from "../evaluate/state/scope.ts";
import { slot, str, unknown } from "../evaluate/state/values.ts";
import { expressionAt } from "../syntax/declarations.ts";
import type { Module } from "../syntax/lower/module.ts";
import { PythonSyntaxError } from "../syntax/scan/errors.ts";
import type { Line } from "../syntax/scan/line.ts";
import { spanOf } from "../text/span.ts";
import { unknownNode, type JsonNode } from "../tool/json-node.ts";
import { unresolvedIn } from "../tool/reading.ts";
import { snapshot } from "../tool/snapshot.ts";
import { machineFor, type Surroundings } from "./environment.ts";

const flatten = (lines: readonly Line[]): Line[] => lines.flatMap((line) => [line, ...flatten(line.block)]);

/** Throws a `PythonSyntaxError` if the module's text is not one expression. */
export function readExpression(module: Module, surroundings: Surroundings, selfName: string | undefined): JsonNode {
  const lines = flatten(module.lines);
  const at = spanOf(module.file, lines[0]?.start ?? 0, lines.at(-1)?.end ?? 0);
  if (lines.length === 0) throw new PythonSyntaxError("There is no expression here.", at);
  // The text was cut out of a file, so its indentation means nothing.
  module.syntaxError = lines.find(({ error }) => error)?.error;
  const node = module.syntaxError ? undefined : expressionAt(module, at);
  if (module.syntaxError) throw module.syntaxError;

  const { machine, base } = machineFor(module, surroundings, false);
  const { heap, globals } = machine;
  const attributes = new Namespace(heap);
  if (selfName !== undefined) heap.set(attributes.variable("name"), slot(str(selfName, at)));
  heap.set(globals.variables.variable("self"), slot({ kind: "instance", at, type: base, attributes }));

  let json: JsonNode | undefined;
  machine.runTask(at, () => (json = snapshot(machine, evaluateSlot({ machine, scope: globals, exits: {} }, node!))));
  const [failure] = machine.failures;
  return !json || (failure && unresolvedIn(json).length === 0) ? unknownNode(unknown("raises", failure!.at), at) : json;
}
