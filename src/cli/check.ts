import type { Tally } from "../report/text.ts";
import { ruleFor } from "../rules/catalogue.ts";
import { canBeIgnored } from "../rules/ignore.ts";
import { NameIndex } from "../rules/name-index.ts";
import type { CheckOptions } from "../rules/rule.ts";
import { inSourceOrder } from "../text/diagnostic.ts";
import { counted } from "../text/wording.ts";
import { printerFor, type Format } from "./formats.ts";
import type { CheckJob } from "./jobs.ts";
import { STANDARD_INPUT } from "./read-file.ts";
import { unknownCode } from "./rule.ts";
import { processFiles, type FileOptions } from "./schedule.ts";
import { explain, noteErrors, print } from "./terminal.ts";

interface Options extends FileOptions, Omit<CheckOptions, "filename"> {
  format: Format;
  maxWarnings?: number;
  fix?: boolean;
  diff?: boolean;
}

function codesToIgnore(given: readonly string[] = []): string[] {
  const codes = given.flatMap((list) => list.split(",")).map((code) => code.trim());
  for (const code of codes) {
    if (!ruleFor(code)) throw unknownCode(code);
    if (!canBeIgnored(code))
      throw new Error(`${code} cannot be ignored, since nothing else in such a file is certain.`);
  }
  return codes;
}

export async function check(paths: string[], options: Options): Promise<void> {
  const { format, provider, registry, maxWarnings = Infinity, fix, diff } = options;
  const job: CheckJob = {
    kind: "check",
    options: { provider, registry, ignore: codesToIgnore(options.ignore) },
    fixes: diff ? "diff" : fix ? "write" : undefined,
    keepsSource: format === "text",
  };
  if (diff) return showFixes(paths, job, options);
  if (fix && paths.includes(STANDARD_INPUT)) throw new Error("--fix cannot write to standard input. Use --diff.");

  const printer = printerFor(format);
  const nameIndex = new NameIndex(job.options);
  const tally: Tally = { error: 0, warning: 0, info: 0, files: 0, fixable: 0, fixed: 0 };
  for await (const result of processFiles(paths, job, options)) {
    const { diagnostics } = result.report;
    diagnostics.push(...nameIndex.add(result.file, result.claims).map(({ diagnostic }) => diagnostic));
    diagnostics.sort(inSourceOrder);
    tally.files++;
    tally.fixed += result.fixed;
    for (const each of diagnostics) {
      tally[each.severity]++;
      if (each.fix?.safe) tally.fixable++;
    }
    await printer.add(result);
  }
  if (tally.error > 0 || tally.warning > maxWarnings) noteErrors();
  await printer.close(tally);
  if (tally.warning > maxWarnings)
    explain(`agentmeta: ${counted(tally.warning, "warning")}, and --max-warnings allows ${maxWarnings}.\n`);
}

async function showFixes(paths: string[], job: CheckJob, options: FileOptions): Promise<void> {
  let count = 0;
  for await (const { diff = "", fixed } of processFiles(paths, job, options)) {
    count += fixed;
    await print(diff);
  }
  if (count > 0) noteErrors();
  await print("", true);
  explain(count > 0 ? `Would fix ${counted(count, "problem")}.\n` : "Nothing to fix.\n");
}
