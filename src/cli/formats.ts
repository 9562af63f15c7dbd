// The output formats of `check`.
import { pathToFileURL } from "node:url";
import { version } from "../../package.json";
import { createImportReader } from "../node/import-reader.ts";
import { pathBelow } from "../node/paths.ts";
import { renderConcise } from "../report/concise.ts";
import { renderAnnotation } from "../report/github.ts";
import { toJson, toJsonItem } from "../report/printable.ts";
import { sarifLog, sarifResults } from "../report/sarif.ts";
import type { Tally } from "../report/tally.ts";
import { renderDiagnostics } from "../report/text.ts";
import { LineIndex } from "../text/line-index.ts";
import type { Result, Task } from "./jobs.ts";
import { ArrayPrinter, explain, flush, hasColor, print } from "./terminal.ts";

export const FORMATS = ["text", "concise", "json", "jsonl", "github", "sarif"] as const;

export type Format = (typeof FORMATS)[number];

interface Printer {
  /** Whether `add` must be given each file's text. */
  needsSource: boolean;
  add(result: Task & Result<"check">): Promise<void> | void;
  close(tally: Tally): Promise<void>;
}

export function printerFor(format: Format, onlyStatistics: boolean): Printer {
  const isForPeople = format === "text" || format === "concise";
  const { needsSource = false, add, end } = onlyStatistics ? statisticsIn(format) : findingsIn(format);
  return {
    needsSource,
    add: add ?? (() => {}),
    async close(tally) {
      await end?.(tally);
      if (isForPeople) await print(tally.summary);
      await flush();
      if (!isForPeople && tally.foundNothingToCheck) explain(tally.summary);
    },
  };
}

/** What is particular to one format. */
interface Output {
  needsSource?: boolean;
  add?: Printer["add"];
  end?: (tally: Tally) => Promise<void>;
}

function findingsIn(format: Format): Output {
  const isColored = hasColor(process.stdout);
  switch (format) {
    case "text": {
      const linesOf = importedLines();
      return {
        needsSource: true,
        add: ({ file, source, report }) =>
          print(renderDiagnostics(file, source, report.diagnostics, isColored, linesOf)),
      };
    }
    case "concise":
      return {
        add: ({ file, report }) =>
          print(report.diagnostics.map((each) => renderConcise(file, each, isColored)).join("")),
      };
    case "json": {
      const array = new ArrayPrinter();
      return { add: ({ file, report }) => array.add(toJsonItem({ file, ...report })), end: () => array.close() };
    }
    case "jsonl":
      return { add: ({ file, report }) => print(`${toJson({ file, ...report })}\n`) };
    case "github":
      return {
        add: ({ file, report }) => print(report.diagnostics.map((each) => renderAnnotation(file, each)).join("")),
      };
    case "sarif": {
      const results: object[][] = [];
      return {
        needsSource: true,
        add: ({ file, source, report }) => void results.push(sarifResults(file, source, report.diagnostics, uriOf)),
        end: () => print(`${toJson(sarifLog(version, results.flat()), 2)}\n`),
      };
    }
  }
}

function statisticsIn(format: Format): Output {
  switch (format) {
    case "text":
    case "concise":
      return { end: (tally) => print(tally.statistics) };
    case "json":
      return { end: (tally) => print(`${toJson(tally.byRule, 2)}\n`) };
    case "jsonl":
      return { end: (tally) => print(tally.byRule.map((each) => `${toJson(each)}\n`).join("")) };
    default:
      throw new Error(`--statistics cannot be printed as ${format}. Use text or json.`);
  }
}

/** For the code frames of notes that point into an imported file. */
function importedLines(): (file: string) => LineIndex | undefined {
  const readFile = createImportReader();
  return (file) => {
    try {
      const text = readFile(file);
      return text === undefined ? undefined : new LineIndex(text);
    } catch {
      return undefined;
    }
  };
}

/** Relative where that is possible, as code-scanning services want. */
const uriOf = (file: string): string =>
  pathBelow(".", file)?.split("/").map(encodeURIComponent).join("/") ?? pathToFileURL(file).href;
