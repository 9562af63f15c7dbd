import { SettingsFinder } from "../node/settings.ts";
import { NOTHING_FOUND } from "../report/tally.ts";
import type { Settings } from "../rules/settings.ts";
import { findFiles } from "./find-files.ts";
import { processFiles, type RunOptions } from "./schedule.ts";
import { ArrayPrinter, explain, flush, noteErrors, print } from "./terminal.ts";

interface Options extends Settings, RunOptions {
  format: "json" | "jsonl";
  describe?: boolean;
}

export async function extract(paths: string[], options: Options): Promise<void> {
  const { format, describe = false } = options;
  const tasks = findFiles(paths, new SettingsFinder(options));
  const array = format === "json" ? new ArrayPrinter() : undefined;
  let isEmpty = true;
  for await (const { printed, hasErrors } of processFiles(
    tasks,
    { kind: "extract", format, describes: describe },
    options,
  )) {
    if (hasErrors) noteErrors();
    await (array ? array.add(printed) : print(printed));
    isEmpty = false;
  }
  await (array ? array.close() : flush());
  if (isEmpty && tasks.length > 0) explain(`agentmeta: ${NOTHING_FOUND}\n`);
}
