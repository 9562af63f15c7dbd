import { checkInSmallHeap, HOSTILE } from "../../test/support/hostile.ts";
import { duration, printTable } from "./table.ts";

export function measure() {
  const rows = Object.entries(HOSTILE).map(([name, [, { code }]]) => {
    const [{ milliseconds, megabytes }] = checkInSmallHeap([name]);
    return [name, code ? `\`${code}\`` : "read", duration(milliseconds), `${Math.round(megabytes)} MB`];
  });
  printTable(
    "`check` on hostile files, each in a new process with a heap of 512 MB",
    ["File", "Result", "Time", "Peak resident memory"],
    rows,
  );
}
