// What the thread of read-ahead.ts runs.
import { statSync } from "node:fs";
import { constants, setPriority } from "node:os";
import { workerData } from "node:worker_threads";
import { survey } from "../syntax/survey.ts";
import type { Prepared, ReaderSetup } from "./read-ahead.ts";
import { readSource, STANDARD_INPUT } from "./read-file.ts";

/** Bounds the memory of the files that wait for their turn. */
const MOST_CHARACTERS_AHEAD = 4e6;
const PAUSE_MS = 10;
const BREATH_MS = 0.05;
/** The main thread would get to a nearer file before it is ready. */
const LEAST_FILES_AHEAD = 4;
/** Falling this far behind shows a busy machine. A starved thread would then only hold locks that the main one needs. */
const MOST_FILES_BEHIND = 48;

/** Only Linux keeps a priority for each thread. Elsewhere, lowering it would slow the whole process. */
const GIVES_WAY = process.platform === "linux";

const neverWoken = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
const sleep = (milliseconds: number): void => void Atomics.wait(neverWoken, 0, 0, milliseconds);

/** The main thread may read the same file, and a pipe or a descriptor gives its bytes only once. */
const canReadTwice = (file: string): boolean =>
  file !== STANDARD_INPUT && !file.startsWith("/dev/") && statSync(file).isFile();

async function readAhead({ files, port, taken }: ReaderSetup): Promise<void> {
  const sentBefore: number[] = [];
  let sent = 0;
  for (const [index, file] of files.entries()) {
    sentBefore.push(sent);
    while (sent - (sentBefore[Atomics.load(taken, 0)] ?? sent) > MOST_CHARACTERS_AHEAD) sleep(PAUSE_MS);
    const lead = index - Atomics.load(taken, 0);
    if (sent > 0 && lead < -MOST_FILES_BEHIND) return;
    try {
      if (lead < LEAST_FILES_AHEAD || !canReadTwice(file)) continue;
      const { text, fault } = await readSource(file);
      if (fault) continue;
      port.postMessage({ index, text, survey: survey(text) } satisfies Prepared);
      sent += text.length;
      // A core that falls idle takes over whatever is waiting on the main thread's core.
      if (GIVES_WAY && index % 2 === 0) sleep(BREATH_MS);
    } catch {
      // The main thread meets the same trouble, and reports it.
    }
  }
}

// On two cores, it should have only the time that the main thread and V8's compiler leave.
if (GIVES_WAY) setPriority(constants.priority.PRIORITY_LOW);
void readAhead(workerData as ReaderSetup);
