import { isEcho, isNeverJson, type Reason } from "../../evaluate/state/reasons.ts";
import { quote, type Severity } from "../../text/diagnostic.ts";
import { sameSpan, textAt } from "../../text/span.ts";
import type { ToolDefinition } from "../../tool/definition.ts";
import { member, type JsonNode, type UnknownNode } from "../../tool/json-node.ts";
import type { JsonPath } from "../../tool/json.ts";
import { unresolvedIn } from "../../tool/reading.ts";
import { agentWith } from "../examples.ts";
import type { Finding, Rule } from "../rule.ts";
import { EXPLANATIONS } from "./explanations.ts";

const pathText = (path: JsonPath): string => path.map((step) => `[${JSON.stringify(step)}]`).join("");

/** Says why a value is unknown. `subject` names it. */
export function explainUnknown(subject: string, { at, cause }: UnknownNode): Finding {
  const { why, advice } = EXPLANATIONS[cause.reason];
  const written = textAt(cause.at);
  const related = written && !sameSpan(cause.at, at) ? [{ message: `This ${why}.`, at: cause.at }] : undefined;
  const message = `${subject} is unknown, because ${written ? quote(written) : "it"} ${why}. ${advice}`;
  return { message, at, related, echoes: isEcho(cause.reason) ? cause.at : undefined };
}

/** A function that is handed its tool's parts is no mistake, though its tool cannot be told. */
function severityInWritten(reason: Reason, isConverter: boolean): Severity {
  if (isNeverJson(reason)) return "error";
  return isConverter || reason === "argument" || reason === "varies" ? "info" : "warning";
}

const isSent = (path: JsonPath): boolean => path.length === 0 || path[0] === "description" || path[0] === "parameters";

export const unsupportedExpression: Rule = {
  code: "unsupported-expression",
  severity: "warning",
  summary: "A value cannot be known without running the file.",
  details: `The value depends on the environment or on code outside the project, is not JSON, or is built in a way that
agentmeta does not follow. It is an error in the name, the description and the parameters, because no tool can
be made without them. In a definition written as data it is a warning, or only a note if the part is
handed to the function that builds it. [python-subset.md](python-subset.md) says what is evaluated.`,
  example: { source: `import os\n${agentWith({ description: 'os.environ["TIDES_HELP"]' })}` },
  check({ file, report }) {
    const reportUnresolved = (name: string, value: JsonNode | undefined, tool?: ToolDefinition): void => {
      for (const { path, node } of unresolvedIn(value)) {
        const finding = explainUnknown(quote(name + pathText(path)), node);
        report(
          tool && (name !== "metadata" || isSent(path)) ? { ...finding, severity: "error", stops: [tool] } : finding,
        );
      }
    };
    for (const { name, metadata, toTool, tool } of file.agents) {
      reportUnresolved("name", name, tool);
      reportUnresolved("metadata", metadata, tool);
      reportUnresolved("to_tool()", toTool, tool);
    }
    for (const { tool } of file.written.filter(({ madeAtRunTime }) => !madeAtRunTime)) {
      // A converter has no name of its own.
      const isConverter = tool.name?.kind === "unknown" && member(tool.parameters, "properties")?.kind !== "dict";
      for (const part of ["name", "description", "parameters"] as const) {
        for (const { path, node } of unresolvedIn(tool[part])) {
          const finding = explainUnknown(quote(part + pathText(path)), node);
          report({ ...finding, severity: severityInWritten(node.cause.reason, isConverter), stops: [tool] });
        }
      }
    }
    for (const [name, block] of Object.entries(file.blocks)) reportUnresolved(name, block);
  },
};
