import { isDeepStrictEqual } from "node:util";
import { disagreements, valuesOf } from "../../support/agreement.ts";

/** Reads each program and runs it. Counts those that load, and of them those whose agent was read completely. */
export function compare(analyzer, cpython, programs) {
  const tally = { loaded: 0, complete: 0, faults: [] };
  cpython.run(programs).forEach((runs, index) => {
    if (!runs?.some((run) => !run.raises)) return;
    const program = programs[index];
    const [report, eager] = [analyzer.extract(program, cpython.options), analyzer.check(program, cpython.options)];
    const faults = disagreements(report, runs);
    if (!isDeepStrictEqual(valuesOf(report), valuesOf(eager))) faults.push("lazy and eager differ");
    if (faults.length > 0) tally.faults.push({ program, fault: faults[0] });
    tally.loaded++;
    if (report.agents[0]?.name?.complete && report.agents[0].metadata?.complete) tally.complete++;
  });
  return tally;
}
