import type { Hole } from "../../agent/datum.ts";
import type { AgentModel } from "../../agent/model.ts";
import type { Block } from "../../agent/reading.ts";
import type { JsonPath } from "../../agent/report.ts";
import { quote } from "../../text/diagnostic.ts";
import { sameSpan } from "../../text/span.ts";
import { agentWith } from "../examples.ts";
import type { Complaint, Rule } from "../rule.ts";

const pathText = (path: JsonPath): string => path.map((step) => `[${JSON.stringify(step)}]`).join("");

/** Says why a value is unknown. `subject` names it. */
export function explainHole(text: string, subject: string, { at, cause }: Hole): Complaint {
  const written = text.slice(cause.at.start, cause.at.end);
  const why = `${written ? quote(written) : "it"} ${cause.reason}`;
  const related = written && !sameSpan(cause.at, at) ? [{ message: `This ${cause.reason}.`, at: cause.at }] : undefined;
  return { message: `${subject} is unknown, because ${why}. Write it as a literal or a constant.`, at, related };
}

export const unsupportedExpression: Rule = {
  code: "unsupported-expression",
  group: "reading",
  severity: "warning",
  summary: "A value cannot be known without running the file.",
  details: `The value depends on the environment or on another module, is not JSON, or is built in a way that
agentmeta does not follow. It is an error in the name, the description and the parameters, because no tool can
be made without them. [python-subset.md](python-subset.md) says what is evaluated.`,
  example: { source: `import os\n${agentWith({ description: 'os.environ["TIDES_HELP"]' })}` },
  check({ file, report }) {
    const reportGaps = (name: string, block: Block | undefined, agent?: AgentModel): void => {
      for (const { path, hole } of block?.gaps ?? []) {
        const isVital =
          agent && (name === "name" || /^(?:description|parameters)$/.test(String(path[0] ?? "parameters")));
        const complaint = explainHole(file.module.text, quote(name + pathText(path)), hole);
        report(isVital ? { ...complaint, severity: "error", stops: [agent] } : complaint);
      }
    };
    for (const agent of file.agents) {
      reportGaps("name", agent.name, agent);
      reportGaps("metadata", agent.metadata, agent);
    }
    for (const [name, block] of Object.entries(file.blocks)) reportGaps(name, block);
  },
};
