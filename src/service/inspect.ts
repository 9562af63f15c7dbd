import type { Report } from "../agent/report.ts";
import { analyze, type Analysis } from "../analysis.ts";
import type { AnalyzerOptions } from "../analyzer.ts";
import { claimsOf, type Claim } from "../rules/name-index.ts";
import { validateOptions, type CheckOptions } from "../rules/options.ts";
import { loadGrammar } from "../syntax/grammar/load.ts";
import { ValidityCache } from "../syntax/lower/validity-cache.ts";

/** One version of a file, checked. The service's functions take it. */
export interface Inspection {
  readonly source: string;
  readonly options: CheckOptions;
  /** What `check` gives. */
  readonly report: Report;
  /** Whether it has an agent, a manifest or a tool definition. An editor should keep quiet about other files. */
  readonly isAgentFile: boolean;
  /** The paths that `readFile` was asked for, found or not. If one changes, the inspection is out of date. */
  readonly dependencies: readonly string[];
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
  return (source, given, previous) => {
    const options = validateOptions(given);
    const validityCache = new ValidityCache(previous?.cleanPieces);
    const analysis = analyze(grammar, source, { ...options, isCheck: true, validityCache });
    const { report, model } = analysis;
    return {
      source,
      options,
      report,
      isAgentFile: analysis.holdsDeclarations,
      dependencies: analysis.dependencies,
      claims: model ? claimsOf(model, options) : [],
      analysis,
      cleanPieces: model ? validityCache.cleanPieces() : previous?.cleanPieces,
    };
  };
}
