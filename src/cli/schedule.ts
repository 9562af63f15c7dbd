// Shares files between this thread and workers, and gives the results in the order of the files.
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { Tinypool } from "tinypool";
import { tuneForShortRun } from "./engine.ts";
import { findFiles } from "./find-files.ts";
import runBatch, { type Job, type Outcome, type ResultOf } from "./jobs.ts";
import { sizeOf, STANDARD_INPUT } from "./read-file.ts";
import { clearProgress, complain, showProgress } from "./terminal.ts";

export interface FileOptions {
  include?: string[];
  jobs?: number;
}

const BATCH_SIZE = 12;
const BATCHES_PER_WORKER = 3;
/** How far this thread may run ahead of a slow worker. It bounds the results held in memory. */
const MOST_BATCHES_AHEAD = 32;
/** A worker must load and warm up its own copy of the code, which pays only with this much to read. */
const BYTES_PER_THREAD = { extract: 24e6, check: 6e6 };
const FILES_SAMPLED = 64;

interface Underway<J extends Job> {
  outcomes: Outcome<J>[] | undefined;
  finished: Promise<unknown>;
}

export async function* processFiles<J extends Job>(
  paths: string[],
  job: J,
  { include, jobs }: FileOptions,
): AsyncGenerator<ResultOf<J>> {
  tuneForShortRun();
  const files = findFiles(paths, include);
  const threads = files.length > BATCH_SIZE ? (jobs ?? threadsWorthUsing(files, job)) : 1;
  let done = 0;
  for await (const outcomes of new Scheduler(files, job, threads).run()) {
    for (const outcome of outcomes) {
      if ("failure" in outcome) complain(`${outcome.file}: ${outcome.failure}`);
      else yield outcome;
    }
    showProgress((done += outcomes.length), files.length);
  }
  clearProgress();
}

function threadsWorthUsing(files: string[], { kind }: Job): number {
  const stride = Math.ceil(files.length / FILES_SAMPLED);
  const bytes = files.reduce((sum, file, index) => (index % stride === 0 ? sum + sizeOf(file) * stride : sum), 0);
  return Math.min(availableParallelism(), Math.max(1, Math.floor(bytes / BYTES_PER_THREAD[kind])));
}

class Scheduler<J extends Job> {
  private readonly queue: Underway<J>[] = [];
  private pool: Tinypool | undefined;
  private workers = 0;
  private delegated = 0;
  private taken = 0;

  constructor(
    private readonly files: string[],
    private readonly job: J,
    private readonly threads: number,
  ) {}

  async *run(): AsyncGenerator<Outcome<J>[]> {
    const { queue, job } = this;
    try {
      while (this.left > 0 || queue.length > 0) {
        this.pool ??= await this.startWorkers();
        while (this.hasRoom && this.delegated < this.workers * BATCHES_PER_WORKER) this.delegate();
        if (this.hasRoom)
          queue.push({ outcomes: await runBatch({ job, files: this.take() }), finished: Promise.resolve() });
        // Lets the workers' answers in.
        if (this.pool) await (this.hasRoom ? setImmediate() : queue[0]!.finished);
        while (queue[0]?.outcomes) yield queue.shift()!.outcomes!;
      }
    } finally {
      await this.pool?.destroy();
    }
  }

  private get left(): number {
    return this.files.length - this.taken;
  }

  private get hasRoom(): boolean {
    return this.left > 0 && this.queue.length < MOST_BATCHES_AHEAD + this.workers * BATCHES_PER_WORKER;
  }

  private take(): string[] {
    return this.files.slice(this.taken, (this.taken = Math.min(this.taken + BATCH_SIZE, this.files.length)));
  }

  private delegate(): void {
    const batch = { job: this.job, files: this.take() };
    const underway: Underway<J> = { outcomes: undefined, finished: Promise.resolve() };
    this.delegated++;
    underway.finished = this.pool!.run(batch)
      .catch((error: unknown) => batch.files.map((file) => ({ file, failure: String(error) })))
      .then((outcomes: Outcome<J>[]) => {
        underway.outcomes = outcomes;
        this.delegated--;
      });
    this.queue.push(underway);
  }

  private async startWorkers(): Promise<Tinypool | undefined> {
    const threads = Math.min(this.threads, Math.ceil(this.left / BATCH_SIZE));
    // Only this thread can read standard input.
    if (threads < 2 || this.files.includes(STANDARD_INPUT, this.taken)) return undefined;
    const { Tinypool } = await import("tinypool");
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
