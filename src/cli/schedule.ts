// Shares files between this thread and workers, and gives the results in the order of the files.
import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { Tinypool } from "tinypool";
import { importTinypool } from "./es-modules.ts";
import { createRunner, type Job, type Outcome, type Result, type Task } from "./jobs.ts";
import { STANDARD_INPUT } from "./standard-input.ts";
import { clearProgress, reportFailure, showProgress } from "./terminal.ts";

export interface RunOptions {
  /** How many threads to use. */
  jobs?: number | undefined;
  onFailure?: (message: string) => void;
}

const BATCH_SIZE = 12;
const BATCHES_PER_WORKER = 3;
/** How far this thread may run ahead of a slow worker. It bounds the results held in memory. */
const MOST_BATCHES_AHEAD = 32;
/** A worker must load and warm up its own copy of the code, which pays only with this much to read. */
const BYTES_PER_THREAD = { extract: 24e6, report: 24e6, survey: 24e6, check: 6e6, fix: 6e6 };
/** Most files that are not named like an agent are only searched for a few words. */
const WEIGHT_IF_UNEXPECTED = 0.2;
const FILES_SAMPLED = 64;

interface Underway {
  outcomes: Outcome[] | undefined;
  finished: Promise<unknown>;
}

/** Lets signals and the workers' answers in. */
export const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/** Gives each task with its result. A file that is passed over or cannot be read gives nothing. */
export async function* processFiles<T extends Task, J extends Job>(
  tasks: T[],
  job: J,
  { jobs, onFailure = reportFailure }: RunOptions,
): AsyncGenerator<T & Result<J["kind"]>> {
  const threads = tasks.length > BATCH_SIZE ? (jobs ?? threadsWorthUsing(tasks, job)) : 1;
  let done = 0;
  for await (const outcomes of new Scheduler(tasks, job, threads).run()) {
    for (const { result, failure } of outcomes as Outcome<J["kind"]>[]) {
      const task = tasks[done++]!;
      if (failure !== undefined) onFailure(`${task.file}: ${failure}`);
      else if (result) yield { ...task, ...result };
    }
    showProgress(done, tasks.length);
  }
  clearProgress();
}

function threadsWorthUsing(tasks: Task[], { kind }: Job): number {
  const stride = Math.ceil(tasks.length / FILES_SAMPLED);
  const bytes = tasks
    .filter((_task, index) => index % stride === 0)
    .reduce((sum, { file, isExpected }) => sum + sizeOf(file) * stride * (isExpected ? 1 : WEIGHT_IF_UNEXPECTED), 0);
  return Math.min(availableParallelism(), Math.max(1, Math.floor(bytes / BYTES_PER_THREAD[kind])));
}

/** Zero if the file cannot be read, which is reported when its turn comes. */
function sizeOf(path: string): number {
  try {
    return statSync(path).size;
  } catch {
    return 0;
  }
}

class Scheduler {
  private readonly queue: Underway[] = [];
  private readonly runHere = createRunner();
  private pool: Tinypool | undefined;
  private workers = 0;
  private delegated = 0;
  private taken = 0;

  constructor(
    private readonly tasks: Task[],
    private readonly job: Job,
    private readonly threads: number,
  ) {}

  async *run(): AsyncGenerator<Outcome[]> {
    const { queue, job } = this;
    try {
      while (this.left > 0 || queue.length > 0) {
        this.pool ??= await this.startWorkers();
        while (this.hasRoom && this.delegated < this.workers * BATCHES_PER_WORKER) this.delegate();
        if (this.hasRoom)
          queue.push({ outcomes: await this.runHere({ job, tasks: this.take() }), finished: Promise.resolve() });
        await (this.hasRoom ? nextTurn() : queue[0]!.finished);
        while (queue[0]?.outcomes) yield queue.shift()!.outcomes!;
      }
    } finally {
      await this.pool?.destroy();
    }
  }

  private get left(): number {
    return this.tasks.length - this.taken;
  }

  private get hasRoom(): boolean {
    return this.left > 0 && this.queue.length < MOST_BATCHES_AHEAD + this.workers * BATCHES_PER_WORKER;
  }

  private take(): Task[] {
    const batch = this.tasks.slice(this.taken, this.taken + BATCH_SIZE);
    this.taken += batch.length;
    return batch;
  }

  private delegate(): void {
    const batch = { job: this.job, tasks: this.take() };
    const underway: Underway = { outcomes: undefined, finished: Promise.resolve() };
    this.delegated++;
    underway.finished = this.pool!.run(batch)
      .catch((error: unknown) => batch.tasks.map(() => ({ failure: String(error) })))
      .then((outcomes: Outcome[]) => {
        underway.outcomes = outcomes;
        this.delegated--;
      });
    this.queue.push(underway);
  }

  private async startWorkers(): Promise<Tinypool | undefined> {
    const threads = Math.min(this.threads, Math.ceil(this.left / BATCH_SIZE));
    // Only this thread can read standard input.
    if (threads < 2 || this.tasks.findLastIndex(({ file }) => file === STANDARD_INPUT) >= this.taken) return undefined;
    const { Tinypool } = await importTinypool();
    this.workers = threads - 1;
    const filename = new URL("jobs.js", import.meta.url).href;
    return new Tinypool({
      filename,
      minThreads: this.workers,
      maxThreads: this.workers,
      concurrentTasksPerWorker: BATCHES_PER_WORKER,
    });
  }
}
