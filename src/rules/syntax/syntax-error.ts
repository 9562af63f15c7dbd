import type { PythonSyntaxError } from "../../syntax/scan/errors.ts";
import type { Note } from "../../text/diagnostic.ts";
import type { SourceFile } from "../../text/source-file.ts";
import { spanIn } from "../../text/span.ts";
import type { Finding, Rule } from "../rule.ts";

export function explainSyntaxError(
  file: SourceFile,
  { message, at, advice }: PythonSyntaxError,
): Note & Pick<Finding, "related" | "fix"> {
  const related = advice.related?.map((note) => ({ message: note.message, at: spanIn(file, note.at) }));
  return { message, at: spanIn(file, at), related, fix: advice.fix };
}

export const syntaxError: Rule = {
  code: "syntax-error",
  severity: "error",
  summary: "CPython cannot compile the file.",
  details: `No agent in the file loads. As in CPython, only the first error is reported, since later ones are mostly
its echoes. Syntax that any of Python 3.9 to 3.14 accepts is left to \`unsupported-syntax\`.
\`check\` looks at the whole file, and \`extract\` only at its
layout and the parts that it evaluates. This code cannot be ignored.`,
  example: { source: '__manifest__ = {\n    "name": "@acme/tides"\n    "version": "1.0.0",\n}\n' },
  check({ file, report }) {
    const { syntaxError: error, file: source } = file.module;
    if (error) report({ ...explainSyntaxError(source, error), stops: file.tools });
  },
};
