import { quote } from "../../text/diagnostic.ts";
import { textAt } from "../../text/span.ts";
import { isText, member, type JsonNode } from "../../tool/json-node.ts";
import { agentWith } from "../examples.ts";
import { failuresOf, toolsStoppedBy } from "../failures.ts";
import { headOf } from "../helpers.ts";
import type { Finding, Rule } from "../rule.ts";

function checkShape(result: JsonNode): Finding | undefined {
  const described = member(result, "function");
  const [type, name, description, parameters] = [
    member(result, "type"),
    ...["name", "description", "parameters"].map((key) => member(described, key)),
  ];
  const isOdd = (node: JsonNode | undefined, holds: boolean): boolean => node?.kind !== "unknown" && !holds;
  const isWrong =
    isOdd(type, isText(type) && type.value === "function") ||
    (described?.kind !== "unknown" && isOdd(name, isText(name) && /^[\w-]+$/.test(name.value))) ||
    isOdd(description, !description || isText(description)) ||
    isOdd(parameters, !parameters || parameters.kind === "dict");
  if (result.kind === "unknown" || !isWrong) return undefined;
  const form = '{"type": "function", "function": {"name": ..., "description": ..., "parameters": {...}}}';
  return { message: `\`to_tool\` must give \`${form}\`, with a valid name.`, at: headOf(result) };
}

export const notSent: Rule = {
  code: "not-sent",
  severity: "error",
  summary: "The host cannot get a tool definition from the agent.",
  details: `The brainstem sends what an agent's \`to_tool()\` gives, and skips an agent without that method. \`BasicAgent\`
has it, so derive from that. An override must give the same form, and not raise. A class that has no \`perform\`, not even by
inheritance, is not loaded at all.`,
  example: {
    source: agentWith()
      .replace("(BasicAgent)", "")
      .replace(/ *super\(\).*\n/, ""),
  },
  needsValidSyntax: true,
  check({ file, report }) {
    for (const failure of failuresOf(file, "sending")) {
      const { type, at } = failure;
      const message = `\`to_tool\` raises${type ? ` ${type}` : ""} at ${quote(textAt(at))}, so the host skips the agent.`;
      report({ message, at, stops: toolsStoppedBy(file, failure) });
    }
    for (const { missingMethod, toTool, tool, node, failures } of file.agents) {
      if (failures.length > 0) continue;
      const message = `This class has no \`${missingMethod}\`, so the host skips it. Derive it from the \`BasicAgent\` in \`agents.basic_agent\`.`;
      const finding = missingMethod ? { message, at: node.target } : toTool && checkShape(toTool);
      if (finding) report({ ...finding, stops: [tool] });
    }
  },
};
