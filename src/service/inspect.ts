import type { Report } from "../agent/report.ts";
import { analyze, describeSource, type Analysis } from "../analysis.ts";
import type { AnalyzerOptions } from "../analyzer.ts";
import type { Description } from "../describe/describe.ts";
import { claimsOf, type Claim } from "../rules/name-index.ts";
import { validateOptions, type CheckOptions } from "../rules/options.ts";
import type { Grammar } from "../syntax/grammar/grammar.ts";
import { loadGrammar } from "../syntax/grammar/load.ts";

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
  readonly grammar: Grammar;
}

export type Inspector = (source: string, options?: CheckOptions) => Inspection;

/** Loads the WASM, as `createAnalyzer` does. */
export async function createInspector({ wasm }: AnalyzerOptions = {}): Promise<Inspector> {
  const grammar = await loadGrammar(wasm);
  return (source, options) => inspect(grammar, source, validateOptions(options));
}

/** @internal The same version of the file, where the folder's other files make these changes to what it imports. */
export function disturb({ source, options, grammar }: Inspection, disturbed: readonly string[]): Inspection {
  return inspect(grammar, source, options, disturbed);
}

/** @internal */
export function inspect(
  grammar: Grammar,
  source: string,
  options: CheckOptions,
  disturbed?: readonly string[],
): Inspection {
  const analysis = analyze(grammar, source, { ...options, disturbed, isCheck: true });
  const { report, model, holdsDeclarations, dependencies } = analysis;
  const claims = model ? claimsOf(model, options) : [];
  return { source, options, report, isAgentFile: holdsDeclarations, dependencies, claims, analysis, grammar };
}

/** What `describe` gives for the inspected version of the file. */
export const describeFile = (inspection: Inspection): Description =>
  describeSource(inspection.grammar, inspection.source, inspection.options);
