import { isText } from "../../tool/json-node.ts";
import { agentWith } from "../examples.ts";
import type { Rule } from "../rule.ts";

const AZURE_LIMIT = 1024;

export const longDescription: Rule = {
  code: "long-description",
  severity: "info",
  summary: "The description is longer than Azure OpenAI documents.",
  details: "Azure documents a limit of 1,024 characters. OpenAI itself has lifted it.",
  example: { source: agentWith({ description: '"Lists the tides of a port. " * 40' }) },
  check({ file, report }) {
    for (const { description } of file.tools) {
      if (!isText(description) || description.value.length <= AZURE_LIMIT) continue;
      const length = description.value.replace(/[\ud800-\udbff]/g, "").length;
      const message = `The description has ${length} characters. Azure OpenAI documents a limit of ${AZURE_LIMIT}.`;
      if (length > AZURE_LIMIT) report({ message, at: description.origin });
    }
  },
};
