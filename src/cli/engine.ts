// V8's defaults suit programs that run for minutes. This one is mostly over in a second or two.
import { setFlagsFromString } from "node:v8";

const FLAGS = [
  // Optimizing the grammar's huge lexer takes longer than all its calls do, and Node waits for that before it exits.
  "--no-wasm-dynamic-tiering",
  "--no-wasm-tier-up",
  // Little outlives a file, and by default the heap may fill to four times that before it is collected.
  "--heap-growing-percent=30",
  // The other cores are busy with the compiler or with workers, so a collection would only wait for them.
  "--no-parallel-scavenge",
  // These optimizations cost more to compile than they have time to save.
  "--max-inlined-bytecode-size-cumulative=150",
  "--no-turbo-inline-array-builtins",
  "--no-turbo-loop-peeling",
];

/** V8 prints an error for a flag that it has dropped, so versions that have not been tried keep their defaults. */
const LATEST_NODE_TRIED = 24;

/** Call it before any work: a flag that changes while V8 compiles in the background can crash it. */
export function tuneForShortRun(): void {
  if (parseInt(process.versions.node) <= LATEST_NODE_TRIED) setFlagsFromString(FLAGS.join(" "));
}
