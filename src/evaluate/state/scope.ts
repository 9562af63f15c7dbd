import type { Module } from "../../syntax/lower/module.ts";
import type { LexicalScope } from "../../syntax/tree/lexical-scope.ts";
import type { Span } from "../../text/span.ts";
import type { Location } from "./environment.ts";
import type { Cell, Heap } from "./heap.ts";
import { becauseOf, type Class, type Slot, type Unknown, type Value } from "./values.ts";

export type Variable = Cell<Slot | undefined>;

/** Names with values: a scope's variables, or an object's attributes. */
export class Namespace {
  /** Set once unknown code has the namespace. */
  readonly exposure: Cell<Unknown | undefined>;
  private cells: Map<string, Variable> | undefined;

  constructor(heap: Heap) {
    this.exposure = heap.create<Unknown | undefined>(undefined);
  }

  get(name: string): Slot | undefined {
    return this.cells?.get(name)?.state;
  }

  variable(name: string): Variable {
    const known = (this.cells ??= new Map<string, Variable>()).get(name);
    if (known) return known;
    // Whoever watches the namespace as a whole also watches the names that are added to it.
    const { watchers } = this.exposure;
    const cell = this.newCell<Slot>(watchers && new Set(watchers));
    this.cells.set(name, cell);
    return cell;
  }

  /** A cell that exists wherever the namespace does. */
  newCell<State>(watchers?: Cell["watchers"]): Cell<State | undefined> {
    return { state: undefined, epoch: -1, owner: this.exposure, born: this.exposure.born, watchers };
  }

  allCells(): Cell[] {
    return [this.exposure, ...(this.cells?.values() ?? [])];
  }

  /** The slot as the project's own code may trust it. */
  read(name: string, at: Span): Slot | undefined {
    const exposure = this.exposure.state;
    const found = this.get(name);
    if (!exposure) return found;
    return { value: becauseOf(exposure, found && [found.value]), at: found?.at ?? at, maybe: exposure };
  }

  bindings(): [string, Slot][] {
    const bound: [string, Slot][] = [];
    this.cells?.forEach(({ state }, name) => state && bound.push([name, state]));
    return bound;
  }
}

/** A variable whose value is worked out when first read. */
export class DeferredSlot implements Slot {
  private built: Value | undefined;

  constructor(
    private readonly build: () => Value,
    private readonly locate: () => Span,
  ) {}

  get at(): Span {
    return this.locate();
  }

  get value(): Value {
    return this.resolve();
  }

  resolve(): Value {
    return (this.built ??= this.build());
  }
}

/** One run of a module, class body, function or comprehension. */
export class Scope {
  readonly variables: Namespace;
  /** For a class body, the class, once it is made. */
  made: Class | undefined;
  /** For a class body: a metaclass may have put any name in it. */
  isPrepared = false;

  constructor(
    heap: Heap,
    readonly lexical: LexicalScope,
    readonly parent?: Scope,
    /** For a comprehension, which shares `lexical` with the code around it: its own names. */
    readonly loopNames?: ReadonlySet<string>,
  ) {
    this.variables = new Namespace(heap);
  }

  get module(): ModuleScope {
    return this.parent!.module;
  }

  /** The class that this code was written in. */
  get owner(): Class | undefined {
    return this.parent?.made ?? this.parent?.owner;
  }

  /** The scope in which `name` is bound, as seen from code in this one. */
  home(name: string, isNested = false): Scope {
    const { parent, lexical, loopNames } = this;
    if (!parent || loopNames?.has(name)) return this;
    // Code nested in a class body does not see its names.
    if (loopNames || (isNested && lexical.kind === "class")) return parent.home(name, true);
    const keyword = lexical.declared?.get(name)?.keyword;
    if (keyword === "global") return this.module;
    return !keyword && (this.isPrepared || lexical.bound.has(name)) ? this : parent.home(name, true);
  }
}

export class ModuleScope extends Scope {
  constructor(
    heap: Heap,
    readonly syntax: Module,
    /** Absent for the file under analysis, which nothing imports. */
    readonly location?: Location,
  ) {
    super(heap, syntax.scope);
  }

  override get module(): ModuleScope {
    return this;
  }
}
