// The state of the Python program lives in cells. While several paths are being followed, the heap keeps a trail
// of changes, so that it can go back and try the next path from the same state.
import type { Budget } from "./budget.ts";

/** The state of a cell on a path that never created it. */
export const UNBORN: unique symbol = Symbol("unborn");

export interface Cell<State = unknown> {
  state: State;
  /** When it was last entered in the trail. */
  epoch: number;
  /** For a variable, the cell that stands for its namespace's existence. */
  readonly owner: Cell | undefined;
  /** The epoch in which it, or its namespace, was made. */
  readonly born: number;
  watchers: Set<Watcher> | undefined;
}

/** Work that must be done again once a cell that it depends on has changed. */
export type Watcher = () => void;

/** The cells that one path changed, with their states at its end. */
export type Changes = Map<Cell, unknown>;

export class Heap {
  /** Counts changes, so that work can be skipped when there were none. */
  version = 0;
  /** Counts only the changes to cells that were there before `fenced` was last entered. */
  versionBehindFence = 0;
  private fence = 0;
  isRecording = false;
  /** The watchers whose cells have changed. Whoever runs one takes it out. */
  readonly due = new Set<Watcher>();
  private readonly trail: { cell: Cell; before: unknown }[] = [];
  private epoch = 0;

  constructor(private readonly budget: Budget) {}

  create<State>(state: State): Cell<State> {
    const cell = { state, epoch: this.epoch, owner: undefined, born: this.epoch, watchers: undefined };
    if (this.isRecording) this.trail.push({ cell, before: UNBORN });
    return cell;
  }

  set<State>(cell: Cell<State>, state: State): void {
    if (this.isRecording && cell.epoch !== this.epoch) {
      this.trail.push({ cell, before: cell.state });
      cell.epoch = this.epoch;
    }
    this.change(cell, state);
    this.version++;
  }

  watch(cell: Cell, watcher: Watcher): void {
    (cell.watchers ??= new Set()).add(watcher);
  }

  private change(cell: Cell, state: unknown): void {
    cell.state = state;
    if (cell.born < this.fence) this.versionBehindFence++;
    if (!cell.watchers) return;
    this.budget.spend(cell.watchers.size >> 2);
    for (const watcher of cell.watchers) this.due.add(watcher);
  }

  /** The cell's `contents`, safe to change in place. */
  edit<Contents extends unknown[] | Map<unknown, unknown>>(cell: Cell, contents: Contents): Contents {
    const isRemembered = this.isRecording && cell.epoch !== this.epoch;
    if (isRemembered) this.budget.spend((Array.isArray(contents) ? contents.length : contents.size) >> 2);
    const own = !isRemembered ? contents : Array.isArray(contents) ? [...contents] : new Map(contents);
    this.set(cell, own);
    return own as Contents;
  }

  /** Creates objects that exist on every path, whichever of them first asks. */
  timeless<T>(build: () => T): T {
    const { isRecording } = this;
    this.isRecording = false;
    try {
      return build();
    } finally {
      this.isRecording = isRecording;
      this.epoch++;
    }
  }

  fenced(work: () => void): void {
    const { fence } = this;
    this.fence = ++this.epoch;
    try {
      work();
    } finally {
      this.fence = fence;
    }
  }

  /** A point that `rollBack` can return to. From here on, present states are not changed in place. */
  mark(): number {
    this.isRecording = true;
    this.epoch++;
    return this.trail.length;
  }

  forget(): void {
    this.isRecording = false;
    this.trail.length = 0;
  }

  changesSince(mark: number): Changes {
    this.budget.spend(this.mark() - mark);
    const changes: Changes = new Map();
    for (let at = mark; at < this.trail.length; at++) changes.set(this.trail[at]!.cell, this.trail[at]!.cell.state);
    return changes;
  }

  /** Whether a cell that existed at `mark` now has another state. */
  differsFrom(mark: number): boolean {
    const before: Changes = new Map();
    for (let at = this.trail.length - 1; at >= mark; at--) before.set(this.trail[at]!.cell, this.trail[at]!.before);
    return [...before].some(([cell, state]) => state !== cell.state && before.get(cell.owner ?? cell) !== UNBORN);
  }

  rollBack(mark: number): void {
    while (this.trail.length > mark) {
      const { cell, before } = this.trail.pop()!;
      this.change(cell, before);
    }
    this.epoch++;
    this.version++;
  }
}
