import { BASE_NAME } from "../../agent/hosts.ts";
import type { ClassDefinition } from "../../syntax/tree/ast.ts";
import { agentWith, manifestWith } from "../examples.ts";
import type { Rule } from "../rule.ts";
import { entryKindOf, withRegistry } from "./entry.ts";
import { definesPerform } from "./name-reader.ts";

const namesBase = (node: ClassDefinition): boolean =>
  node.writtenName === BASE_NAME ||
  node.arguments.some(({ value }) => (value.kind === "name" || value.kind === "attribute") && value.name === BASE_NAME);

export const missingAgentClass: Rule = {
  code: "missing-agent-class",
  severity: "error",
  summary: "No class both names `BasicAgent` as its base and defines `perform`.",
  details: `Reported with \`--registry\` only. The registry refuses a submission without such a class at module level.
If an agent inherits the two through another class, this is a warning: the registry's build lists it once a maintainer
has committed it.`,
  example: { source: manifestWith() + agentWith().replace("(BasicAgent)", ""), registry: true },
  needsValidSyntax: true,
  check: withRegistry(({ file, options, report }) => {
    const { agents, blocks, module } = file;
    // With no agent at all, `no-agent` says so.
    if (!agents[0] || !blocks.__manifest__ || entryKindOf(file, options) !== "agent") return;
    if (module.body.statements().some((node) => node.kind === "class" && namesBase(node) && definesPerform(node)))
      return;
    const isInherited = agents.some(({ hasBase, hasForeignBase, perform }) => hasForeignBase || (hasBase && perform));
    report({
      message: "The registry takes a submission only if a class names `BasicAgent` as its base and defines `perform`.",
      at: agents[0].node.target,
      severity: isInherited ? "warning" : "error",
    });
  }),
};
