// V8's defaults suit programs that run for minutes. This one is mostly over in a second or two.
import { setFlagsFromString } from "node:v8";
import { tolerateErrors } from "./terminal.ts";

/** Each saves at least 3% of a run by itself. Not every flag is safe to set in a running V8. */
const FLAGS = [
  // Optimizing the grammar's huge lexer takes longer than all its calls do, and Node waits for that before it exits.
  "--no-wasm-dynamic-tiering --no-wasm-tier-up",
  // Inlining costs more to compile than it has time to save.
  "--max-inlined-bytecode-size-cumulative=150",
];

/** V8 prints an error for a flag that it has dropped, so versions that have not been tried keep their defaults. */
const LATEST_NODE_TRIED = 26;

/** Call it before any work: a flag that changes while V8 compiles in the background can crash it. */
export function tuneForShortRun(): void {
  if (parseInt(process.versions.node) > LATEST_NODE_TRIED) return;
  // This loads Node's streams while their compiled code is still valid, which it is not once a flag has changed.
  tolerateErrors(process.stdout);
  setFlagsFromString(FLAGS.join(" "));
}
