// V8's defaults suit programs that run for minutes. This one is mostly over in a second or two.
import { setFlagsFromString } from "node:v8";

// Not every flag is safe to set in a running V8: `--no-regexp-tier-up`, for one, crashes it.
const FLAGS = [
  // Optimizing the grammar's huge lexer takes longer than all its calls do, and Node waits for that before it exits.
  "--no-wasm-dynamic-tiering",
  "--no-wasm-tier-up",
  // Little outlives a file, and by default the heap may fill to four times that before it is collected.
  "--heap-growing-percent=30",
  // The other cores are busy with the compiler or with workers, so a collection would only wait for them.
  "--no-parallel-scavenge",
  // Most code that runs at all runs for every file, so interpreting it first is time lost.
  "--always-sparkplug",
  // Small early collections would copy the same survivors many times.
  "--semi-space-growth-factor=16",
  // These optimizations cost more to compile than they have time to save.
  "--max-inlined-bytecode-size-cumulative=150",
  "--no-turbo-inline-array-builtins",
  "--no-turbo-loop-peeling",
  "--no-turbo-store-elimination",
];

/** Optimizes only hotter functions, which leaves more of a second core to the reader. Later versions lack this flag. */
const NODE_20_FLAGS = ["--interrupt-budget=100000"];

/** V8 prints an error for a flag that it has dropped, so versions that have not been tried keep their defaults. */
const LATEST_NODE_TRIED = 24;

/** Call it before any work: a flag that changes while V8 compiles in the background can crash it. */
export function tuneForShortRun(): void {
  const node = parseInt(process.versions.node);
  if (node <= LATEST_NODE_TRIED) setFlagsFromString([...FLAGS, ...(node === 20 ? NODE_20_FLAGS : [])].join(" "));
}
