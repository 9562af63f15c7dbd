import type { FileModel } from "../../agent/model.ts";
import { textAt } from "../../text/span.ts";
import { agentWith } from "../examples.ts";
import type { Rule } from "../rule.ts";

export const PYTHON_SPELLINGS = new Map([
  ["true", "True"],
  ["false", "False"],
  ["null", "None"],
]);

/** A JSON document is also a Python expression, as far as syntax goes. */
export const isJsonFile = ({ module: { lines, text } }: FileModel): boolean =>
  lines.length === 1 && text[lines[0]!.start] === "{" && text[lines[0]!.end - 1] === "}";

export const jsonLiteral: Rule = {
  code: "json-literal",
  severity: "error",
  summary: "JSON's `true`, `false` or `null` stands in Python code.",
  details: "Python takes these for undefined names, and raises a `NameError`. Write `True`, `False` and `None`.",
  example: { source: agentWith({ properties: '"metric": {"type": "boolean", "default": true}' }) },
  check({ file, report }) {
    if (isJsonFile(file)) return;
    for (const { type, at } of file.failures) {
      const written = textAt(at);
      const text = type === "NameError" ? PYTHON_SPELLINGS.get(written) : undefined;
      if (!text) continue;
      report({
        message: `\`${written}\` is JSON. Python spells it \`${text}\`, and stops here with NameError.`,
        at,
        fix: { title: `Change it to ${text}`, safe: true, edits: [{ at, text }] },
        stops: file.tools,
      });
    }
  },
};
