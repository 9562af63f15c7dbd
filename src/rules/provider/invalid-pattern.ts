import { quote } from "../../text/diagnostic.ts";
import { agentWith } from "../examples.ts";
import { forEachSchema } from "../helpers.ts";
import type { Rule } from "../rule.ts";
import { patternsOf } from "./patterns.ts";
import { reportRefusal } from "./refusal.ts";

/** What only Python's `re` accepts, each with something that JavaScript accepts in the same place. */
const PYTHON_SYNTAX: [RegExp, string][] = [
  [/\(\?P<[^>()]+>/g, "("],
  [/\(\?P=\w+\)/g, "."],
  [/\(\?[aimsux]+\)|\(\?#[^()]*\)/g, ""],
  [/\(\?>|\(\?\(\w+\)/g, "(?:"],
  [/\\U[\da-fA-F]{8}/g, "\\uffff"],
  [/(?<=[*+?}])\+/g, ""],
];

/** Only newer engines know a group with flags, and the verdict should not depend on the engine. */
const GROUP_WITH_FLAGS = /\(\?[ims]{0,3}-?[ims]{1,3}:/g;

/** Why JavaScript cannot compile the pattern, with or without the `u` flag, since validators differ in that. */
function compileError(pattern: string): string | undefined {
  let reason: string | undefined;
  for (const flags of ["u", ""]) {
    try {
      RegExp(pattern.replace(GROUP_WITH_FLAGS, "(?:"), flags);
      return undefined;
    } catch (error) {
      reason = (error as Error).message.split(": ").at(-1)!.toLowerCase();
    }
  }
  return reason;
}

export const invalidPattern: Rule = {
  code: "invalid-pattern",
  severity: "warning",
  summary: "A `pattern` is not a regular expression.",
  details: `JSON Schema uses JavaScript's regular expressions. One that does not compile at all, such as the glob
\`*.csv\`, makes OpenAI refuse the request. One in Python's own syntax, such as \`(?P<name>...)\` or \`(?i)\`, fails
in clients that check arguments with JavaScript. The keys of \`patternProperties\` are patterns too.`,
  example: { source: agentWith({ properties: '"table": {"type": "string", "pattern": "*.csv"}' }) },
  check: (context) =>
    forEachSchema(context.file, ({ dict }, tool) => {
      for (const { pattern, at } of patternsOf(dict)) {
        if (!compileError(pattern)) continue;
        const reason = compileError(
          PYTHON_SYNTAX.reduce((text, [syntax, other]) => text.replace(syntax, other), pattern),
        );
        if (reason) {
          const message = `This regular expression does not compile: ${reason}.`;
          reportRefusal(context, tool, { sure: ["OpenAI"] }, { message, at });
        } else {
          const [written] = PYTHON_SYNTAX.flatMap(([syntax]) => pattern.match(syntax) ?? []);
          const message = `${quote(written!)} is Python's syntax here. JSON Schema uses JavaScript's, in which this does not compile.`;
          context.report({ message, at });
        }
      }
    }),
};
