import { quote } from "../../text/diagnostic.ts";
import { textAt } from "../../text/span.ts";
import { agentWith } from "../examples.ts";
import type { Rule } from "../rule.ts";
import { isJsonFile, PYTHON_SPELLINGS } from "./json-literal.ts";

export const loadFailure: Rule = {
  code: "load-failure",
  severity: "error",
  summary: "Importing the file, or constructing an agent, is certain to raise.",
  details: `The brainstem imports the file and calls each agent class with no arguments. If either raises, it gives
up on the file. Usual causes are a misspelt name, a key that the manifest lacks, and an \`__init__\` that needs
an argument. Start the name of a base class with \`_\` if it is not meant to be loaded.`,
  example: { source: agentWith({ description: "DESCRIPTION" }) },
  check({ file, report }) {
    if (file.failures.length === 0 || isJsonFile(file)) return;
    for (const { type, reason, at } of file.failures) {
      const written = textAt(at);
      if (type === "NameError" && PYTHON_SPELLINGS.has(written)) continue;
      const message = `${quote(written)} ${reason}, so loading stops${type ? ` with ${type}` : ""}.`;
      report({ message, at, stops: file.tools });
    }
  },
};
