import { disagreementOf } from "../../support/agreement.ts";

const PARTS = ["name", "description", "parameters"];

function disagreementsWith(tools, truth) {
  const tool = tools.find(({ range: { start } }) => start.line === truth.line && start.character === truth.character);
  // A dict whose name or schema is unknown need not look like a tool. It then counts as not read.
  return tool ? PARTS.flatMap((part) => disagreementOf(part, tool[part], truth[part])) : [];
}

/** Runs each module and reads it. Counts those that reach a definition, and of them those that were read completely. */
export function compareWritten(analyzer, cpython, programs) {
  const tally = { loaded: 0, complete: 0, wrong: [] };
  cpython.reach(programs).forEach((runs, index) => {
    const reached = (runs ?? []).flatMap((run) => run.reached ?? []);
    if (reached.length === 0) return;
    const { tools = [] } = analyzer.extract(programs[index], cpython.options);
    const [message] = reached.flatMap((truth) => disagreementsWith(tools, truth));
    if (message) tally.wrong.push({ program: programs[index], message });
    tally.loaded++;
    if (tools.length > 0 && tools.every((tool) => PARTS.every((part) => tool[part]?.complete))) tally.complete++;
  });
  return tally;
}
