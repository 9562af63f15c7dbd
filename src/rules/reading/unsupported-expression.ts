import type { AgentModel } from "../../agent/model.ts";
import { quote } from "../../text/diagnostic.ts";
import { sameSpan, textAt } from "../../text/span.ts";
import type { JsonNode, UnknownNode } from "../../tool/json-node.ts";
import type { JsonPath } from "../../tool/json.ts";
import { unresolvedIn } from "../../tool/reading.ts";
import { agentWith } from "../examples.ts";
import type { Finding, Rule } from "../rule.ts";

const pathText = (path: JsonPath): string => path.map((step) => `[${JSON.stringify(step)}]`).join("");

/** Says why a value is unknown. `subject` names it. */
export function explainUnknown(subject: string, { at, cause }: UnknownNode): Finding {
  const written = textAt(cause.at);
  const why = `${written ? quote(written) : "it"} ${cause.reason}`;
  const related = written && !sameSpan(cause.at, at) ? [{ message: `This ${cause.reason}.`, at: cause.at }] : undefined;
  return { message: `${subject} is unknown, because ${why}. Write it as a literal or a constant.`, at, related };
}

export const unsupportedExpression: Rule = {
  code: "unsupported-expression",
  severity: "warning",
  summary: "A value cannot be known without running the file.",
  details: `The value depends on the environment or on another module, is not JSON, or is built in a way that
agentmeta does not follow. It is an error in the name, the description and the parameters, because no tool can
be made without them. [python-subset.md](python-subset.md) says what is evaluated.`,
  example: { source: `import os\n${agentWith({ description: 'os.environ["TIDES_HELP"]' })}` },
  check({ file, report }) {
    const reportUnresolved = (name: string, block: JsonNode | undefined, agent?: AgentModel): void => {
      for (const { path, node } of unresolvedIn(block)) {
        const isVital =
          agent && (name === "name" || /^(?:description|parameters)$/.test(String(path[0] ?? "parameters")));
        const finding = explainUnknown(quote(name + pathText(path)), node);
        report(isVital ? { ...finding, severity: "error", stops: [agent.tool] } : finding);
      }
    };
    for (const agent of file.agents) {
      reportUnresolved("name", agent.name, agent);
      reportUnresolved("metadata", agent.metadata, agent);
    }
    for (const [name, block] of Object.entries(file.blocks)) reportUnresolved(name, block);
  },
};
