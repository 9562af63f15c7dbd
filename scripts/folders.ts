// Compares `check` and `tools` with a host on generated folders. It prints each wrong result with its smallest folder.
// usage: node scripts/folders.ts [--folders 2000] [--seed 1] [--python PATH] [--show 3]     (after a build)

import { parseArgs } from "node:util";
import { compareFolders } from "../test/host/compare.ts";
import { FOLDERS } from "../test/host/folders.ts";
import { COMMAND } from "../test/support/command.ts";
import { startCPython } from "../test/support/cpython.ts";
import { shrink } from "../test/support/shrink.ts";
import { sample } from "../test/support/templates.ts";

const BATCH = 500;

const { values: options } = parseArgs({
  options: {
    folders: { type: "string", default: "2000" },
    seed: { type: "string", default: "1" },
    python: { type: "string" },
    show: { type: "string", default: "3" },
  },
});
const cpython = await startCPython(options.python);
const count = Number(options.folders);
const total = { sent: 0, given: 0, clean: 0, assumed: 0, wrong: 0 };

const hasAgentFile = (folder) => /^# file: agents\/._agent\.py$/m.test(folder);
const wrongAmong = (folders) =>
  folders.some(hasAgentFile) ? compareFolders(COMMAND, cpython, folders.filter(hasAgentFile)).wrong : [];

for (let done = 0; done < count; done += BATCH) {
  const folders = await sample(FOLDERS, Math.min(BATCH, count - done), Number(options.seed) * 1_000_000 + done);
  const tally = compareFolders(COMMAND, cpython, folders);
  for (const key of ["sent", "given", "clean", "assumed"]) total[key] += tally[key];
  for (const found of tally.wrong) {
    process.exitCode = 1;
    if (++total.wrong > Number(options.show)) continue;
    const smallest = shrink(found, "folder", wrongAmong);
    console.log(`${smallest.folder}# ${smallest.message}\n`);
  }
}
console.log(
  `${count} folders, ${total.clean} clean: ${total.given} of the host's ${total.sent} tools given, ${total.wrong} wrong.`,
  `In ${total.assumed} more, code that was reported as unknown raises.`,
);
