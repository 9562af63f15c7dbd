import type { Rule } from "../rule.ts";

export const syntaxError: Rule = {
  code: "syntax-error",
  group: "reading",
  severity: "error",
  summary: "CPython cannot compile the file.",
  details: `No agent in the file loads. As in CPython, only the first error is reported, since later ones are mostly
its echoes. Syntax up to Python 3.14 is accepted. \`check\` looks at the whole file, and \`extract\` only at its
layout and the parts that it evaluates. This code cannot be ignored.`,
  example: { source: '__manifest__ = {\n    "name": "@acme/tides"\n    "version": "1.0.0",\n}\n' },
  check({ file, report }) {
    const { fault } = file.module;
    if (fault) report({ message: fault.message, at: fault.at, ...fault.advice, stops: file.agents });
  },
};
