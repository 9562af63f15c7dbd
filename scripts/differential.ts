// The differential test, for as long as you like. It prints each fault with its smallest program.
// usage: npm run test:long -- [--programs 100000] [--seed 1] [--python PATH]

import { parseArgs } from "node:util";
import fc from "fast-check";
import { createAnalyzer } from "../dist/index.js";
import { compare } from "../test/evaluate/differential/compare.ts";
import { PRELUDE } from "../test/evaluate/differential/grammar.ts";
import { tamePrograms, wildPrograms } from "../test/evaluate/differential/programs.ts";
import { startCPython } from "../test/support/cpython.ts";

const BATCH = 500;
const MOST_FAULTS_SHOWN = 8;

const text = (fallback) => ({ type: "string", default: fallback });
const { values: options } = parseArgs({ options: { programs: text("100000"), seed: text("1"), python: text("") } });
const analyzer = await createAnalyzer();
const cpython = await startCPython(options.python);

/** Drops lines, with the blocks below them, for as long as some fault stays. */
function shrink(found) {
  const lines = found.program.slice(PRELUDE.length).split("\n");
  const indentOf = (line) => line.search(/\S|$/);
  const smaller = lines.slice(0, -1).flatMap((line, start) => {
    const end = lines.findIndex((other, at) => at > start && indentOf(other) <= indentOf(line));
    const rest = [
      lines.toSpliced(start, end - start),
      lines.toSpliced(start, end - start, `${" ".repeat(indentOf(line))}pass`),
    ];
    return rest.slice(0, line.trim() === "pass" ? 1 : 2).map((kept) => PRELUDE + kept.join("\n"));
  });
  const next = compare(analyzer, cpython, smaller)
    .faults.filter(({ fault }) => fault.slice(0, 8) === found.fault.slice(0, 8))
    .toSorted((a, b) => a.program.length - b.program.length)[0];
  return next ? shrink(next) : found;
}

let faults = 0;
for (const [kind, arbitrary] of Object.entries({ tame: tamePrograms, wild: wildPrograms })) {
  const total = { programs: 0, loaded: 0, complete: 0 };
  for (; total.programs < Number(options.programs) / 2; total.programs += BATCH) {
    const seed = Number(options.seed) * 1_000_000 + total.programs;
    const tally = compare(analyzer, cpython, fc.sample(arbitrary, { numRuns: BATCH, seed, unbiased: true }));
    total.loaded += tally.loaded;
    total.complete += tally.complete;
    for (const found of tally.faults) {
      if (++faults > MOST_FAULTS_SHOWN) continue;
      const { program, fault } = shrink(found);
      console.log(`# After the prelude:\n${program.slice(PRELUDE.length)}# ${fault}\n`);
    }
  }
  console.log(`${kind}: ${total.programs} programs, ${total.loaded} load, ${total.complete} of those read completely`);
}
console.log(`${faults} faults`);
process.exitCode = faults > 0 ? 1 : 0;
