import { evaluate } from "../evaluate/interpret/expressions.ts";
import { executeModule } from "../evaluate/interpret/statements.ts";
import { STAR_IMPORT } from "../evaluate/interpret/variables.ts";
import type { Environment } from "../evaluate/state/environment.ts";
import type { Machine } from "../evaluate/state/machine.ts";
import { ModuleScope } from "../evaluate/state/scope.ts";
import { argumentsOf, isUnknown, slot, unknown, type Value } from "../evaluate/state/values.ts";
import { LimitExceeded } from "../syntax/scan/errors.ts";
import type { Expression } from "../syntax/tree/ast.ts";
import type { SourceFile } from "../text/source-file.ts";
import type { Span } from "../text/span.ts";
import { unresolvedIn } from "../tool/reading.ts";
import { AnyTimeCaller } from "./any-time.ts";
import type { Site } from "./locate.ts";
import { joinParts, readParts, type Parts } from "./parts.ts";
import { mayBeTool } from "./recognize.ts";
// The value that each definition has whenever it is reached.

/** Gives a machine that imports the file in the usual way. */
export type MachineFactory = (listeners: Partial<Environment>) => Machine;

/** Methods with which a library makes a schema of a class. The result depends on the version that is installed. */
const SCHEMA_MAKERS = new Set(["model_json_schema", "json_schema", "schema"]);

/** Collects the parts of the definitions that an evaluation reaches. */
class Recorder {
  readonly parts = new Map<Expression, Parts>();
  private readonly nodes: ReadonlySet<Expression>;

  constructor(
    sites: readonly Site[],
    private readonly madeAtRunTime: Set<Value>,
  ) {
    this.nodes = new Set(sites.map(({ node }) => node));
  }

  readonly listeners: Pick<Environment, "onValue" | "onCall"> = {
    onValue: (node, value, machine) => {
      if (node.kind === "call" && node.callee.kind === "attribute" && SCHEMA_MAKERS.has(node.callee.name))
        this.madeAtRunTime.add(value);
      if (node.kind !== "dict" || value.kind !== "dict" || !this.nodes.has(node)) return;
      const { state } = value.contents;
      this.record(
        node,
        readParts(machine, node, (key) => (isUnknown(state) ? state : state.get(key))),
      );
    },
    onCall: (node, invocation, spread) => {
      const { machine, keywords } = invocation;
      // Whoever takes a list of tools only sends it on.
      if (!this.nodes.has(node)) return keywords.has("tools") ? [keywords.get("tools")!.value] : [];
      this.record(
        node,
        readParts(machine, node, (key) => keywords.get(key) ?? spread),
      );
      return argumentsOf(invocation);
    },
  };

  private record(node: Expression, parts: Parts): void {
    const earlier = this.parts.get(node);
    this.parts.set(node, earlier ? joinParts(earlier, parts) : parts);
  }
}

/** Evaluates each by itself, with every name unknown. Nearly all are literals, and need no more. */
function evaluateAlone(
  sites: readonly Site[],
  createMachine: MachineFactory,
  madeAtRunTime: Set<Value>,
): Map<Expression, Parts> {
  const recorder = new Recorder(sites, madeAtRunTime);
  const machine = createMachine(recorder.listeners);
  for (const { node } of sites) {
    const scope = new ModuleScope(machine.heap, machine.globals.syntax);
    machine.heap.set(scope.variables.variable(STAR_IMPORT), slot(unknown("not-modelled", node)));
    machine.runTask(node, () => void evaluate({ machine, scope, exits: {} }, node));
  }
  return recorder.parts;
}

export interface Evaluation {
  parts: ReadonlyMap<Expression, Parts>;
  /** The unknowns that stand for a schema which a library makes. */
  madeAtRunTime: ReadonlySet<Value>;
  importSites: ReadonlyMap<SourceFile, Span>;
}

export function evaluateSites(sites: readonly Site[], createMachine: MachineFactory): Evaluation {
  const madeAtRunTime = new Set<Value>();
  const alone = evaluateAlone(sites, createMachine, madeAtRunTime);
  const needsFile = (site: Site): boolean => {
    const parts = alone.get(site.node);
    if (parts && !mayBeTool(site, parts)) return false;
    return (
      !parts ||
      Object.values(parts)
        .flatMap(unresolvedIn)
        .some((each) => !madeAtRunTime.has(each.node.cause))
    );
  };
  const open = sites.filter(needsFile);
  if (open.length === 0) return { parts: alone, madeAtRunTime, importSites: new Map() };

  // The others are listened for too, since a call that defines a tool leaves its arguments alone.
  const recorder = new Recorder(sites, madeAtRunTime);
  const defining = new Set(sites.flatMap(({ ancestors }) => ancestors));
  const caller = new AnyTimeCaller(() => machine, sites[0]!.node.file, defining);
  const machine = createMachine({ ...recorder.listeners, ...caller.listeners, mayBeMain: true });
  try {
    executeModule(machine, machine.globals);
    caller.callEverything();
    for (const { node } of open) if (recorder.parts.has(node)) alone.set(node, recorder.parts.get(node)!);
  } catch (error) {
    // What was seen so far need not hold at every moment, so the definitions stay unknown.
    if (!(error instanceof LimitExceeded)) throw error;
  }
  return { parts: alone, madeAtRunTime, importSites: machine.importSites };
}
