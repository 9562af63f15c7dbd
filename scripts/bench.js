// Times each interface beside its peers, and prints Markdown tables.
// usage: npm run bench -- [FOLDER] [--only library,commands,browser,editor,memory,limits]
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { prepareInputs } from "./bench/inputs.js";
import { pythonVersion } from "./bench/peers.js";

const only = { type: "string", default: "library,commands,browser,editor,memory,limits" };
const { positionals, values } = parseArgs({ allowPositionals: true, options: { only } });
const scratch = mkdtempSync(join(tmpdir(), "agentmeta-bench-"));
try {
  console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}, ${pythonVersion()}`);
  const inputs = prepareInputs(positionals[0], scratch);
  for (const part of values.only.split(",")) await (await import(`./bench/${part}.js`)).measure(inputs);
} finally {
  rmSync(scratch, { recursive: true });
}
