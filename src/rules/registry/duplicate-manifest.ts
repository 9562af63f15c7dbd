import type { Rule } from "../rule.ts";

export const duplicateManifest: Rule = {
  code: "duplicate-manifest",
  severity: "warning",
  summary: "Two files have one manifest `name` or one `display_name`.",
  details: `The registry refuses to build. Files are compared within each folder, and across folders with \`--registry\`.
An agent's \`.py\`, \`.py.card\` and \`.py.stub\` count as one file.`,
};
