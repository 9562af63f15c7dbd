import { isPublic } from "../../agent/discover.ts";
import type { ClassDefinition } from "../../syntax/tree/ast.ts";
import { quote } from "../../text/diagnostic.ts";
import { isText, member } from "../../tool/json-node.ts";
import { agentWith, manifestWith } from "../examples.ts";
import type { Context, Rule } from "../rule.ts";
import { entryKindOf, withRegistry } from "./entry.ts";
import { definesPerform, readNames } from "./name-reader.ts";

function checkClass({ file, report }: Context, node: ClassDefinition): void {
  const { own, inMetadata } = readNames(node, file.blocks.__manifest__);
  const agent = file.agents.find((each) => each.node.start === node.start);
  const realName = isText(agent?.name) ? agent.name.value : undefined;
  if (own.length === 0) {
    const message = `The registry cannot find this agent's name. Write it in the class as a plain string: \`self.name = "…"\`.`;
    const isInClass =
      agent?.name?.at.file === node.file && agent.name.at.start > node.start && agent.name.at.end <= node.end;
    return report({ message, at: isInClass ? agent.name!.at : node.target });
  }
  for (const { value, at } of own) {
    // Where that is the real name, `invalid-name` says so.
    if (/^[\w-]+$/.test(value) || value === realName) continue;
    report({ message: `The registry takes ${quote(value)} for the agent's name, and refuses it as one.`, at });
  }
  const stated = member(agent?.metadata, "name");
  const isNameMismatch = realName !== undefined && isText(stated) && stated.value !== realName;
  const ownValues = new Set(own.map(({ value }) => value));
  for (const { value, at } of inMetadata) {
    if (ownValues.has(value) || isNameMismatch) continue;
    const message = `The registry takes ${quote(own[0]!.value)} for the agent's name, and refuses another in \`metadata\`.`;
    report({ message, at });
  }
}

export const unreadableName: Rule = {
  code: "unreadable-name",
  severity: "error",
  summary: "The registry cannot work out the agent's name, or takes another string for it.",
  details: `Reported with \`--registry\` only. In each public class with a \`perform\`, the registry looks at the class's
own plain assignments to \`name\` and \`self.name\`, and at the first argument of \`__init__\` calls. It understands a
string, a field of \`__manifest__\`, and a variable that the same class sets to one of those. It does not understand a
constant of the module, an f-string, an annotated assignment or an inherited name.`,
  example: { source: `${manifestWith()}NAME = "Tides"\n${agentWith({ name: "NAME" })}`, registry: true },
  needsValidSyntax: true,
  check: withRegistry((context) => {
    const { file, options } = context;
    if (entryKindOf(file, options) !== "agent") return;
    for (const node of file.module.body.statements())
      if (node.kind === "class" && isPublic(node.writtenName) && definesPerform(node)) checkClass(context, node);
  }),
};
