import type { Failure } from "../../evaluate/state/machine.ts";
import { quote } from "../../text/diagnostic.ts";
import { textAt } from "../../text/span.ts";
import { agentWith } from "../examples.ts";
import type { Rule } from "../rule.ts";

function explain({ type, message, at, cause }: Failure): string {
  const event = `${quote(textAt(at))} ${message}`;
  const outcome = `loading stops${type ? ` with ${type}` : ""}.`;
  if (cause === "sharing") return `${event}, so whichever is loaded second may fail. Change a copy.`;
  if (cause === "import") return `${message} If that is reached, ${outcome}`;
  // What cannot be decided is mostly the assertion itself.
  if (type === "AssertionError") return `If ${event}, ${outcome}`;
  return `${event}. If that is reached, ${outcome}`;
}

export const possibleFailure: Rule = {
  code: "possible-failure",
  severity: "warning",
  summary: "Loading raises under a condition that cannot be decided.",
  details: `Whether the host has this agent then depends on its machine, as when a constructor raises for want of an
environment variable. Raise in \`perform\` instead, where the model can tell the user what is missing. If two agent files remove
something from a module that both import, the second may not find it, and \`tools\` leaves both out.`,
  example: {
    source: `import os\nif "TIDES_KEY" not in os.environ:\n    raise RuntimeError("No key.")\n${agentWith()}`,
  },
  check({ file, report }) {
    if (file.agents.length === 0 || file.failures.length > 0) return;
    for (const failure of file.possibleFailures) {
      const finding = { message: explain(failure), at: failure.at };
      report(failure.cause === "sharing" ? { ...finding, stops: file.tools } : finding);
    }
  },
};
