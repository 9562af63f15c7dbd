import { editManifest } from "./agent/edit-manifest.ts";
import { readExpression } from "./agent/expression.ts";
import type { Report } from "./agent/report.ts";
import { summarize, type AgentSummary } from "./agent/summary.ts";
import { analyze, describeSource, limitDiagnostics, surroundingsOf } from "./analysis.ts";
import type { Description } from "./describe/describe.ts";
import { validateOptions, type CheckOptions, type ExtractOptions } from "./rules/options.ts";
import { NO_AGENT } from "./rules/reading/no-agent.ts";
import { explainUnknown } from "./rules/reading/unsupported-expression.ts";
import { explainSyntaxError } from "./rules/syntax/syntax-error.ts";
import type { Grammar } from "./syntax/grammar/grammar.ts";
import { loadGrammar, type WasmSources } from "./syntax/grammar/load.ts";
import { Module } from "./syntax/lower/module.ts";
import { asSyntaxError, LimitExceeded } from "./syntax/scan/errors.ts";
import { isError, toDiagnostic, type Diagnostic, type Edit } from "./text/diagnostic.ts";
import { SourceFile } from "./text/source-file.ts";
import { spanOf } from "./text/span.ts";
import { AgentMetaError } from "./tool/error.ts";
import type { Json, JsonPath } from "./tool/json.ts";
import { jsonOf, unresolvedIn } from "./tool/reading.ts";

/** The functions do not use `this`, so they can be taken off the object. */
export interface Analyzer {
  /** What the file declares. Never throws on any text. */
  extract: (source: string, options?: ExtractOptions) => Report;
  /** The same report, with the syntax of the whole file and all the rules checked. Never throws on any text. */
  check: (source: string, options?: CheckOptions) => Report;
  /** The file's docstring and constants, and the modules and environment variables that it needs. Never throws on any text. */
  describe: (source: string, options?: ExtractOptions) => Description;
  /** The edits, for `applyEdits`, after which the manifest has this value. Throws an `AgentMetaError` if there are none. */
  editManifest: (source: string, path: string | Readonly<JsonPath>, value: Json) => Edit[];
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
    extract: (source, given) => analyze(grammar, source, { ...validateOptions(given), isCheck: false }).report,
    check: (source, given) => analyze(grammar, source, { ...validateOptions(given), isCheck: true }).report,
    describe: (source, given) => describeSource(grammar, source, validateOptions(given)),
    editManifest: (source, path, value) =>
      editManifest((text) => analyze(grammar, text, { isCheck: false }), source, path, value),
    parseAgentSource: (source, filename) => parseAgentSource(grammar, source, filename),
    pythonDictToJson: (text, { selfName } = {}) => pythonDictToJson(grammar, text, selfName),
  };
}

function parseAgentSource(grammar: Grammar, source: string, filename: string | undefined): AgentSummary {
  const { report, model, file } = analyze(grammar, source, { isCheck: false });
  if (report.agents.length === 0 && !report.diagnostics.some(isError)) {
    const missing = toDiagnostic({ code: "no-agent", severity: "error", message: NO_AGENT, at: spanOf(file, 0, 0) });
    report.diagnostics = [missing, ...report.diagnostics.filter(({ code }) => code !== missing.code)];
  }
  return summarize(source, filename, report, model?.agents[0]);
}

function pythonDictToJson(grammar: Grammar, text: string, selfName: string | undefined): Json {
  const file = new SourceFile(text);
  let diagnostics: Diagnostic[];
  try {
    const value = readExpression(new Module(grammar, file, false), surroundingsOf(grammar, {}), selfName);
    const unresolved = unresolvedIn(value);
    if (unresolved.length === 0) return jsonOf(value);
    const findings = unresolved.map(({ node }) => explainUnknown("This value", node));
    diagnostics = findings.map((each) => toDiagnostic({ ...each, code: "unsupported-expression", severity: "error" }));
  } catch (error) {
    if (error instanceof LimitExceeded) diagnostics = limitDiagnostics(error, file);
    else {
      diagnostics = [
        toDiagnostic({ code: "syntax-error", severity: "error", ...explainSyntaxError(file, asSyntaxError(error)) }),
      ];
    }
  }
  throw new AgentMetaError("The expression has no known JSON value:", diagnostics);
}
