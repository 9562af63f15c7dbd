import { execFileSync } from "node:child_process";
import { HOSTILE } from "../../test/support/hostile.js";
import { duration, printTable } from "./table.js";

export function measure() {
  const rows = Object.entries(HOSTILE).map(([name, [, { code }]]) => {
    const output = execFileSync(process.execPath, ["--max-old-space-size=512", "test/support/check-hostile.js", name], {
      encoding: "utf8",
    });
    const { milliseconds, megabytes } = JSON.parse(output);
    return [name, code ? `\`${code}\`` : "read", duration(milliseconds), `${Math.round(megabytes)} MB`];
  });
  printTable(
    "`check` on hostile files, each in a new process with a heap of 512 MB",
    ["File", "Result", "Time", "Peak resident memory"],
    rows,
  );
}
