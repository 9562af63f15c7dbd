import type { AgentModel } from "../../agent/model.ts";
import { isText, member, type JsonNode } from "../../tool/json-node.ts";
import { agentWith } from "../examples.ts";
import { headOf, kindOf } from "../helpers.ts";
import type { Context, Rule } from "../rule.ts";
import { hasStrayComma } from "./stray-comma.ts";

function checkAgent({ file, report }: Context, agent: AgentModel): void {
  const stops = [agent.tool];
  const expect = (subject: string, json: JsonNode | undefined, wanted: string, holds: boolean): void => {
    if (!json || json.kind === "unknown" || holds || hasStrayComma(json)) return;
    report({ message: `${subject} must be ${wanted}, but is ${kindOf(json)}.`, at: json.origin, stops });
  };
  const metadata = agent.metadata;
  if (!metadata && !file.module.syntaxError && agent.failures.length === 0) {
    report({ message: "This agent has no metadata. Set `self.metadata` to a dict.", at: agent.node.target, stops });
  }
  const description = member(metadata, "description");
  const parameters = member(metadata, "parameters");
  expect("`metadata`", metadata, "a dict", metadata?.kind === "dict");
  expect("The description", description, "a string", isText(description));
  expect("`parameters`", parameters, "a dict", parameters?.kind === "dict");

  const type = member(parameters, "type");
  if (parameters?.kind !== "dict" || type?.kind === "unknown" || (isText(type) && type.value === "object")) return;
  const message = '`parameters` must have `"type": "object"`, with the arguments under `"properties"`.';
  report({ message, at: type?.origin ?? headOf(parameters), stops });
}

export const invalidMetadata: Rule = {
  code: "invalid-metadata",
  severity: "error",
  summary: "The metadata does not have the shape that the brainstem requires.",
  details: `\`metadata\` must be a dict. Its \`description\`, if it has one, must be a string. Its \`parameters\`, if it
has any, must be a dict whose \`type\` is \`"object"\`.`,
  example: { source: agentWith({ parameters: '{"port": {"type": "string"}}' }) },
  check: (context) => context.file.agents.forEach((agent) => checkAgent(context, agent)),
};
