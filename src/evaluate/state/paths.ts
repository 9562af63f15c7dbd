// Control flow when a condition is unknown: every path is followed, and they meet again at junctions.
import type { Budget } from "./budget.ts";
import { UNBORN, type Cell, type Changes, type Heap } from "./heap.ts";
import { Joiner, type State } from "./join.ts";
import { slot, type Slot, type Unknown, type Value } from "./values.ts";

/** Thrown when the present path has gone elsewhere. One object serves, as a stack trace would be wasted. */
const PATH_ENDED = new Error("The path ended outside every junction.");

/** After this many passes, a loop's unknowns stop collecting objects, so that they settle. */
const PASSES_BEFORE_WIDENING = 2;

/** A place where paths meet: after an `if` or a loop, at a function's end, at an `except`. */
export class Junction {
  /** The heap's mark, from the moment when there is more than one path. */
  mark: number | undefined;
  readonly arrivals: Changes[] = [];
  /** The only path there was has jumped here. */
  isReached = false;
  cause: Unknown | undefined;
  /** The heap's version at the latest arrival. */
  version = -1;
}

const stateOn = (path: Changes, cell: Cell): unknown => (path.has(cell) ? path.get(cell) : cell.state);

export class Paths {
  private readonly open: Junction[] = [];
  /** Counts arrivals, which happen only where there are several paths. */
  arrivals = 0;
  /** How many branches are open. */
  branches = 0;
  private latestCause: Unknown | undefined;

  constructor(
    private readonly heap: Heap,
    private readonly budget: Budget,
  ) {}

  /** Whether every run of the file gets to the present point. */
  get isCertain(): boolean {
    return this.branches === 0 && this.open.every(({ arrivals }) => arrivals.length === 0);
  }

  /** Runs `body`, then goes on from all the paths that jumped to its junction or ran to its end. */
  meet(body: (junction: Junction) => void): void {
    const junction = new Junction();
    this.open.push(junction);
    if (this.survives(() => body(junction))) {
      if (junction.arrivals.length === 0) junction.isReached = true;
      else this.arrive(junction);
    }
    this.close(junction);
  }

  /** False if no path comes out of `body`. */
  survives(body: () => void): boolean {
    const level = this.budget.enter();
    try {
      body();
      return true;
    } catch (error) {
      if (error !== PATH_ENDED) throw error;
      return false;
    } finally {
      this.budget.leave(level);
    }
  }

  end(): never {
    throw PATH_ENDED;
  }

  jump(junction: Junction): never {
    if (junction.mark === undefined) junction.isReached = true;
    else this.arrive(junction);
    this.end();
  }

  /** One path jumps, and another carries on. */
  mayJump(junction: Junction, cause: Unknown): void {
    this.split(cause);
    if (junction.version !== this.heap.version) this.arrive(junction);
  }

  /** Runs each arm from the present state. */
  branch(cause: Unknown, arms: readonly (() => void)[], spilled?: Value[]): void {
    const junction = new Junction();
    this.open.push(junction);
    const mark = this.split(cause);
    junction.cause = cause;
    this.branches++;
    for (const arm of arms) {
      this.latestCause = cause;
      if (this.survives(arm)) this.arrive(junction);
      this.heap.rollBack(mark);
    }
    this.branches--;
    this.close(junction, spilled);
  }

  /** Like `branch`, for arms that give a value. */
  choose(cause: Unknown, arms: readonly (() => Value)[]): Value {
    const result = this.heap.create<Slot | undefined>(undefined);
    this.branch(
      cause,
      arms.map((arm) => () => this.heap.set(result, slot(arm()))),
    );
    return result.state!.value;
  }

  /** Runs `body` an unknown number of times: until another pass would change nothing. */
  repeat(cause: Unknown, body: () => void, giveUpOn: (objects: Value[]) => void): void {
    this.meet(() => {
      for (let pass = 0; ; pass++) {
        const mark = this.split(cause);
        const spilled = pass < PASSES_BEFORE_WIDENING ? undefined : [];
        this.branch(cause, [() => {}, body], spilled);
        if (spilled) giveUpOn(spilled);
        if (!this.heap.differsFrom(mark)) return;
      }
    });
  }

  /** Goes on from the paths that have come to the innermost junction. */
  private close(junction: Junction, spilled?: Value[]): void {
    this.open.pop();
    if (!junction.isReached && junction.arrivals.length > 0) this.merge(junction, spilled);
    if (this.open.length === 0) this.heap.forget();
    if (!junction.isReached && junction.arrivals.length === 0) this.end();
  }

  private split(cause: Unknown): number {
    const mark = this.heap.mark();
    for (let at = this.open.length - 1; at >= 0 && this.open[at]!.mark === undefined; at--) this.open[at]!.mark = mark;
    this.latestCause = cause;
    return mark;
  }

  private arrive(junction: Junction): void {
    this.arrivals++;
    junction.cause ??= this.latestCause;
    junction.version = this.heap.version;
    junction.arrivals.push(this.heap.changesSince(junction.mark!));
  }

  private merge({ mark, arrivals, cause }: Junction, spilled: Value[] | undefined): void {
    const { heap } = this;
    heap.rollBack(mark!);
    const joiner = new Joiner(cause!, this.budget, spilled);
    const merged: Changes = new Map();
    const changed = new Set<Cell>();
    for (const path of arrivals) for (const cell of path.keys()) changed.add(cell);
    for (const cell of changed) {
      this.budget.spend(arrivals.length);
      const paths = arrivals.filter((path) => stateOn(path, cell.owner ?? cell) !== UNBORN);
      const states = paths.map((path) => stateOn(path, cell) as State);
      if (states.length > 0)
        merged.set(
          cell,
          states.reduce((a, b) => joiner.states(a, b)),
        );
    }
    for (const [cell, state] of merged) if (state !== cell.state) heap.set(cell, state);
    // Other junctions may have captured these very states.
    heap.mark();
  }
}
