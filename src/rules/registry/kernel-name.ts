import { quote } from "../../text/diagnostic.ts";
import { isText } from "../../tool/json-node.ts";
import { agentWith, manifestWith } from "../examples.ts";
import type { Rule } from "../rule.ts";
import { withRegistry } from "./entry.ts";

const KERNEL_NAMES = ["BasicAgent", "ContextMemory", "ManageMemory", "LearnNew", "SwarmFactory", "HackerNews"];

export const kernelName: Rule = {
  code: "kernel-name",
  severity: "error",
  summary: "The agent has the name of one that comes with the host.",
  details: `Reported with \`--registry\` only. The host's own agents are called its kernel. A file that took one of their
names could push that agent out, so the registry's installer refuses it. The names are
${KERNEL_NAMES.map(quote).join(", ")}.`,
  example: { source: manifestWith() + agentWith({ name: '"ContextMemory"' }), registry: true },
  check: withRegistry(({ file, report }) => {
    for (const { name } of file.agents) {
      if (!isText(name) || !KERNEL_NAMES.includes(name.value)) continue;
      const message = `${quote(name.value)} is one of the host's own agents, so the registry will not install this. Choose another name.`;
      report({ message, at: name.origin });
    }
  }),
};
