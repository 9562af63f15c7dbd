// The pipeline: text, outline, parse, evaluate, rules, report.
import { readModuleData, type ModuleData } from "./agent/constants.ts";
import { finderFor, type Surroundings } from "./agent/environment.ts";
import { hostNamed } from "./agent/hosts.ts";
import { buildModel, type FileModel } from "./agent/model.ts";
import { holdsDeclarations } from "./agent/relevance.ts";
import { BLOCK_NAMES, type Agent, type Report, type WrittenTool } from "./agent/report.ts";
import { NO_SHARING, type Sharing } from "./agent/sharing.ts";
import { describe, type Description } from "./describe/describe.ts";
import { ProjectFiles } from "./project/files.ts";
import type { CheckOptions, ExtractOptions } from "./rules/options.ts";
import { placeInFile } from "./rules/placement.ts";
import { runRules } from "./rules/run.ts";
import type { Grammar } from "./syntax/grammar/grammar.ts";
import { Module } from "./syntax/lower/module.ts";
import { LimitExceeded } from "./syntax/scan/errors.ts";
import { parseWholeFile } from "./syntax/validate/whole-file.ts";
import { rangeOf, toDiagnostic, type Diagnostic } from "./text/diagnostic.ts";
import { SourceFile } from "./text/source-file.ts";
import { spanIn, type Range, type Span } from "./text/span.ts";
import type { JsonNode } from "./tool/json-node.ts";
import { toReading, type Reading } from "./tool/reading.ts";

export interface Request extends CheckOptions {
  /** Parse all of the file, and apply all the rules. */
  isCheck: boolean;
  /** What the other files of the folder change, as `disturbancesAmong` gives it. */
  disturbed?: readonly string[] | undefined;
  /** Only the model is wanted. The report is then empty. */
  skipsRules?: boolean;
}

export interface Analysis {
  report: Report;
  file: SourceFile;
  /** Absent if the file is past a limit. */
  model?: FileModel | undefined;
  /** Whether the file has an agent, a manifest or a tool definition. */
  holdsDeclarations: boolean;
  /** Every path that `readFile` was asked for, found or not. */
  dependencies: string[];
  sharing: Sharing;
}

/** The report of a file from which nothing could be read. */
export const emptyReport = (diagnostics: Diagnostic[]): Report => ({
  manifest: null,
  blocks: {},
  agents: [],
  diagnostics,
});

export function limitDiagnostics({ message, at, syntaxError }: LimitExceeded, file: SourceFile): Diagnostic[] {
  const limit = toDiagnostic({ code: "limit-exceeded", severity: "error", message, at: spanIn(file, at) });
  return syntaxError ? [limit, { ...limit, code: "syntax-error", message: syntaxError.message }] : [limit];
}

export function surroundingsOf(grammar: Grammar, options: ExtractOptions & Pick<Request, "disturbed">): Surroundings {
  const { readFile, disturbed } = options;
  const host = hostNamed(options.host);
  const pythonVersion = options.pythonVersion ?? host.pythonVersion;
  return {
    host,
    pythonVersion,
    isVersionStated: options.pythonVersion !== undefined,
    files: readFile && new ProjectFiles(grammar, readFile, pythonVersion),
    disturbed: disturbed && new Set(disturbed),
  };
}

function fileOf(source: string, { filename }: ExtractOptions): SourceFile {
  if (typeof source !== "string") throw new TypeError("agentmeta needs the file's text as a string.");
  return new SourceFile(source, filename);
}

export function analyze(grammar: Grammar, source: string, given: Request): Analysis {
  const { isCheck, readFile } = given;
  const dependencies = new Set<string>();
  const request: Request = { ...given, readFile: readFile && ((path) => (dependencies.add(path), readFile(path))) };
  const file = fileOf(source, request);
  let model: FileModel | undefined;
  let report: Report;
  try {
    const module = new Module(grammar, file, true);
    if (isCheck) parseWholeFile(module);
    model = buildModel(module, surroundingsOf(grammar, request));
    report = request.skipsRules ? emptyReport([]) : toReport(model, request);
  } catch (error) {
    if (!(error instanceof LimitExceeded)) throw error;
    model = undefined;
    report = emptyReport(limitDiagnostics(error, file));
  }
  return {
    report,
    file,
    model,
    holdsDeclarations: holdsDeclarations(file, model),
    dependencies: [...dependencies],
    sharing: model?.sharing ?? NO_SHARING,
  };
}

export function describeSource(grammar: Grammar, source: string, options: ExtractOptions): Description {
  const file = fileOf(source, options);
  const surroundings = surroundingsOf(grammar, options);
  const finder = finderFor(file.path, surroundings, true);
  let data: ModuleData | undefined;
  try {
    // Constants are given with their own ranges, which a value from another file does not have.
    data = readModuleData(new Module(grammar, file, true), { ...surroundings, files: undefined });
  } catch (error) {
    if (!(error instanceof LimitExceeded)) throw error;
  }
  return describe(data, (name) => finder.originOf(name));
}

function toReport(model: FileModel, request: Request): Report {
  const { diagnostics, refusals } = runRules(model, request, request.isCheck);
  const place = (span: Span): Range => rangeOf(placeInFile(model, span));
  const read = (node: JsonNode | undefined): Reading | null => (node ? toReading(node, place) : null);
  const blocks: Report["blocks"] = {};
  for (const name of BLOCK_NAMES) if (model.blocks[name]) blocks[name] = read(model.blocks[name])!;
  const agents = model.agents.map(({ node, name, metadata, toTool, tool }) => {
    const agent: Agent = {
      className: node.writtenName,
      range: place(node),
      name: read(name),
      metadata: read(metadata),
    };
    if (toTool) agent.tool = toReading(toTool, place);
    if (refusals.has(tool)) agent.refusals = refusals.get(tool)!;
    return agent;
  });
  const tools = model.written.map(({ at, tool, list }) => {
    const written: WrittenTool = {
      range: place(at),
      name: read(tool.name),
      description: read(tool.description),
      parameters: read(tool.parameters),
    };
    if (tool.isStrict) written.strict = true;
    if (list !== undefined) written.list = list;
    if (refusals.has(tool)) written.refusals = refusals.get(tool)!;
    return written;
  });
  return { manifest: read(model.blocks.__manifest__), blocks, agents, ...(tools.length > 0 && { tools }), diagnostics };
}
