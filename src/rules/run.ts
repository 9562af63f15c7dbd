// Runs the rules over a file's model.
import type { FileModel } from "../agent/model.ts";
import type { Module } from "../syntax/lower/module.ts";
import { linesAround } from "../syntax/query.ts";
import { tooMany } from "../syntax/scan/errors.ts";
import { inSourceOrder, quote, toDiagnostic, type Diagnostic, type Severity } from "../text/diagnostic.ts";
import { between, contains, keyOf, spanIn, type Span } from "../text/span.ts";
import { words } from "../text/wording.ts";
import type { ToolDefinition } from "../tool/definition.ts";
import type { Refusal } from "../tool/providers.ts";
import { RULES, type GroupedRule } from "./catalogue.ts";
import { ignoring } from "./ignore.ts";
import { stillRefused } from "./load/still-refused.ts";
import type { CheckOptions } from "./options.ts";
import { placeFinding } from "./placement.ts";
import { isReplaced } from "./registry/replaced.ts";
import type { Finding } from "./rule.ts";

export interface Verdict {
  diagnostics: Diagnostic[];
  refusals: Map<ToolDefinition, Refusal[]>;
}

interface Raised extends Finding {
  rule: GroupedRule;
  code: string;
  severity: Severity;
  /** Where the rule placed it, which may be in an imported file. */
  source: Span;
  /** Whether the report lists it. A finding that is not listed may still refuse a tool. */
  isShown: boolean;
}

const isAboutReading = ({ group }: GroupedRule): boolean => group === "syntax" || group === "reading";

/** `extract` runs the load and provider rules too, but only so that `toTool` knows what to refuse. */
const EXTRACT_RULES = RULES.filter(
  (rule) => isAboutReading(rule) || rule.group === "load" || rule.group === "provider",
);

const MOST_FINDINGS = 100_000;
/** Each tool repeats the reasons that stop the whole file, so only the first few are kept. */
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
function surroundingsOfSyntaxError({ syntaxError, lines, file }: Module): Span | undefined {
  const line = syntaxError && linesAround(lines, syntaxError.at.start).at(-1);
  return line && spanIn(file, between(linesAround(lines, line.start - 1).at(-1) ?? line, line));
}

const LOADER_CODES = new Set(words("invalid-name invalid-metadata invalid-schema stray-comma"));

/** The host never calls the `to_tool` of an agent that its loader refuses, so what that would give needs no verdict. */
function withoutUnsent({ agents }: FileModel, raised: Raised[]): Raised[] {
  const overridden = new Set(agents.filter(({ tool, declared }) => tool !== declared).map(({ tool }) => tool));
  if (overridden.size === 0) return raised;
  const refused = raised.flatMap(({ code, stops = [] }) => (LOADER_CODES.has(code) ? stops : []));
  const unsent = new Set(refused.filter((tool) => overridden.has(tool)));
  const isAboutSending = ({ rule }: Raised): boolean => rule.group === "provider" || rule.code === "not-sent";
  return raised.filter((each) => !isAboutSending(each) || !each.stops?.some((tool) => unsent.has(tool)));
}

function raiseAll(file: FileModel, options: CheckOptions, isCheck: boolean): Raised[] {
  const raised: Raised[] = [];
  const shaken = surroundingsOfSyntaxError(file.module);
  const isIgnored = ignoring(file.module, options);
  for (const rule of isCheck ? RULES : EXTRACT_RULES) {
    if (rule.needsValidSyntax && file.module.syntaxError) continue;
    // These refuse no tool, and following `perform` is a fifth of a check.
    if (rule.group === "perform" && options.ignore?.includes(rule.code)) continue;
    const report = (finding: Finding): void => {
      if (shaken && !isAboutReading(rule) && contains(shaken, finding.at)) return;
      const placed = placeFinding(file, finding);
      if (raised.length === MOST_FINDINGS) throw tooMany("problems", MOST_FINDINGS, placed.at);
      const { code = rule.code } = finding;
      const isListed = isCheck || isAboutReading(rule);
      const isLeftOut = isIgnored(code, placed.at);
      // What a provider refuses is the author's to overrule, since the host does send such a tool.
      if (isLeftOut && finding.refusedBy) return;
      const severity = severityOf(rule, finding, options);
      raised.push({
        ...placed,
        rule,
        code,
        severity,
        source: finding.at,
        isShown: isListed && !(isCheck && isLeftOut),
      });
    };
    rule.check?.({ file, options, isCheck, report });
  }
  return withoutUnsent(file, raised);
}

/** Says why a tool is still left out where a comment hides the reason, so that `check` and `tools` do not seem to differ. */
function noteOnIgnored({ code, at }: Raised): Diagnostic {
  const message = `The comment hides ${quote(code)}, but the tool is still left out: the host does not send it, or it cannot be read.`;
  return toDiagnostic({ code: stillRefused.code, severity: stillRefused.severity, message, at });
}

/** For a finding that only echoes an error which is reported too, gives that error. One mistake makes one error. */
function rootCauses(raised: Raised[], isCheck: boolean): (finding: Raised) => Raised {
  const errors = new Map<string, Raised>();
  for (const each of raised)
    if (each.isShown && each.severity === "error" && EXPLAINING_CODES.has(each.code))
      errors.set(keyOf(each.source), each);
  return (finding) => {
    if (finding.code !== "unsupported-expression" && !finding.echoes) return finding;
    // `extract` promises a diagnostic at each unresolved range, so there only an error at that very range stands in.
    const echoed = isCheck && finding.echoes ? errors.get(keyOf(finding.echoes)) : undefined;
    return errors.get(keyOf(finding.source)) ?? echoed ?? finding;
  };
}

const EXPLAINING_CODES = new Set(
  words("syntax-error load-failure import-failure unregistered-module not-sent json-literal set-for-list"),
);

export function runRules(file: FileModel, options: CheckOptions, isCheck: boolean): Verdict {
  const verdict: Verdict = { diagnostics: [], refusals: new Map() };
  const raised = isCheck && isReplaced(file, options) ? [] : raiseAll(file, options, isCheck);
  if (raised.length === 0) return verdict;

  const made = new Map<string, Diagnostic>();
  const diagnose = (each: Raised): Diagnostic => {
    // Tools that share a constant, and the passes of a loop, raise the same thing several times.
    const key = `${each.code} ${keyOf(each.source)} ${each.code === "unsupported-expression" ? each.severity : each.message}`;
    let diagnostic = made.get(key);
    if (!diagnostic) {
      made.set(key, (diagnostic = toDiagnostic(each)));
      if (each.isShown) verdict.diagnostics.push(diagnostic);
      else if (
        isCheck &&
        each.stops?.length &&
        !options.ignore?.some((code) => code === each.code || code === stillRefused.code)
      )
        verdict.diagnostics.push(noteOnIgnored(each));
    }
    return diagnostic;
  };

  const rootCauseOf = rootCauses(raised, isCheck);
  const refused = new Map<ToolDefinition, Map<Diagnostic, Refusal>>();
  let sharedRefusals = 0;
  for (const each of raised) {
    const diagnostic = diagnose(rootCauseOf(each));
    const { refusedBy, stops = [] } = each;
    if (stops === file.tools && ++sharedRefusals > MOST_SHARED_REFUSALS) continue;
    for (const tool of stops) {
      const refusal = refusedBy
        ? { diagnostic: { ...diagnostic, severity: "error" as const }, providers: [...refusedBy] }
        : { diagnostic };
      refused.set(tool, (refused.get(tool) ?? new Map<Diagnostic, Refusal>()).set(diagnostic, refusal));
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
