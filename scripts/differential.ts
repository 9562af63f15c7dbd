// The differential test, for as long as you like. It prints each wrong result with its smallest program.
// usage: npm run test:long -- [--programs 60000] [--seed 1] [--python PATH] [--family NAME]... [--show 3]

import { parseArgs } from "node:util";
import { createAnalyzer } from "../dist/index.js";
import { compare } from "../test/evaluate/differential/compare.ts";
import { PROGRAMS } from "../test/evaluate/differential/programs.ts";
import { startCPython } from "../test/support/cpython.ts";
import { shrink } from "../test/support/shrink.ts";
import { sample } from "../test/support/templates.ts";
import { compareWritten } from "../test/written/differential/compare.ts";
import { MODULES } from "../test/written/differential/programs.ts";

const BATCH = 1000;
const FAMILIES = { ...PROGRAMS, written: MODULES };

const { values: options } = parseArgs({
  options: {
    programs: { type: "string", default: "60000" },
    seed: { type: "string", default: "1" },
    python: { type: "string" },
    family: { type: "string", multiple: true, default: Object.keys(FAMILIES) },
    show: { type: "string", default: "3" },
  },
});
const analyzer = await createAnalyzer();
const cpython = await startCPython(options.python);
const perFamily = Math.ceil(Number(options.programs) / options.family.length);

for (const family of options.family) {
  const judge = (programs) => (family === "written" ? compareWritten : compare)(analyzer, cpython, programs);
  const total = { loaded: 0, complete: 0, wrong: 0 };
  for (let done = 0; done < perFamily; done += BATCH) {
    const programs = await sample(
      FAMILIES[family],
      Math.min(BATCH, perFamily - done),
      Number(options.seed) * 1_000_000 + done,
    );
    const tally = judge(programs);
    total.loaded += tally.loaded;
    total.complete += tally.complete;
    for (const found of tally.wrong) {
      process.exitCode = 1;
      if (++total.wrong > Number(options.show)) continue;
      const smallest = shrink(found, "program", (texts) => judge(texts).wrong);
      console.log(`${smallest.program}# ${smallest.message}\n`);
    }
  }
  console.log(
    `${family}: ${perFamily} programs, ${total.loaded} load, ${total.complete} read completely, ${total.wrong} wrong`,
  );
}
