// The value that each definition has whenever it is reached.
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
import { unresolvedIn, type Unresolved } from "../tool/reading.ts";
import { AnyTimeCaller } from "./any-time.ts";
import type { Site } from "./locate.ts";
import { joinParts, readParts, type Parts } from "./parts.ts";
import { isTool, mayBeTool } from "./recognize.ts";

/** Gives a machine that imports the file in the usual way. Unless it `readsOthers`, the project's other files are outside code. */
export type MachineFactory = (listeners: Partial<Environment>, readsOthers: boolean) => Machine;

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
  const machine = createMachine(recorder.listeners, false);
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

/** How much of the program an evaluation runs. */
interface Extent {
  /** The project's other files. */
  readsOthers: boolean;
  /** The functions that hold no definition. Without them, the values are only a guess. */
  callsOthers: boolean;
}

/**
 * Imports the file and calls its functions. `sites` are all heard, since a defining call leaves its arguments alone.
 * Undefined if that passes a limit, since what was seen until then need not hold at every moment.
 */
function evaluateInFile(
  sites: readonly Site[],
  createMachine: MachineFactory,
  madeAtRunTime: Set<Value>,
  { readsOthers, callsOthers }: Extent,
): Evaluation | undefined {
  const recorder = new Recorder(sites, madeAtRunTime);
  const defining = new Set(sites.flatMap(({ ancestors }) => ancestors));
  const caller = new AnyTimeCaller(() => machine, sites[0]!.node.file, defining, callsOthers);
  const listeners = { ...recorder.listeners, ...caller.listeners, mayBeMain: true, allowsUndefinedNames: true };
  const machine = createMachine(listeners, readsOthers);
  try {
    executeModule(machine, machine.globals);
    caller.callEverything();
  } catch (error) {
    if (error instanceof LimitExceeded) return undefined;
    throw error;
  }
  return { parts: recorder.parts, madeAtRunTime, importSites: machine.importSites };
}

/** Goes from cheap to thorough, and stops as soon as no definition could gain from more. */
export function evaluateSites(sites: readonly Site[], createMachine: MachineFactory): Evaluation {
  const madeAtRunTime = new Set<Value>();
  const parts = evaluateAlone(sites, createMachine, madeAtRunTime);
  const alone: Evaluation = { parts, madeAtRunTime, importSites: new Map() };
  const isOpen = (site: Site): boolean => {
    const known = parts.get(site.node);
    const isUnread = ({ node }: Unresolved): boolean => !madeAtRunTime.has(node.cause);
    return !known || (mayBeTool(site, known) && Object.values(known).flatMap(unresolvedIn).some(isUnread));
  };
  const open = sites.filter(isOpen);
  if (open.length === 0) return alone;

  // A large project may be too much to follow, and that must not cost the file its own constants.
  for (const readsOthers of [true, false]) {
    const run = (callsOthers: boolean): Evaluation | undefined =>
      evaluateInFile(sites, createMachine, madeAtRunTime, { readsOthers, callsOthers });
    const guess = run(false);
    // What is no tool even if no other function changes anything, such as a converter, is none at all.
    const likely = open.filter((site) => {
      const guessed = guess?.parts.get(site.node);
      return guessed && isTool(site, guessed, madeAtRunTime);
    });
    const thorough = likely.length > 0 ? run(true) : guess;
    if (!thorough) continue;
    for (const { node } of likely) if (thorough.parts.has(node)) parts.set(node, thorough.parts.get(node)!);
    return { ...thorough, parts };
  }
  return alone;
}
