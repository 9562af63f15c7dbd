import type { Module } from "../../syntax/lower/module.ts";
import type { Expression } from "../../syntax/tree/ast.ts";
import type { Span } from "../../text/span.ts";
import { Budget } from "./budget.ts";
import { Heap, type Cell } from "./heap.ts";
import { Paths, type Junction } from "./paths.ts";
import { Scope } from "./scope.ts";
import { slot, unknown, type Class, type PyFunction, type Slot, type Unknown, type Value } from "./values.ts";

/** An exception that nothing catches. */
export interface Failure {
  /** Its class, if that is known. */
  type: string | undefined;
  /** Completes a sentence that starts with the code at `at`. */
  reason: string;
  at: Span;
}

/** A `try` that is waiting. `type` holds the name of the exception's class, if that is known. */
export interface Catcher {
  junction: Junction;
  type: Cell<Slot | undefined>;
}

/** What the evaluator's caller knows about the file's surroundings. */
export interface Host {
  /** A class that any module exports under its name, and that needs no import either. */
  readonly baseName: string;
  createBase(machine: Machine): Class;
  /** Whether this module is the base's own, so that importing it succeeds. */
  isBaseModule(path: string): boolean;
  /** Hears of each class statement that runs. */
  onClass(type: Class, isAtModuleLevel: boolean): void;
  /** Hears of each expression's value. */
  onValue?: ((node: Expression, value: Value, machine: Machine) => void) | undefined;
}

/** Where `return`, `break` and `continue` go. */
export type Exits = Partial<Record<"return" | "break" | "continue", Junction>>;

export interface Frame {
  readonly machine: Machine;
  readonly scope: Scope;
  readonly exits: Exits;
  readonly result?: Cell<Slot | undefined>;
}

/** The state of evaluating one file. */
export class Machine {
  readonly budget: Budget;
  readonly heap: Heap;
  readonly paths: Paths;
  readonly globals: Scope;
  readonly base: Class;
  catcher: Catcher | undefined;
  callDepth = 0;
  /** Exceptions that are certain to stop the file from loading. */
  readonly failures: Failure[] = [];
  /** The exception that ended a path most recently. */
  lastRaised: Failure | undefined;
  /** Functions that unknown code has on some path. It may call them whenever it runs. */
  readonly looseFunctions = new Set<PyFunction>();
  /** The heap's version when their effects were last applied. */
  looseVersion = -1;
  /** Members of other modules that the file has replaced, so that their models do not apply. */
  readonly patched = new Set<string>();
  /** For each f-string and comprehension that ran, whether its value was always known. */
  readonly computed = new Map<Expression, boolean>();

  constructor(
    readonly module: Module,
    readonly host: Host,
  ) {
    this.budget = new Budget(module.text.length);
    this.heap = new Heap(this.budget);
    this.paths = new Paths(this.heap, this.budget);
    this.globals = new Scope(this.heap, module.scope);
    this.base = host.createBase(this);
  }

  /** Runs a top-level statement or a constructor. False if it is certain to raise. */
  runTask(at: Span, task: () => void): boolean {
    this.budget.startTask(at);
    this.lastRaised = undefined;
    if (this.paths.survives(task)) return true;
    this.failures.push(this.lastRaised ?? { type: undefined, reason: "never finishes", at });
    return false;
  }

  /** Whether an object that is due now may be made later instead: there is one path, and no `try` waits. */
  get canDefer(): boolean {
    return !this.catcher && !this.heap.isRecording;
  }

  /** The code at `at` may raise. Outside a `try`, it is taken not to. */
  mayRaise(at: Span): void {
    if (this.catcher) this.paths.mayJump(this.catcher.junction, unknown("may raise an exception", at));
  }

  raise(failure: Failure): never {
    const { catcher, paths } = this;
    this.lastRaised = failure;
    if (!catcher) return paths.end();
    const { type, at } = failure;
    if (type) this.heap.set(catcher.type, slot({ kind: "str", at, value: type }));
    return paths.jump(catcher.junction);
  }

  /** An operation raises. Outside a `try` evaluation goes on, so that the values around it are still read. */
  fail(type: string, reason: string, at: Span): Unknown {
    if (this.catcher) this.raise({ type, reason, at });
    if (this.paths.isCertain) this.failures.push({ type, reason, at });
    return unknown(reason, at);
  }
}
