import { quote } from "../../text/diagnostic.ts";
import { textAt } from "../../text/span.ts";
import { agentWith } from "../examples.ts";
import type { Rule } from "../rule.ts";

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
    for (const { type, message, at, cause } of file.possibleFailures) {
      const event = `${quote(textAt(at))} ${message}`;
      if (cause === "sharing") {
        report({ message: `${event}, so whichever is loaded second may fail. Change a copy.`, at, stops: file.tools });
        continue;
      }
      const what = cause === "import" ? message : `${event}.`;
      // What cannot be decided is mostly the assertion itself.
      const when = type === "AssertionError" ? `If ${event},` : `${what} If that is reached,`;
      report({ message: `${when} loading stops${type ? ` with ${type}` : ""}.`, at });
    }
  },
};
