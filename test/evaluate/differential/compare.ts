import { isDeepStrictEqual } from "node:util";
import { createContext, Script } from "node:vm";
import { disagreements, valuesOf } from "../../support/agreement.ts";

/** `check` costs as much as all the rest, and differs from `extract` only in how much it parses. */
const CHECK_EVERY = 8;

const context = createContext();
const callAction = new Script("action()");

/** Throws if the action never ends, which would otherwise stop the whole run without a word. */
const interruptibly = (action) => callAction.runInContext(Object.assign(context, { action }), { timeout: 1000 });

const readingsOf = ({ manifest, agents }) =>
  [manifest, ...agents.flatMap(({ name, metadata }) => [name, metadata])].filter(Boolean);

function wrongResultsOf(analyzer, options, { program, runs, isChecked }, tally) {
  const report = analyzer.extract(program, options);
  const readings = readingsOf(report);
  tally.loaded++;
  if (readings.length > 0 && readings.every(({ complete }) => complete)) tally.complete++;
  const isSameWhenChecked =
    !isChecked || isDeepStrictEqual(valuesOf(report), valuesOf(analyzer.check(program, options)));
  return [...disagreements(report, runs), ...(isSameWhenChecked ? [] : ["lazy and eager parsing differ"])];
}

/** Runs each program and reads it. Counts those that load, and of them those that were read completely. */
export function compare(analyzer, cpython, programs) {
  const tally = { loaded: 0, complete: 0, wrong: [] };
  cpython.run(programs).forEach((runs, index) => {
    if (!runs?.some((run) => !run.raises)) return;
    const [program, isChecked] = [programs[index], index % CHECK_EVERY === 0];
    try {
      const [message] = interruptibly(() =>
        wrongResultsOf(analyzer, cpython.options, { program, runs, isChecked }, tally),
      );
      if (message) tally.wrong.push({ program, message });
    } catch (error) {
      tally.wrong.push({ program, message: `thrown ${error.stack.split("\n", 3).join("")}` });
    }
  });
  return tally;
}
