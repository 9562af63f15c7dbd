// The work on one file. It runs on the main thread and in workers alike, so only plain data goes in and out.
import { holdsDeclarations, mayHoldDeclarations } from "../agent/relevance.ts";
import type { Report } from "../agent/report.ts";
import { NO_SHARING, type Sharing } from "../agent/sharing.ts";
import { analyze, describeSource, emptyReport, type Analysis } from "../analysis.ts";
import { createImportReader } from "../node/import-reader.ts";
import { describeFailure, readSource } from "../node/read-source.ts";
import { hunksOf } from "../report/patch.ts";
import { toJson, toJsonItem } from "../report/printable.ts";
import { compareWithBaseline, type BaselineEntry } from "../rules/baseline.ts";
import { claimsOf, type Claim } from "../rules/name-index.ts";
import type { CheckOptions } from "../rules/options.ts";
import { GrammarUnavailable, loadGrammar } from "../syntax/grammar/load.ts";
import { isError, type Diagnostic } from "../text/diagnostic.ts";
import { fixAll } from "../text/edits.ts";
import type { Decoded } from "../text/encoding.ts";
import { SourceFile } from "../text/source-file.ts";
import { readStandardInput, STANDARD_INPUT } from "./standard-input.ts";

export interface Task {
  file: string;
  options: CheckOptions;
  /** False for a file that is passed over unless it holds an agent, a manifest or a tool definition. */
  isExpected: boolean;
  /** The variables of imported modules that other files of its folder change. */
  disturbed?: readonly string[];
  /** What the baseline accepts is not fixed, since a published file may have to stay as it is. */
  accepted?: BaselineEntry[] | undefined;
}

export type Job =
  | { kind: "extract"; format: "json" | "jsonl"; describes: boolean }
  | { kind: "report" }
  | { kind: "survey" }
  | { kind: "check"; keepsSource: boolean }
  | { kind: "fix"; wantsHunks: boolean };

interface Results {
  extract: { printed: string; hasErrors: boolean };
  report: Pick<Analysis, "report" | "dependencies">;
  /** What one file can do to others. */
  survey: { claims: Claim[]; dependencies: string[]; sharing: Sharing };
  check: {
    report: Report;
    claims: Claim[];
    holdsDeclarations: boolean;
    sharing: Sharing;
    /** Empty unless the job keeps it. */
    source: string;
  };
  fix: {
    /** Absent if there is nothing to fix. Nothing has been written. */
    change: { before: string; after: string; count: number; hunks: string } | undefined;
    /** The errors that no fix removes. */
    errors: Diagnostic[];
    dependencies: string[];
  };
}

export type Result<Kind extends Job["kind"]> = Results[Kind];

/** It has neither if the file was passed over. */
export interface Outcome<Kind extends Job["kind"] = Job["kind"]> {
  result?: Result<Kind>;
  failure?: string;
}

export interface Batch {
  job: Job;
  tasks: Task[];
}

/** For one thread in one run, so that it reads and parses each imported file once. */
export function createRunner(): (batch: Batch) => Promise<Outcome[]> {
  const readFile = createImportReader();

  async function run(job: Job, task: Task): Promise<Outcome> {
    const { file, isExpected, disturbed } = task;
    const decoded = file === STANDARD_INPUT ? await readStandardInput() : readSource(file);
    // Of a file that is too large or is no text, nobody can tell what it holds.
    const mayBePassedOver = !isExpected && !(decoded.error && decoded.text === "");
    if (mayBePassedOver && !mayHoldDeclarations(decoded.text)) return {};

    const grammar = await loadGrammar();
    // Text on standard input has no folder, and so no files beside it.
    const options = file === STANDARD_INPUT ? task.options : { ...task.options, readFile };
    const analyzeText = (text: string): Analysis =>
      analyze(grammar, text, {
        ...options,
        disturbed,
        isCheck: job.kind === "check" || job.kind === "fix",
        skipsRules: job.kind === "survey",
      });
    const analysis = decoded.error ? undecodable(decoded, options) : analyzeText(decoded.text);
    if (mayBePassedOver && !analysis.holdsDeclarations) return {};

    switch (job.kind) {
      case "extract": {
        const facts = job.describes && describeSource(grammar, decoded.error ? "" : decoded.text, options);
        return { result: extracted({ file, ...analysis.report, ...facts }, job.format) };
      }
      case "report":
        return { result: { report: analysis.report, dependencies: analysis.dependencies } };
      case "survey":
        return { result: surveyed(analysis, options) };
      case "check":
        return { result: checked(analysis, options, job.keepsSource ? decoded.text : "") };
      case "fix":
        return { result: fixed(decoded.text, analysis, analyzeText, { ...job, ...task }) };
    }
  }

  return async ({ job, tasks }) => {
    const outcomes: Outcome[] = [];
    for (const task of tasks) outcomes.push(await run(job, task).catch((error: unknown) => failed(task, error)));
    return outcomes;
  };
}

/** What a worker runs. It lives for one run. */
export default createRunner();

function failed({ isExpected }: Task, error: unknown): Outcome {
  // It is no fault of this file, and would be repeated for each of the others.
  if (error instanceof GrammarUnavailable) throw error;
  const isBrokenLink = /^(?:ENOENT|ELOOP)$/.test((error as NodeJS.ErrnoException).code ?? "");
  return isBrokenLink && !isExpected ? {} : { failure: describeFailure(error) };
}

export function undecodable({ text, error }: Decoded, { filename }: CheckOptions): Analysis {
  const file = new SourceFile(text, filename);
  return {
    report: emptyReport([error!]),
    file,
    holdsDeclarations: holdsDeclarations(file, undefined),
    dependencies: [],
    sharing: NO_SHARING,
  };
}

function extracted(item: Report & { file: string }, format: "json" | "jsonl"): Result<"extract"> {
  return {
    printed: format === "json" ? toJsonItem(item) : `${toJson(item)}\n`,
    hasErrors: item.diagnostics.some(isError),
  };
}

/** The claims are copied, because a slice of the source would keep all of it in memory. */
function surveyed({ model, dependencies, sharing }: Analysis, options: CheckOptions): Result<"survey"> {
  return { claims: model ? structuredClone(claimsOf(model, options)) : [], dependencies, sharing };
}

function checked(analysis: Analysis, options: CheckOptions, source: string): Result<"check"> {
  const { report, model, sharing } = analysis;
  return {
    report,
    claims: model ? claimsOf(model, options) : [],
    holdsDeclarations: analysis.holdsDeclarations,
    sharing,
    source,
  };
}

function fixed(
  before: string,
  first: Analysis,
  analyzeText: (text: string) => Analysis,
  { wantsHunks, accepted }: Pick<Task, "accepted"> & { wantsHunks: boolean },
): Result<"fix"> {
  let last = first;
  let findings: Diagnostic[] = [];
  function check(text: string): Diagnostic[] {
    if (text !== before) last = analyzeText(text);
    findings = compareWithBaseline(accepted, text, last.report.diagnostics).fresh;
    return findings;
  }
  const { text: after, count, rounds } = fixAll(before, check);
  return {
    change: count > 0 ? { before, after, count, hunks: wantsHunks ? hunksOf(before, after, rounds) : "" } : undefined,
    errors: findings.filter(isError),
    dependencies: last.dependencies,
  };
}
