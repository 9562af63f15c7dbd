// The work on one file. It runs on the main thread and in workers alike, so only plain data goes in and out.
import type { Report } from "../agent/report.ts";
import { analyze, emptyReport } from "../analysis.ts";
import { toJson, toJsonItem } from "../report/printable.ts";
import { claimsOf, type Claim } from "../rules/name-index.ts";
import type { CheckOptions } from "../rules/rule.ts";
import type { Grammar } from "../syntax/grammar/grammar.ts";
import { loadGrammar } from "../syntax/grammar/load.ts";
import { isError } from "../text/diagnostic.ts";
import { fixAll } from "../text/edits.ts";
import type { Decoded } from "../text/encoding.ts";
import { describeFailure, readSource } from "./read-file.ts";

export interface ExtractJob {
  kind: "extract";
  format: "json" | "jsonl";
}

export interface CheckJob {
  kind: "check";
  options: CheckOptions;
  /** What to do with the safe fixes. */
  fixes?: "write" | "diff" | undefined;
  /** Whether the result needs the file's text, for code frames. */
  keepsSource: boolean;
}

export type Job = ExtractJob | CheckJob;

export interface Extracted {
  printed: string;
  hasErrors: boolean;
}

export interface Checked {
  report: Report;
  claims: Claim[];
  source: string;
  fixed: number;
  diff?: string;
}

export type ResultOf<J extends Job> = { file: string } & (J extends ExtractJob ? Extracted : Checked);

export type Outcome<J extends Job> = ResultOf<J> | { file: string; failure: string };

export interface Batch<J extends Job = Job> {
  job: J;
  files: string[];
}

export default async function runBatch<J extends Job>({ job, files }: Batch<J>): Promise<Outcome<J>[]> {
  const grammar = await loadGrammar();
  const outcomes: Outcome<J>[] = [];
  for (const file of files) {
    try {
      const result =
        job.kind === "extract"
          ? extractFile(grammar, file, await readSource(file), job)
          : await checkFile(grammar, file, await readSource(file), job);
      outcomes.push({ file, ...(result as J extends ExtractJob ? Extracted : Checked) });
    } catch (error) {
      outcomes.push({ file, failure: describeFailure(error) });
    }
  }
  return outcomes;
}

const undecodable = ({ error }: Decoded): Report | undefined => error && emptyReport([error]);

function extractFile(grammar: Grammar, file: string, source: Decoded, { format }: ExtractJob): Extracted {
  const { text } = source;
  const report = { file, ...(undecodable(source) ?? analyze(grammar, text, { isCheck: false }).report) };
  return {
    printed: format === "json" ? toJsonItem(report) : `${toJson(report)}\n`,
    hasErrors: report.diagnostics.some(isError),
  };
}

async function checkFile(grammar: Grammar, file: string, decoded: Decoded, job: CheckJob): Promise<Checked> {
  const checked: Checked = {
    report: undecodable(decoded)!,
    claims: [],
    source: job.keepsSource ? decoded.text : "",
    fixed: 0,
  };
  if (decoded.error) return checked;
  const request = { ...job.options, filename: file, isCheck: true };
  const check = (text: string): Report["diagnostics"] => {
    const { report, model } = analyze(grammar, text, request);
    Object.assign(checked, {
      report,
      claims: model ? claimsOf(model, request) : [],
      source: job.keepsSource ? text : "",
    });
    return report.diagnostics;
  };
  if (!job.fixes) {
    check(decoded.text);
    return checked;
  }
  const { text, count } = fixAll(decoded.text, check);
  if (count === 0) return checked;
  const { diffOf, writeFixed } = await import("./fixes.ts");
  if (job.fixes === "diff") return { ...checked, fixed: count, diff: diffOf(file, decoded.text, text) };
  await writeFixed(file, decoded, text);
  return { ...checked, fixed: count };
}
