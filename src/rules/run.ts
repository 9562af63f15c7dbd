// Runs the rules over a file's model.
import type { FileModel } from "../agent/model.ts";
import { linesAround } from "../syntax/declarations.ts";
import type { Module } from "../syntax/lower/module.ts";
import { tooMany } from "../syntax/scan/errors.ts";
import { inSourceOrder, toDiagnostic, type Diagnostic, type Severity } from "../text/diagnostic.ts";
import { between, contains, keyOf, spanIn, type Span } from "../text/span.ts";
import type { ToolDefinition } from "../tool/definition.ts";
import type { Refusal } from "../tool/providers.ts";
import { RULES, type GroupedRule } from "./catalogue.ts";
import { ignoring } from "./ignore.ts";
import type { CheckOptions, Finding } from "./rule.ts";

export interface Verdict {
  diagnostics: Diagnostic[];
  refusals: Map<ToolDefinition, Refusal[]>;
}

interface Raised extends Finding {
  rule: GroupedRule;
  code: string;
  severity: Severity;
}

/** `extract` runs the load and provider rules too, but only so that `toTool` knows what to refuse. */
const EXTRACT_RULES = RULES.filter(({ group }) => /^(?:syntax|reading|load|provider)$/.test(group));

const isAboutReading = ({ group }: GroupedRule): boolean => group === "syntax" || group === "reading";

const MOST_FINDINGS = 100_000;
/** Each agent repeats the reasons that stop the whole file, so only the first few are kept. */
const MOST_SHARED_REFUSALS = 20;

function severityOf(
  rule: GroupedRule,
  { severity, refusedBy }: Finding,
  { provider, registry }: CheckOptions,
): Severity {
  if (provider && refusedBy?.includes(provider)) return "error";
  return severity ?? (registry && rule.group === "registry" ? "error" : rule.severity);
}

/** The line of a syntax error and the one before it. A lost bracket gives them a meaning that the author never had. */
function surroundingsOfSyntaxError({ syntaxError: fault, lines, file }: Module): Span | undefined {
  const line = fault && linesAround(lines, fault.at.start).at(-1);
  return line && spanIn(file, between(linesAround(lines, line.start - 1).at(-1) ?? line, line));
}

function raiseAll(file: FileModel, options: CheckOptions, isCheck: boolean): Raised[] {
  const raised: Raised[] = [];
  const shaken = surroundingsOfSyntaxError(file.module);
  for (const rule of isCheck ? RULES : EXTRACT_RULES) {
    if (rule.needsValidSyntax && file.module.syntaxError) continue;
    const report = (finding: Finding): void => {
      if (shaken && !isAboutReading(rule) && contains(shaken, finding.at)) return;
      if (raised.length === MOST_FINDINGS) throw tooMany("problems", MOST_FINDINGS, finding.at);
      raised.push({
        rule,
        ...finding,
        code: finding.code ?? rule.code,
        severity: severityOf(rule, finding, options),
      });
    };
    rule.check?.({ file, options, isCheck, report });
  }
  return raised;
}

export function runRules(file: FileModel, options: CheckOptions, isCheck: boolean): Verdict {
  const raised = raiseAll(file, options, isCheck);
  const verdict: Verdict = { diagnostics: [], refusals: new Map() };
  if (raised.length === 0) return verdict;

  const isIgnored = ignoring(file.module, options);
  const isShown = ({ rule, code, at }: Raised): boolean => (isCheck ? !isIgnored(code, at) : isAboutReading(rule));
  const isVague = ({ code }: Raised): boolean => code === "unsupported-expression";
  const isPrecise = (each: Raised): boolean =>
    each.severity === "error" &&
    /^(?:syntax-error|load-failure|json-literal|set-for-list)$/.test(each.code) &&
    isShown(each);
  // That a value is unknown goes without saying where an error at the same place says why.
  const explanations = new Map(raised.filter(isPrecise).map((each) => [keyOf(each.at), each]));
  const made = new Map<string, Diagnostic>();
  const diagnose = (each: Raised): Diagnostic => {
    // Agents that share a constant, and the passes of a loop, raise the same thing several times.
    const key = `${each.code} ${keyOf(each.at)} ${isVague(each) ? each.severity : each.message}`;
    let diagnostic = made.get(key);
    if (!diagnostic) {
      made.set(key, (diagnostic = toDiagnostic(each)));
      if (isShown(each)) verdict.diagnostics.push(diagnostic);
    }
    return diagnostic;
  };

  const refused = new Map<ToolDefinition, Map<Diagnostic, Refusal>>();
  let sharedRefusals = 0;
  for (const each of raised) {
    const diagnostic = diagnose((isVague(each) && explanations.get(keyOf(each.at))) || each);
    const { refusedBy } = each;
    if (each.stops === file.tools && ++sharedRefusals > MOST_SHARED_REFUSALS) continue;
    for (const tool of each.stops ?? []) {
      const refusal = refusedBy
        ? { diagnostic: { ...diagnostic, severity: "error" as const }, providers: [...refusedBy] }
        : { diagnostic };
      const known = refused.get(tool) ?? new Map<Diagnostic, Refusal>();
      refused.set(tool, known.set(diagnostic, refusal));
    }
  }
  for (const [tool, known] of refused)
    verdict.refusals.set(
      tool,
      [...known.values()].toSorted((a, b) => inSourceOrder(a.diagnostic, b.diagnostic)),
    );
  verdict.diagnostics.sort(inSourceOrder);
  return verdict;
}
