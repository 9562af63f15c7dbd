import type { Module } from "../../syntax/lower/module.ts";
import type { Expression } from "../../syntax/tree/ast.ts";
import type { SourceFile } from "../../text/source-file.ts";
import type { Span } from "../../text/span.ts";
import { Budget } from "./budget.ts";
import type { Environment } from "./environment.ts";
import { Heap, type Cell } from "./heap.ts";
import { Paths, type Junction } from "./paths.ts";
import type { Reason } from "./reasons.ts";
import { ModuleScope, Namespace, Scope } from "./scope.ts";
import {
  NO_KEYWORDS,
  slot,
  unknown,
  type Class,
  type Instance,
  type Invocation,
  type PyFunction,
  type Slot,
  type Unknown,
  type Value,
} from "./values.ts";

/** An exception that nothing catches. */
export interface Failure {
  /** Its class, if that is known. */
  type: string | undefined;
  /** Completes a sentence that starts with the code at `at`. For an import, it is whole sentences. */
  message: string;
  at: Span;
  /** Set if it is due to the host's ways: an import, the module's absence from `sys.modules`, its call of `to_tool`, or a module that its files share. */
  cause?: "import" | "unregistered" | "sending" | "sharing";
  /** The place in another file that causes it. */
  source?: Span | undefined;
}

/** A `try` that is waiting. `type` holds the name of the exception's class, if that is known. */
export interface Catcher {
  junction: Junction;
  type: Cell<Slot | undefined>;
  /** Set if only changes behind the heap's fence matter to it: to their count when a path last came to it. */
  versionBehindFence?: number;
}

/** How builtins run Python code without importing the interpreter. */
export interface Interpreter {
  call: (callee: Value, invocation: Invocation) => Value;
  /** The attribute, or undefined if the object is certain to lack it. */
  findAttribute: (machine: Machine, object: Value, name: string, at: Span) => Slot | undefined;
  getAttribute: (machine: Machine, object: Value, name: string, at: Span) => Value;
  /** Assigns `value`, or deletes if there is none. */
  changeAttribute: (machine: Machine, object: Value, name: string, value: Slot | undefined, at: Span) => void;
  importModule: (machine: Machine, name: string, at: Span) => Value;
}

/** An imported module, which the host's other files may have too. */
export interface SharedModule {
  key: string;
  /** Names the variables that have changed since it was imported. */
  changes: () => string[];
  /** Applies once more what other files change, since they may run after this one. */
  disturbAgain: () => void;
}

/** A call that is in progress. */
export interface Activation {
  callee: PyFunction;
  scope: Scope;
  /** How many branches were open when it began. */
  branches: number;
}

/** Where `return`, `break` and `continue` go. */
export type Exits = Partial<Record<"return" | "break" | "continue", Junction>>;

export interface Frame {
  readonly machine: Machine;
  readonly scope: Scope;
  readonly exits: Exits;
  readonly result?: Cell<Slot | undefined>;
}

/** The state of evaluating one file, with the modules that it imports. */
export class Machine {
  readonly budget: Budget;
  readonly heap: Heap;
  readonly paths: Paths;
  /** The variables of the file under analysis. */
  readonly globals: ModuleScope;
  /** The other modules that have been imported, by their keys. */
  readonly modules: Namespace;
  /** For each of their files, the import in the file under analysis that led to it. */
  readonly importSites = new Map<SourceFile, Span>();
  /** That import, while it runs. */
  importSite: Span | undefined;
  readonly sharedState: SharedModule[] = [];
  readonly stack: Activation[] = [];
  catcher: Catcher | undefined;
  /** Exceptions that are certain to stop the file from loading. */
  readonly failures: Failure[] = [];
  /** Those that stop it on some paths only. */
  readonly possibleFailures: Failure[] = [];
  /** The exception that ended a path most recently. */
  lastRaised: Failure | undefined;
  /** The functions that unknown code has on some path. */
  readonly callbacks = new Set<PyFunction>();
  /** For each method that unknown code has been handed, the instances to which it was bound. */
  readonly boundCallbacks = new Map<PyFunction, Map<Instance, Cell<Unknown | undefined>>>();
  /** The classes that unknown code has been handed, on any path. */
  readonly escapedClasses = new Set<Class>();
  /** The objects that it has been handed since their module was imported, even if it had them before. */
  readonly handedOver = new Set<Value>();
  /** Members of outside modules that the project has replaced, so that nothing known about them applies. */
  readonly patched = new Set<string>();
  /** For each f-string and comprehension that ran, whether its value was always known. */
  readonly computed = new Map<Expression, boolean>();

  constructor(
    module: Module,
    readonly environment: Environment,
    readonly interpreter: Interpreter,
  ) {
    this.budget = new Budget(module.text.length);
    this.heap = new Heap(this.budget);
    this.paths = new Paths(this.heap, this.budget);
    this.globals = new ModuleScope(this.heap, module);
    this.modules = new Namespace(this.heap);
  }

  callWith(callee: Value, values: readonly Value[], at: Span): Value {
    const positional = values.map((value) => slot(value));
    return this.interpreter.call(callee, { machine: this, at, positional, keywords: NO_KEYWORDS });
  }

  /** Runs a top-level statement or a constructor. False if it is certain to raise. */
  runTask(at: Span, task: () => void): boolean {
    this.budget.startTask(this.importSite ?? at);
    this.lastRaised = undefined;
    const { length } = this.possibleFailures;
    if (this.paths.survives(task)) return true;
    this.possibleFailures.length = length;
    this.failures.push(this.lastRaised ?? { type: undefined, message: "never finishes", at });
    return false;
  }

  /** Whether an object that is due now may be made later instead: there is one path, and no `try` waits. */
  get canDefer(): boolean {
    return !this.catcher && !this.heap.isRecording;
  }

  /** The code at `at` may raise. Outside a `try`, it is taken not to. */
  mayRaise(at: Span): void {
    const { catcher, heap } = this;
    if (!catcher || catcher.versionBehindFence === heap.versionBehindFence) return;
    if (catcher.versionBehindFence !== undefined) catcher.versionBehindFence = heap.versionBehindFence;
    this.paths.mayJump(catcher.junction, unknown("may-raise", at));
  }

  raise(failure: Failure): never {
    const { catcher, paths } = this;
    this.lastRaised = failure;
    if (!catcher) {
      if (failure.type) this.possibleFailures.push(failure);
      return paths.end();
    }
    const { type, at } = failure;
    if (type) this.heap.set(catcher.type, slot({ kind: "str", at, value: type }));
    return paths.jump(catcher.junction);
  }

  /** An operation raises. Outside a `try` evaluation goes on, so that the values around it are still read. */
  fail(type: string, message: string, at: Span, reason: Reason = "raises"): Unknown {
    if (this.catcher) this.raise({ type, message, at });
    this.note({ type, message, at });
    return unknown(reason, at);
  }

  /** Something raises if a host loads the file. Evaluation goes on as if it had worked, unless a `try` waits. */
  failOnHost(failure: Failure): void {
    if (!this.catcher) this.note(failure);
    else if (this.environment.isHosted) this.raise(failure);
    else this.mayRaise(failure.at);
  }

  private note(failure: Failure): void {
    (this.paths.isCertain ? this.failures : this.possibleFailures).push(failure);
  }
}
