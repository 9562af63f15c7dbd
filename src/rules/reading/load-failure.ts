import { quote } from "../../text/diagnostic.ts";
import { textAt } from "../../text/span.ts";
import { agentWith } from "../examples.ts";
import { failuresOf, toolsStoppedBy } from "../failures.ts";
import type { Rule } from "../rule.ts";
import { isJsonFile, PYTHON_SPELLINGS } from "./json-literal.ts";

export const loadFailure: Rule = {
  code: "load-failure",
  severity: "error",
  summary: "Importing the file, or constructing an agent, is certain to raise.",
  details: `The brainstem imports the file and calls each agent class with no arguments. If the import raises,
it gives up on the file, and if a class does, on that class and those after it in the alphabet. Usual causes are a
misspelt name, an annotation that was never imported, a key that the manifest lacks, and an \`__init__\` that needs an
argument. Start the name of a base class with \`_\` if it is not meant to be loaded.`,
  example: { source: agentWith({ description: "DESCRIPTION" }) },
  check({ file, report }) {
    if (file.failures.length === 0 || isJsonFile(file)) return;
    for (const failure of failuresOf(file, undefined)) {
      const { type, at } = failure;
      const written = textAt(at);
      if (type === "NameError" && PYTHON_SPELLINGS.has(written)) continue;
      const message = `${quote(written)} ${failure.message}, so loading stops${type ? ` with ${type}` : ""}.`;
      report({ message, at, stops: toolsStoppedBy(file, failure) });
    }
  },
};
