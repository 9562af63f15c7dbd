// Times each interface beside its peers, and prints Markdown tables.
// usage: npm run bench -- [FOLDER] [--only limits,memory,library,commands,browser,editor]
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { prepareInputs } from "./bench/inputs.ts";
import { PYTHONS, versionOf } from "./bench/peers.ts";

// Memory is measured first, before the peers are loaded into this process.
const only = { type: "string", default: "limits,memory,library,commands,browser,editor" };
const { positionals, values } = parseArgs({ allowPositionals: true, options: { only } });
const scratch = mkdtempSync(join(tmpdir(), "agentmeta-bench-"));
try {
  console.log(
    `${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}, ${[...PYTHONS, "ruff"].map(versionOf).join(", ")}`,
  );
  const inputs = await prepareInputs(positionals[0], scratch);
  for (const part of values.only.split(",")) await (await import(`./bench/${part}.ts`)).measure(inputs);
} finally {
  rmSync(scratch, { recursive: true });
}
