import type { Rule } from "../rule.ts";

export const limitExceeded: Rule = {
  code: "limit-exceeded",
  severity: "error",
  summary: "The file is too large, nests too deeply, or takes too many steps.",
  details: `Nothing in the file was read. The limits are far above any real agent, and are listed in
[limits.md](limits.md). This code cannot be ignored.`,
};
