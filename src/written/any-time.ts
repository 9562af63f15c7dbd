// Runs a file's functions as anyone might call them: in any order, any number of times, and with any arguments.
import { handOver } from "../evaluate/effects/give-up.ts";
import { mentionsIn } from "../evaluate/effects/mentions.ts";
import { runBody } from "../evaluate/interpret/calls.ts";
import { runForEffects } from "../evaluate/operations/catching.ts";
import { repeatUnknown } from "../evaluate/operations/iteration.ts";
import type { Environment } from "../evaluate/state/environment.ts";
import { UNBORN } from "../evaluate/state/heap.ts";
import type { Machine } from "../evaluate/state/machine.ts";
import { DeferredSlot, Scope } from "../evaluate/state/scope.ts";
import { isFlat, slot, unknown, type Class, type PyFunction, type Unknown } from "../evaluate/state/values.ts";
import type { SyntaxNode } from "../syntax/tree/walk.ts";
import type { SourceFile } from "../text/source-file.ts";
import { spanOf } from "../text/span.ts";

/** After this many runs as a callback, a function is judged by its text instead. */
const MOST_RUNS = 8;
/** That costs a function with definitions every constant that they use, so it gets more runs while steps last. */
const MOST_RUNS_IF_DEFINING = 64;

export class AnyTimeCaller {
  /** Those made since the innermost run began. */
  private made: PyFunction[] = [];
  private readonly running = new Set<PyFunction["node"]>();
  private readonly runs = new Map<PyFunction, number>();
  private readonly classes: Class[] = [];

  constructor(
    private readonly machine: () => Machine,
    private readonly file: SourceFile,
    /** The functions that a definition lies in. */
    private readonly defining: ReadonlySet<SyntaxNode>,
    /** False to leave the other functions out. The values are then only a guess. */
    private readonly callsOthers: boolean,
  ) {}

  readonly listeners: Pick<Environment, "onClass" | "onFunction" | "followCallback"> = {
    onClass: (type) => void this.classes.push(type),
    onFunction: (made) => {
      if (this.isOwn(made)) this.made.push(made);
    },
    followCallback: (callback) => {
      const runs = (this.runs.get(callback) ?? 0) + 1;
      if (!this.isOwn(callback) || runs > this.mostRunsOf(callback)) return false;
      if (this.running.has(callback.node)) return true;
      this.runs.set(callback, runs);
      this.callAll([callback]);
      return true;
    },
  };

  /** Call once the module has been imported. */
  callEverything(): void {
    const machine = this.machine();
    // A `def` is put off until its name is read.
    for (const namespace of [machine.globals.variables, ...this.classes.map(({ attributes }) => attributes)])
      for (const [, found] of namespace.bindings()) if (found instanceof DeferredSlot) found.resolve();
    machine.runTask(spanOf(this.file, 0, 0), () => this.callAll(this.made.splice(0)));
  }

  /** A generator expression has a function too, which only stands for what unknown code could do with it. */
  private isOwn({ node }: PyFunction): boolean {
    return node.file === this.file && !(node.kind === "lambda" && node.start === node.body.start);
  }

  /** The second half of the file's steps is kept for the functions with definitions. */
  private mostRunsOf({ node }: PyFunction): number {
    const { isHalfSpent } = this.machine().budget;
    if (this.defining.has(node)) return isHalfSpent ? MOST_RUNS : MOST_RUNS_IF_DEFINING;
    return isHalfSpent ? 0 : MOST_RUNS;
  }

  private callAll(functions: PyFunction[]): void {
    const machine = this.machine();
    const causeOf = ({ node }: PyFunction): Unknown =>
      unknown("changed-elsewhere", node.kind === "lambda" ? node : node.target);
    const callEach = (): void => {
      for (const callee of functions)
        if (this.matters(callee)) machine.paths.branch(causeOf(callee), [() => {}, () => this.call(callee)]);
    };
    if (functions.length > 0) repeatUnknown(machine, causeOf(functions[0]!), callEach);
  }

  /** Whether it holds a definition, or could change anything that one may read. */
  private matters(callee: PyFunction, seen = new Set<PyFunction>()): boolean {
    const { node, closure, defaults } = callee;
    if (seen.has(callee) || !this.callsOthers) return this.defining.has(node);
    seen.add(callee);
    const { outer, ofSelf, rebinds, reaches } = mentionsIn(node);
    if (this.defining.has(node) || rebinds.length > 0 || reaches.size > 0 || (closure.made && ofSelf.length > 0))
      return true;
    const values = [...outer.map(({ name }) => closure.home(name, true).variables.get(name)), ...defaults];
    return values.some((found) => {
      const value = found?.value;
      return value?.kind === "function" ? this.matters(value, seen) : value !== undefined && !isFlat(value);
    });
  }

  private call(callee: PyFunction): void {
    const machine = this.machine();
    const { node, closure, defaults } = callee;
    if (this.running.has(node)) return;
    if (this.mostRunsOf(callee) === 0)
      return void handOver(machine, closure.made ? [callee, closure.made] : [callee], node, "too-long");
    const scope = new Scope(machine.heap, node.scope.complete(), closure);
    for (const [index, parameter] of node.parameters.entries()) {
      // Through `self`, a method reaches its class.
      const held = [defaults[index]?.value, index === 0 ? closure.made : undefined].filter(
        (value) => value !== undefined,
      );
      machine.heap.set(scope.variables.variable(parameter.name), slot(unknown("argument", parameter, held)));
    }
    const outer = this.made;
    this.made = [];
    this.running.add(node);
    machine.budget.startTask(node);
    try {
      const run = (): void => {
        const result = runBody(machine, scope, node, node);
        // Who holds a callback may pass its result back to the file. A list of tools goes to the model instead.
        if (callee.attributes.exposure.state && !this.defining.has(node)) handOver(machine, [result], node);
      };
      runForEffects(machine, run);
      this.callAll(this.made.filter(({ attributes }) => (attributes.exposure.state as unknown) !== UNBORN));
    } finally {
      this.running.delete(node);
      this.made = outer;
    }
  }
}
