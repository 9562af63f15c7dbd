import { isNamedLikeAgent } from "../agent/file-names.ts";
import type { AgentModel, FileModel } from "../agent/model.ts";
import type { Report } from "../agent/report.ts";
import { analyze, type Analysis } from "../analysis.ts";
import type { AnalyzerOptions } from "../analyzer.ts";
import { claimsOf, type Claim } from "../rules/name-index.ts";
import type { CheckOptions } from "../rules/rule.ts";
import { loadGrammar } from "../syntax/grammar/load.ts";
import { ValidityCache } from "../syntax/lower/validity-cache.ts";

/** One version of a file, checked. The service's functions take it. */
export interface Inspection {
  readonly source: string;
  readonly options: CheckOptions;
  /** What `check` gives. */
  readonly report: Report;
  /** False for ordinary Python, about which an editor should keep quiet. */
  readonly isAgentFile: boolean;
  /** The names that no other file may have. */
  readonly claims: Claim[];
  /** @internal */
  readonly analysis: Analysis;
  /** @internal */
  readonly cleanPieces: ReadonlySet<string> | undefined;
}

/** `previous` is any earlier inspection of the file. It makes this one faster, and never changes it. */
export type Inspector = (source: string, options?: CheckOptions, previous?: Inspection) => Inspection;

/** Loads the WASM, as `createAnalyzer` does. */
export async function createInspector({ wasm }: AnalyzerOptions = {}): Promise<Inspector> {
  const grammar = await loadGrammar(wasm);
  return (source, options = {}, previous) => {
    const validityCache = new ValidityCache(previous?.cleanPieces);
    const analysis = analyze(grammar, source, { ...options, isCheck: true, validityCache });
    const { report, model } = analysis;
    return {
      source,
      options,
      report,
      isAgentFile: isAgentFile(source, model, isNamedLikeAgent(options.filename ?? "")),
      claims: model ? claimsOf(model, options) : [],
      analysis,
      cleanPieces: model ? validityCache.cleanPieces() : previous?.cleanPieces,
    };
  };
}

const DECLARATION = /^\uFEFF?[ \t]*(?:class\b.{0,200}\bBasicAgent\b|__manifest__ *[=:])/m;

/** Neither the name `user_agent.py` nor a job's `perform` method makes an agent by itself. */
function isAgentFile(source: string, model: FileModel | undefined, hasAgentName: boolean): boolean {
  if ((!model || model.module.syntaxError) && DECLARATION.test(source)) return true;
  if (!model) return false;
  const isMeant = ({ hasBase, metadata }: AgentModel): boolean => hasBase || hasAgentName || metadata?.kind === "dict";
  return (
    model.blocks.__manifest__ !== undefined ||
    model.agents.some(isMeant) ||
    (hasAgentName && source.includes("BasicAgent"))
  );
}
