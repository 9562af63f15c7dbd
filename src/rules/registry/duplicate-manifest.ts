import type { Rule } from "../rule.ts";

export const duplicateManifest: Rule = {
  code: "duplicate-manifest",
  severity: "warning",
  summary: "Two files have one manifest `name` or one `display_name`.",
  details: `The registry lists only one agent of a name, and refuses to build if two have one \`display_name\`. Without
\`--registry\`, only \`name\` is compared, and only within a folder. An agent's \`.py\`, \`.py.card\` and \`.py.stub\` count
as one file. Swarms are not compared with agents.`,
};
