import { LimitExceeded } from "../../syntax/scan/errors.ts";
import type { Offsets, Span } from "../../text/span.ts";

/** Past this, one top-level statement or constructor stops following loops and calls. */
const STEPS_PER_TASK = 400_000;
/** Past this, plus one for each character of the source, the file is given up. */
const STEPS_PER_FILE = 3_000_000;
const CHARACTERS_PER_STEP = 16;
const MOST_NESTING = 700;

export const MOST_CALLS_DEEP = 40;
export const MOST_ITEMS = 200_000;
export const MOST_CHARACTERS = 2_000_000;
export const MOST_INTEGER_BITS = 8192;
/** For passes over nested values. */
export const MOST_VALUE_DEPTH = 200;

/** Bounds the time and memory of one file. Building a value costs steps in proportion to its size. */
export class Budget {
  private steps = 0;
  private taskEnd = STEPS_PER_TASK;
  private nesting = 0;
  private fileEnd: number;
  private task: Offsets = { start: 0, end: 0 };

  constructor(sourceLength: number) {
    this.fileEnd = STEPS_PER_FILE + sourceLength;
  }

  /** An imported file brings steps of its own. */
  allowFor(sourceLength: number): void {
    this.fileEnd += sourceLength;
  }

  startTask(task: Span): void {
    this.task = task;
    this.taskEnd = this.steps + STEPS_PER_TASK;
  }

  get isLow(): boolean {
    return this.steps > this.taskEnd;
  }

  get isHalfSpent(): boolean {
    return this.steps > this.fileEnd / 2;
  }

  spend(steps: number): void {
    if ((this.steps += steps) > this.fileEnd) this.giveUp("too many steps");
  }

  spendOnText(characters: number): void {
    this.spend(1 + Math.floor(characters / CHARACTERS_PER_STEP));
  }

  /** Takes one step, one level deeper. Pass the result to `leave`, which also undoes levels that were thrown out of. */
  enter(): number {
    this.spend(1);
    if (this.nesting > MOST_NESTING) this.giveUp("calls and expressions that nest too deeply");
    return this.nesting++;
  }

  leave(level: number): void {
    this.nesting = level;
  }

  private giveUp(what: string): never {
    throw new LimitExceeded(`The file was not read, because loading it takes ${what}.`, this.task);
  }
}
