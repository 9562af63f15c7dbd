// V8's defaults suit programs that run for minutes. This one is mostly over in a second or two.
import { setFlagsFromString } from "node:v8";

const FLAGS = [
  // Optimizing the grammar's huge lexer takes longer than all its calls do, and Node waits for that before it exits.
  "--wasm-tiering-budget=1000000000",
  // Little outlives a file, and by default the heap may fill to four times that before it is collected.
  "--heap-growing-percent=30",
  // These optimizations cost more to compile than they have time to save.
  "--max-inlined-bytecode-size-cumulative=150",
  "--no-turbo-inline-array-builtins",
  "--no-turbo-loop-peeling",
];

/** Call it before the WASM is loaded. */
export const tuneForShortRun = (): void => setFlagsFromString(FLAGS.join(" "));
