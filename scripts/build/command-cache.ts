// Runs the built command with this script's arguments, and stores the code that V8 compiled for it.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import v8 from "node:v8";

// V8 takes compiled code only under the flags that it was stored with, and the command loads it before it sets any.
v8.setFlagsFromString = () => {};

const { cachePath, startWith } = createRequire(import.meta.url)("../../dist/cli/main.js");
const script = startWith(undefined);
process.on("exit", (status) => {
  writeFileSync(cachePath, script.createCachedData());
  // Findings are wanted here, so that the code which reports them is compiled too.
  if (status === 1) process.exitCode = 0;
});
