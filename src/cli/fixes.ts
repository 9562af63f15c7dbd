// `check --fix` and `check --diff`.
import { realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { pathBelow } from "../node/paths.ts";
import { describeFailure, encodeText, isRegularFile } from "../node/read-source.ts";
import { renderConcise } from "../report/concise.ts";
import { printable, printableLines } from "../report/printable.ts";
import { ruleFor } from "../rules/catalogue.ts";
import { counted } from "../text/wording.ts";
import type { Task } from "./jobs.ts";
import { processFiles, type RunOptions } from "./schedule.ts";
import { STANDARD_INPUT } from "./standard-input.ts";
import { explain, flush, hasFailed, noteErrors, outputKind, print, reportFailure } from "./terminal.ts";
import { deferringSignals, replaceText } from "./write-file.ts";

/** Gives the number of problems fixed. Only this thread writes, so two ways to one file cannot race. */
export async function applyFixes(tasks: Task[], options: RunOptions): Promise<number> {
  if (tasks.some(({ file }) => file === STANDARD_INPUT)) {
    throw new Error("--fix cannot write to standard input. Use --diff.");
  }
  let total = 0;
  await deferringSignals(async () => {
    // A pipe can be read only once, and the check that follows needs it.
    let pending = distinctFiles(tasks.filter(({ file }) => isRegularFile(file)));
    while (pending.length > 0) {
      const { count, again } = await fixOnce(pending, options);
      total += count;
      pending = again;
    }
  });
  return total;
}

/** `again` has the files in which a fix to what they import may have uncovered more. */
async function fixOnce(tasks: Task[], { jobs }: RunOptions): Promise<{ count: number; again: Task[] }> {
  let count = 0;
  const written = new Set<string>();
  const stillFailing = new Map<string, string[]>();
  // The check that follows tells of the files that cannot be read.
  const results = processFiles(tasks, { kind: "fix", wantsHunks: false }, { jobs, onFailure: () => {} });
  for await (const { file, change, dependencies, errors } of results) {
    try {
      if (change) {
        await replaceText(file, change.before, change.after);
        written.add(resolve(file));
        count += change.count;
      }
      if (errors.length > 0) stillFailing.set(file, dependencies);
    } catch (error) {
      reportFailure(`${file}: not fixed: ${describeFailure(error)}`);
    }
  }
  const again = tasks.filter(({ file }) => stillFailing.get(file)?.some((path) => written.has(resolve(path))));
  return { count, again };
}

export async function showFixes(tasks: Task[], options: RunOptions): Promise<void> {
  let total = 0;
  let unfixed = 0;
  let unread = 0;
  const results = processFiles(distinctFiles(tasks), { kind: "fix", wantsHunks: true }, options);
  for await (const { file, change, errors } of results) {
    const cause = errors.find(({ code }) => ruleFor(code)?.group === "syntax");
    if (cause) explain(renderConcise(file, cause));
    unread += cause ? 1 : 0;
    unfixed += errors.length;
    total += change?.count ?? 0;
    if (change) await printPatch(file, change.before, change.hunks);
  }
  await flush();
  if (total > 0 || unread > 0) noteErrors();
  const rest = unfixed > 0 ? ` ${counted(unfixed, "error")} would remain.` : "";
  if (total > 0) explain(`Would fix ${counted(total, "problem")}.${rest}\n`);
  else explain(unfixed > 0 || hasFailed() ? `Found no safe fix.${rest}\n` : "Nothing to fix.\n");
}

/** In a file a patch is exact. A pipe may end in a terminal or a CI log, where control characters must do nothing. */
async function printPatch(file: string, source: string, hunks: string): Promise<void> {
  const name = printable(file === STANDARD_INPUT ? file : (pathBelow(".", realpathSync(file)) ?? file));
  const shown = outputKind() === "file" ? hunks : printableLines(hunks);
  if (shown !== hunks) {
    explain(
      `agentmeta: ${name}: control characters are shown as escapes. For an exact patch, redirect the output to a file.\n`,
    );
  }
  await print(`--- ${name}\n+++ ${name}\n`);
  await print(outputKind() === "terminal" ? shown : encodeText(shown, source));
}

/** Without the links, hard or symbolic, to a file that is in the list already. */
function distinctFiles(tasks: Task[]): Task[] {
  const byIdentity = new Map<string, Task>();
  for (const task of tasks) {
    const identity = identityOf(task.file);
    if (!byIdentity.get(identity)?.isExpected) byIdentity.set(identity, task);
  }
  return [...byIdentity.values()];
}

function identityOf(path: string): string {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    // Some file systems number no files.
    return ino ? `${dev}:${ino}` : path;
  } catch {
    return path;
  }
}
