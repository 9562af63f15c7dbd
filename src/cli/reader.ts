// What the thread of read-ahead.ts runs.
import { statSync } from "node:fs";
import { constants, setPriority } from "node:os";
import { setTimeout } from "node:timers/promises";
import { workerData } from "node:worker_threads";
import { survey } from "../syntax/survey.ts";
import type { Prepared, ReaderSetup } from "./read-ahead.ts";
import { readSource, STANDARD_INPUT } from "./read-file.ts";

/** Bounds the memory of the files that wait for their turn. */
const MOST_CHARACTERS_AHEAD = 12e6;
const PAUSE_MS = 10;
/** The main thread would get to a nearer file before it is ready. */
const LEAST_FILES_AHEAD = 4;
/** Falling this far behind shows a busy machine. A starved thread would then only hold locks that the main one needs. */
const MOST_FILES_BEHIND = 48;

/** The main thread may read the same file, and a pipe or a descriptor gives its bytes only once. */
const canReadTwice = (file: string): boolean =>
  file !== STANDARD_INPUT && !file.startsWith("/dev/") && statSync(file).isFile();

async function readAhead({ files, port, taken }: ReaderSetup): Promise<void> {
  const sentBefore: number[] = [];
  let sent = 0;
  for (const [index, file] of files.entries()) {
    sentBefore.push(sent);
    while (sent - (sentBefore[Atomics.load(taken, 0)] ?? sent) > MOST_CHARACTERS_AHEAD) await setTimeout(PAUSE_MS);
    const lead = index - Atomics.load(taken, 0);
    if (sent > 0 && lead < -MOST_FILES_BEHIND) return;
    try {
      if (lead < LEAST_FILES_AHEAD || !canReadTwice(file)) continue;
      const { text, fault } = await readSource(file);
      if (fault) continue;
      port.postMessage({ index, text, survey: survey(text) } satisfies Prepared);
      sent += text.length;
    } catch {
      // The main thread meets the same trouble, and reports it.
    }
  }
}

// On two cores, it should have only the time that the main thread and V8's compiler leave.
// Linux keeps a priority for each thread. Elsewhere this would slow the whole process.
if (process.platform === "linux") setPriority(constants.priority.PRIORITY_LOW);
void readAhead(workerData as ReaderSetup);
