import { hostNamed } from "./agent/hosts.ts";
import { buildModel, type FileModel } from "./agent/model.ts";
import { holdsDeclarations } from "./agent/relevance.ts";
import { BLOCK_NAMES, type Agent, type Report } from "./agent/report.ts";
import type { CheckOptions } from "./rules/rule.ts";
import { runRules } from "./rules/run.ts";
import type { Grammar } from "./syntax/grammar/grammar.ts";
import { Module } from "./syntax/lower/module.ts";
import type { ValidityCache } from "./syntax/lower/validity-cache.ts";
import { LimitExceeded } from "./syntax/scan/errors.ts";
import { parseWholeFile } from "./syntax/validate/whole-file.ts";
import { rangeOf, toDiagnostic, type Diagnostic } from "./text/diagnostic.ts";
import { SourceFile } from "./text/source-file.ts";
import { spanIn } from "./text/span.ts";
import type { JsonNode } from "./tool/json-node.ts";
import { checkProvider } from "./tool/providers.ts";
import { toReading, type Reading } from "./tool/reading.ts";
// The pipeline: text, outline, parse, evaluate, rules, report.

export interface Request extends CheckOptions {
  /** Parse all of the file, and apply all the rules. */
  isCheck: boolean;
  /** Lets a check pass over what an earlier one found free of syntax errors. */
  validityCache?: ValidityCache;
}

export interface Analysis {
  report: Report;
  file: SourceFile;
  /** Absent if the file is past a limit. */
  model?: FileModel;
  /** Whether the file has an agent, a manifest or a tool definition. */
  holdsDeclarations: boolean;
  /** Every path that `readFile` was asked for, found or not. */
  dependencies: string[];
}

/** The report of a file from which nothing could be read. */
export const emptyReport = (diagnostics: Diagnostic[]): Report => ({
  manifest: null,
  blocks: {},
  agents: [],
  diagnostics,
});

export function limitDiagnostics({ message, at, fault }: LimitExceeded, file: SourceFile): Diagnostic[] {
  const limit = toDiagnostic({ code: "limit-exceeded", severity: "error", message, at: spanIn(file, at) });
  return fault ? [limit, { ...limit, code: "syntax-error", message: fault.message }] : [limit];
}

export function analyze(grammar: Grammar, source: string, request: Request): Analysis {
  if (request.provider !== undefined) checkProvider(request.provider);
  if (typeof source !== "string") throw new TypeError("agentmeta needs the file's text as a string.");
  const { isCheck, validityCache } = request;
  const file = new SourceFile(source, request.filename);
  try {
    const module = new Module(grammar, file, !isCheck || validityCache !== undefined, validityCache);
    if (isCheck) parseWholeFile(module);
    const model = buildModel(module, request.pythonVersion ?? hostNamed(request.host).pythonVersion);
    return {
      report: toReport(model, request),
      file,
      model,
      holdsDeclarations: holdsDeclarations(file, model),
      dependencies: [],
    };
  } catch (error) {
    if (!(error instanceof LimitExceeded)) throw error;
    return {
      report: emptyReport(limitDiagnostics(error, file)),
      file,
      holdsDeclarations: holdsDeclarations(file, undefined),
      dependencies: [],
    };
  }
}

function toReport(model: FileModel, request: Request): Report {
  const { diagnostics, refusals } = runRules(model, request, request.isCheck);
  const read = (node: JsonNode | undefined): Reading | null => (node ? toReading(node, rangeOf) : null);
  const blocks: Report["blocks"] = {};
  for (const name of BLOCK_NAMES) if (model.blocks[name]) blocks[name] = read(model.blocks[name])!;
  const agents = model.agents.map((each) => {
    const { node, name, metadata } = each;
    const agent: Agent = {
      className: node.writtenName,
      range: rangeOf(node),
      name: read(name),
      metadata: read(metadata),
    };
    if (refusals.has(each.tool)) agent.refusals = refusals.get(each.tool)!;
    return agent;
  });
  return { manifest: read(model.blocks.__manifest__), blocks, agents, diagnostics };
}
