import type { Analyzer } from "../analyzer.ts";
import type { Rule } from "../rules/rule.ts";
import { renderDiagnostics } from "./text.ts";

/** What `check` prints of this rule for the rule's own example. */
function renderExample(analyzer: Analyzer, { code, example }: Rule): string | undefined {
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

function severityNote({ group, severity }: Rule): string {
  if (severity !== "warning" || (group !== "provider" && group !== "registry")) return severity;
  return group === "registry"
    ? "warning, or error with `--registry`"
    : "warning, or error if the chosen `--provider` is known to refuse it";
}

/** A rule's documentation in Markdown. */
export function renderRule(analyzer: Analyzer, rule: Rule, heading: string): string {
  const output = renderExample(analyzer, rule);
  const parts = [`${heading} ${rule.code}`, `${rule.summary} Severity: ${severityNote(rule)}.`, rule.details];
  if (output) parts.push(`\`\`\`text\n${output.trimEnd()}\n\`\`\``);
  return `${parts.join("\n\n")}\n`;
}
