// The output formats of `check`.
import { isAbsolute, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { version } from "../../package.json";
import { renderAnnotation } from "../report/github.ts";
import { toJson, toJsonItem } from "../report/printable.ts";
import { sarifLog, sarifResult } from "../report/sarif.ts";
import { renderDiagnostics, renderSummary, type Tally } from "../report/text.ts";
import type { CheckJob, ResultOf } from "./jobs.ts";
import { ArrayPrinter, hasColor, print } from "./terminal.ts";

export type Format = "text" | "json" | "jsonl" | "github" | "sarif";

interface Printer {
  add(result: ResultOf<CheckJob>): Promise<void> | void;
  close(tally: Tally): Promise<void>;
}

const flush = (): Promise<void> => print("", true);

/** Relative where that is possible, as code-scanning services want. */
function uriOf(file: string): string {
  const path = relative(".", file);
  const isOutside = isAbsolute(path) || path.startsWith(`..${sep}`);
  return isOutside ? pathToFileURL(file).href : path.split(sep).map(encodeURIComponent).join("/");
}

export function printerFor(format: Format): Printer {
  switch (format) {
    case "text":
      return {
        add: ({ file, source, report }) =>
          print(renderDiagnostics(file, source, report.diagnostics, hasColor(process.stdout))),
        close: (tally) => print(tally.files > 0 ? renderSummary(tally) : "", true),
      };
    case "json": {
      const array = new ArrayPrinter();
      return { add: ({ file, report }) => array.add(toJsonItem({ file, ...report })), close: () => array.close() };
    }
    case "jsonl":
      return { add: ({ file, report }) => print(`${toJson({ file, ...report })}\n`), close: flush };
    case "github":
      return {
        add: ({ file, report }) => print(report.diagnostics.map((each) => renderAnnotation(file, each)).join("")),
        close: flush,
      };
    case "sarif": {
      const results: object[][] = [];
      return {
        add: ({ file, report }) => void results.push(report.diagnostics.map((each) => sarifResult(uriOf(file), each))),
        close: () => print(`${toJson(sarifLog(version, results.flat()), 2)}\n`, true),
      };
    }
  }
}
