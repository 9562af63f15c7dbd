import type { Analyzer } from "../analyzer.ts";
import { RULES, type Group, type GroupedRule } from "../rules/catalogue.ts";
import { renderDiagnostics } from "./text.ts";

/** What `check` prints of this rule for the rule's own example. */
function renderExample(analyzer: Analyzer, { code, example }: GroupedRule): string | undefined {
  if (!example) return undefined;
  const { source, filename = "tides_agent.py", ...options } = example;
  const { diagnostics } = analyzer.check(source, { filename, ...options });
  return renderDiagnostics(
    filename,
    source,
    diagnostics.filter((each) => each.code === code),
    false,
  );
}

function severityNote({ group, severity }: GroupedRule): string {
  if (severity !== "warning" || (group !== "provider" && group !== "registry")) return severity;
  return group === "registry"
    ? "warning, or error with `--registry`"
    : "warning, or error if the chosen `--provider` is known to refuse it";
}

/** A rule's documentation in Markdown. */
export function renderRule(analyzer: Analyzer, rule: GroupedRule, heading: string): string {
  const output = renderExample(analyzer, rule);
  const parts = [`${heading} ${rule.code}`, `${rule.summary} Severity: ${severityNote(rule)}.`, rule.details];
  if (output) parts.push(`\`\`\`text\n${output.trimEnd()}\n\`\`\``);
  return `${parts.join("\n\n")}\n`;
}

const GROUPS: Record<Group, [title: string, introduction: string]> = {
  syntax: ["Syntax", "What keeps a file from being read at all. `extract` reports these too."],
  reading: ["Reading", "Values that could not be read. `extract` reports these too."],
  load: [
    "Loading",
    "What the brainstem refuses to load, by `brainstem.py` in kody-w/rapp-installer. `toTool` throws for these.",
  ],
  provider: [
    "Providers",
    "What a model's provider refuses. One bad tool fails the whole request, even if it is never called.",
  ],
  mistake: ["Mistakes", "What loads, and still breaks the tool."],
  perform: ["The code", "Where the schema and the agent's code disagree, or the code cannot work."],
  registry: ["Registry", "What the registry refuses, by `build_registry.py` and `rapp_sdk.py` in kody-w/RAR."],
};

/** All of docs/rules.md. */
export function renderRules(analyzer: Analyzer): string {
  const sections = Object.entries(GROUPS).flatMap(([group, [title, introduction]]) => {
    const rules = RULES.filter((rule) => rule.group === group);
    const rows = rules.map(({ code, severity, summary }) => `| [${code}](#${code}) | ${severity} | ${summary} |\n`);
    const table = `| Code | Severity | Fault |\n|---|---|---|\n${rows.join("")}`;
    return [`## ${title}\n\n${introduction}\n\n${table}`, ...rules.map((rule) => renderRule(analyzer, rule, "###"))];
  });
  const head =
    "# Rules\n\n`npm run docs` writes this page from `src/rules`. `agentmeta rule CODE` prints one section.\n";
  return [head, ...sections].join("\n");
}
