// The pipeline: text, outline, parse, evaluate, rules, report.
import { buildModel, type FileModel } from "./agent/model.ts";
import { toReading, type Block } from "./agent/reading.ts";
import { BLOCK_NAMES, type Agent, type Reading, type Report } from "./agent/report.ts";
import { checkProvider } from "./agent/tool.ts";
import type { CheckOptions } from "./rules/rule.ts";
import { runRules } from "./rules/run.ts";
import { LimitExceeded } from "./syntax/fault.ts";
import type { Grammar } from "./syntax/grammar.ts";
import type { Ledger } from "./syntax/ledger.ts";
import { Module } from "./syntax/module.ts";
import type { Survey } from "./syntax/survey.ts";
import { parseWholeFile } from "./syntax/whole-file.ts";
import { toDiagnostic, type Diagnostic } from "./text/diagnostic.ts";
import { LineIndex } from "./text/line-index.ts";

export interface Request extends CheckOptions {
  /** Parse all of the file, and apply all the rules. */
  isCheck: boolean;
  /** Lets a check pass over what an earlier one found free of syntax errors. */
  ledger?: Ledger;
  /** Of this very source, if another thread has made one. */
  survey?: Survey | undefined;
}

export interface Analysis {
  report: Report;
  lines: LineIndex;
  /** Absent if the file is past a limit. */
  model?: FileModel;
}

/** The report of a file from which nothing could be read. */
export const emptyReport = (diagnostics: Diagnostic[]): Report => ({
  manifest: null,
  blocks: {},
  agents: [],
  diagnostics,
});

export function limitDiagnostics({ message, at, fault }: LimitExceeded, lines: LineIndex): Diagnostic[] {
  const limit = toDiagnostic({ code: "limit-exceeded", severity: "error", message, at }, lines);
  return fault ? [limit, { ...limit, code: "syntax-error", message: fault.message }] : [limit];
}

export function analyze(grammar: Grammar, source: string, request: Request): Analysis {
  if (request.provider !== undefined) checkProvider(request.provider);
  if (typeof source !== "string") throw new TypeError("agentmeta needs the file's text as a string.");
  const { isCheck, ledger, survey } = request;
  const lines = new LineIndex(source, survey?.lineStarts);
  try {
    const module = new Module(grammar, source, !isCheck || ledger !== undefined, ledger, survey);
    if (isCheck) parseWholeFile(module);
    const model = buildModel(module);
    return { report: toReport(model, lines, request), lines, model };
  } catch (error) {
    if (!(error instanceof LimitExceeded)) throw error;
    return { report: emptyReport(limitDiagnostics(error, lines)), lines };
  }
}

function toReport(model: FileModel, lines: LineIndex, request: Request): Report {
  const { diagnostics, refusals } = runRules(model, lines, request, request.isCheck);
  const read = (block: Block | undefined): Reading | null => (block ? toReading(block, lines) : null);
  const blocks: Report["blocks"] = {};
  for (const name of BLOCK_NAMES) if (model.blocks[name]) blocks[name] = read(model.blocks[name])!;
  const agents = model.agents.map((each) => {
    const { node, name, metadata } = each;
    const agent: Agent = {
      className: node.writtenName,
      range: lines.range(node),
      name: read(name),
      metadata: read(metadata),
    };
    if (refusals.has(each)) agent.refusals = refusals.get(each)!;
    return agent;
  });
  return { manifest: read(model.blocks.__manifest__), blocks, agents, diagnostics };
}
