// What the worker tells the page about a file.
import type { Report } from "../../agent/report.ts";
import { NO_SHARING, type Sharing } from "../../agent/sharing.ts";
import type { Description } from "../../describe/describe.ts";
import type { Claim } from "../../rules/name-index.ts";
import type { ToolOutcome } from "../../service/index.ts";
import type { Diagnostic, Fix } from "../../text/diagnostic.ts";
import type { Change } from "../../tool/diff/change.ts";

/** What the list needs to know of a file. */
export interface Result {
  report: Report;
  claims: Claim[];
  /** The paths of the files that it tried to import. */
  dependencies: readonly string[];
  sharing: Sharing;
  /** True for a file of a folder that is ordinary Python, which the command passes over too. */
  isPassedOver: boolean;
  /** How many of its tools the provider cannot be given. */
  refused: number;
  /** Why the file could not be analysed at all. */
  failure?: string;
  details?: Details | undefined;
}

/** What only the file in the editor needs. */
export interface Details {
  outcomes: ToolOutcome[];
  /** For each of the report's first diagnostics, what can be done about it. */
  actions: Fix[][];
  description?: Description | undefined;
  /** Since the file was opened. Absent if neither it nor a file that it imports has been edited. */
  changes?: Change[] | undefined;
}

/** The result of a file from which no tool was read. */
export const resultWithout = (diagnostics: Diagnostic[], isPassedOver = false): Result => ({
  report: { manifest: null, blocks: {}, agents: [], diagnostics },
  claims: [],
  dependencies: [],
  sharing: NO_SHARING,
  isPassedOver,
  refused: 0,
  details: { outcomes: [], actions: [] },
});

/** The result of a file that could not be analysed. */
export const failedResult = (error: Diagnostic, isPassedOver = false): Result => ({
  ...resultWithout([error], isPassedOver),
  failure: error.message,
});

const START = { line: 0, character: 0, offset: 0 };

/** An error about a file as a whole. */
export const fileError = (code: string, message: string): Diagnostic => ({
  code,
  severity: "error",
  message,
  range: { start: START, end: START },
});
