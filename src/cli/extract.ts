import type { ExtractJob } from "./jobs.ts";
import { processFiles, type FileOptions } from "./schedule.ts";
import { ArrayPrinter, noteErrors, print } from "./terminal.ts";

export async function extract(paths: string[], options: FileOptions & Pick<ExtractJob, "format">): Promise<void> {
  const { format } = options;
  const array = format === "json" ? new ArrayPrinter() : undefined;
  for await (const { printed, hasErrors } of processFiles(paths, { kind: "extract", format }, options)) {
    if (hasErrors) noteErrors();
    await (array ? array.add(printed) : print(printed));
  }
  await (array ? array.close() : print("", true));
}
