import { BASE_NAME } from "../../agent/hosts.ts";
import type { FileModel } from "../../agent/model.ts";
import { spanOf } from "../../text/span.ts";
import { failuresOf } from "../failures.ts";
import type { Rule } from "../rule.ts";
import { isJsonFile } from "./json-literal.ts";

export const NO_AGENT =
  "The file defines no agent: no public class derives from `BasicAgent` or has a `perform` method.";

/** Other frameworks also name their files `*_agent.py`, and their agents derive from bases of their own. */
const isForAnotherFramework = ({ classes, module }: FileModel): boolean =>
  classes.some(({ node }) => node.writtenName.endsWith("Agent") && node.arguments.length > 0) &&
  !/BasicAgent|__manifest__|def perform\b|self\.metadata\b/.test(module.text);

export const noAgent: Rule = {
  code: "no-agent",
  severity: "warning",
  summary: "A file that should hold an agent holds none.",
  details: `The file is named like an agent or uses \`BasicAgent\`, and the brainstem would find nothing in it to load.
Stubs, and the file that defines \`BasicAgent\` itself, need no agent, and nor does a file whose agent derives from
another framework's base.`,
  example: { source: "from agents.basic_agent import BasicAgent\n\nclass _TidesAgent(BasicAgent):\n    pass\n" },
  needsValidSyntax: true,
  check({ file, options: { filename = "", registry }, report }) {
    if (file.tools.length > 0 || failuresOf(file, "import").length > 0) return;
    const at = spanOf(file.module.file, 0, 0);
    if (isJsonFile(file)) return report({ message: "This file is JSON, not Python, so it defines no agent.", at });
    const isBaseFile = file.classes.length === 1 && file.classes[0]!.node.writtenName === BASE_NAME;
    const isExpected = /_agent\.py$|\.py\.card$/.test(filename) || (file.bindsBase && !filename.endsWith(".stub"));
    if (isExpected && !isBaseFile && (registry || !isForAnotherFramework(file))) report({ message: NO_AGENT, at });
  },
};
