// The counts of a run of `check`: its summary, and `--statistics`.
import type { Diagnostic, Severity } from "../text/diagnostic.ts";
import { counted } from "../text/wording.ts";

export const NOTHING_FOUND = "found no agent, manifest or tool definition.";

export interface RuleCount {
  code: string;
  severity: Severity;
  count: number;
  /** How many of them have a safe fix. */
  fixable: number;
}

export class Tally {
  readonly severities: Record<Severity, number> = { error: 0, warning: 0, info: 0 };
  fixed = 0;
  /** Whether something could not be done, such as reading a file. */
  isIncomplete = false;
  /** The git revision, if only what has changed since then is checked. */
  since: string | undefined;
  private files = 0;
  private hasDeclarations = false;
  private readonly rules = new Map<string, RuleCount>();

  /** Adds one file. */
  add(diagnostics: readonly Diagnostic[], holdsDeclarations: boolean): void {
    this.files++;
    this.hasDeclarations ||= holdsDeclarations;
    for (const { code, severity, fix } of diagnostics) {
      this.severities[severity]++;
      const key = `${code} ${severity}`;
      const counts = this.rules.get(key) ?? { code, severity, count: 0, fixable: 0 };
      this.rules.set(key, counts);
      counts.count++;
      if (fix?.safe) counts.fixable++;
    }
  }

  /** The most frequent first. A rule that is raised with two severities has two entries. */
  get byRule(): RuleCount[] {
    return [...this.rules.values()].toSorted((a, b) => b.count - a.count || (a.code < b.code ? -1 : 1));
  }

  get foundNothingToCheck(): boolean {
    return this.since === undefined && !this.hasDeclarations && this.rules.size === 0 && !this.isIncomplete;
  }

  get summary(): string {
    const fixable = this.byRule.reduce((sum, each) => sum + each.fixable, 0);
    const rows = [
      this.fixed > 0 ? `Fixed ${counted(this.fixed, "problem")}.` : "",
      this.verdict,
      fixable > 0 ? `[*] ${fixable} fixable with the \`--fix\` option.` : "",
    ];
    return rows.map((row) => row && `${row}\n`).join("");
  }

  get statistics(): string {
    const { byRule } = this;
    const width = String(byRule[0]?.count).length;
    const renderRow = ({ code, severity, count, fixable }: RuleCount): string =>
      `${String(count).padStart(width)}  ${code.padEnd(codeWidth)}  ${severity}${fixable > 0 ? " [*]" : ""}\n`;
    const codeWidth = Math.max(...byRule.map(({ code }) => code.length));
    return byRule.map(renderRow).join("");
  }

  private get verdict(): string {
    if (this.foundNothingToCheck) return `Nothing to check: ${NOTHING_FOUND}`;
    if (this.files === 0)
      return this.since && !this.isIncomplete ? `No agent is affected by the changes since ${this.since}.` : "";
    const files = counted(this.files, "file");
    const { error, warning, info } = this.severities;
    const found = [counted(error, "error"), counted(warning, "warning"), counted(info, "note")].filter(
      (part) => !part.startsWith("0 "),
    );
    if (found.length > 0) return `Found ${found.join(", ")} in ${files}.`;
    return this.isIncomplete
      ? `Found no problem in ${files}, but the run is incomplete.`
      : `All checks passed in ${files}.`;
  }
}
