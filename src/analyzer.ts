import { AgentMetaError } from "./agent/error.ts";
import { readExpression } from "./agent/expression.ts";
import type { Json, Report } from "./agent/report.ts";
import { summarize, type AgentSummary } from "./agent/summary.ts";
import { analyze, limitDiagnostics } from "./analysis.ts";
import { NO_AGENT } from "./rules/reading/no-agent.ts";
import { explainHole } from "./rules/reading/unsupported-expression.ts";
import type { CheckOptions } from "./rules/rule.ts";
import { asFault, LimitExceeded } from "./syntax/fault.ts";
import type { Grammar } from "./syntax/grammar.ts";
import { loadGrammar, type WasmSources } from "./syntax/load.ts";
import { Module } from "./syntax/module.ts";
import { isError, toDiagnostic, type Diagnostic } from "./text/diagnostic.ts";
import { LineIndex } from "./text/line-index.ts";
import { spanOf } from "./text/span.ts";

/** The functions do not use `this`, so they can be taken off the object. */
export interface Analyzer {
  /** What the file declares. Never throws on any text. */
  extract: (source: string) => Report;
  /** The same report, with the syntax of the whole file and all the rules checked. Never throws on any text. */
  check: (source: string, options?: CheckOptions) => Report;
  /** A flat view of the file's first agent. */
  parseAgentSource: (source: string, filename?: string) => AgentSummary;
  /** The value of one Python expression. Throws an `AgentMetaError` if any of it is unknown. */
  pythonDictToJson: (text: string, options?: { selfName?: string }) => Json;
}

export interface AnalyzerOptions {
  /** The two binaries, to use instead of the embedded ones. */
  wasm?: WasmSources;
}

/** Loads the WASM, once for all analyzers. If that fails, a later call tries again. */
export async function createAnalyzer(options: AnalyzerOptions = {}): Promise<Analyzer> {
  const grammar = await loadGrammar(options.wasm);
  return {
    extract: (source) => analyze(grammar, source, { isCheck: false }).report,
    check: (source, checkOptions) => analyze(grammar, source, { ...checkOptions, isCheck: true }).report,
    parseAgentSource: (source, filename) => parseAgentSource(grammar, source, filename),
    pythonDictToJson: (text, { selfName } = {}) => pythonDictToJson(grammar, text, selfName),
  };
}

function parseAgentSource(grammar: Grammar, source: string, filename: string | undefined): AgentSummary {
  const { report, model, lines } = analyze(grammar, source, { isCheck: false });
  if (report.agents.length === 0 && !report.diagnostics.some(isError)) {
    const missing = toDiagnostic({ code: "no-agent", severity: "error", message: NO_AGENT, at: spanOf(0, 0) }, lines);
    report.diagnostics = [missing, ...report.diagnostics.filter(({ code }) => code !== missing.code)];
  }
  return summarize(source, filename, report, model?.agents[0]);
}

function pythonDictToJson(grammar: Grammar, text: string, selfName: string | undefined): Json {
  const lines = new LineIndex(text);
  let diagnostics: Diagnostic[];
  try {
    const { json, gaps } = readExpression(new Module(grammar, text, false), selfName);
    if (gaps.length === 0) return json;
    const complaints = gaps.map(({ hole }) => explainHole(text, "This value", hole));
    diagnostics = complaints.map((each) =>
      toDiagnostic({ ...each, code: "unsupported-expression", severity: "error" }, lines),
    );
  } catch (error) {
    if (error instanceof LimitExceeded) diagnostics = limitDiagnostics(error, lines);
    else {
      const { message, at, advice } = asFault(error);
      diagnostics = [toDiagnostic({ code: "syntax-error", severity: "error", message, at, ...advice }, lines)];
    }
  }
  throw new AgentMetaError("The expression has no known JSON value:", diagnostics);
}
