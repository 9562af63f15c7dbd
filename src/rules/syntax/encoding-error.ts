import type { Rule } from "../rule.ts";

export const encodingError: Rule = {
  code: "encoding-error",
  severity: "error",
  summary: "The file's bytes are not text that Python can read.",
  details: `Python reads source as UTF-8, unless one of the first two lines names another encoding, as in
\`# coding: cp1252\`. It refuses UTF-16 and binary files. Save the file as UTF-8. This code cannot be ignored.`,
};
