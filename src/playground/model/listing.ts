// The list of files: what it says of each, and its search and filters.
import type { Report } from "../../agent/report.ts";
import { sentParts } from "../../agent/to-tool.ts";
import type { Diagnostic } from "../../text/diagnostic.ts";
import type { Reading } from "../../tool/reading.ts";
import type { Checks } from "./checks.ts";
import { isEdited, type WorkFile } from "./file.ts";
import { verdictOf, type Verdict } from "./verdict.ts";
import type { Workspace } from "./workspace.ts";

/** A tool's name or description. Null means that it is unknown. */
type Text = string | null;

export interface Row {
  file: WorkFile;
  /** Undefined until the file is checked. */
  verdict: Verdict | undefined;
  names: Text[];
  description: Text;
  diagnostics: Diagnostic[];
}

export const FILTERS = {
  All: () => true,
  Errors: ({ verdict }) => verdict?.level === "error",
  Warnings: ({ verdict }) => verdict?.level === "warning",
  Fine: ({ verdict }) => verdict?.level === "ok" || verdict?.level === "info",
  Edited: ({ file }) => isEdited(file),
} satisfies Record<string, (row: Row) => boolean>;

export type Filter = keyof typeof FILTERS;

/** Ordinary Python is listed only once it has been edited, so that no work is out of sight. */
export function isListed(file: WorkFile, checks: Checks): boolean {
  if (file.origin === "example") return false;
  return isEdited(file) || (file.origin !== "skipped" && !checks.resultOf(file)?.isPassedOver);
}

export const rowsOf = (workspace: Workspace, checks: Checks): Row[] =>
  workspace.files.filter((file) => isListed(file, checks)).map((file) => rowOf(file, checks));

function rowOf(file: WorkFile, checks: Checks): Row {
  const result = checks.resultOf(file);
  if (!result) return { file, verdict: undefined, names: [], description: "", diagnostics: [] };
  const diagnostics = checks.diagnosticsOf(file);
  return { file, verdict: verdictOf(diagnostics, result.refused), diagnostics, ...headlineOf(result.report) };
}

const asText = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));

const textOf = (reading: Reading): Text => (reading.complete ? asText(reading.value) : null);

function headlineOf({ agents, tools = [] }: Report): Pick<Row, "names" | "description"> {
  const parts = [...agents, ...tools].map((source) => sentParts(source));
  const description = parts[0]?.description;
  return {
    names: parts.map(({ name }, index) => (name ? textOf(name) : (agents[index]?.className ?? "No name"))),
    description: description ? textOf(description) : "",
  };
}

/** Whether each word of the query is in the file's path, names, description or problems. */
export function matches({ file, names, description, diagnostics }: Row, query: string): boolean {
  const words = query.toLowerCase().match(/\S+/g);
  if (!words) return true;
  const problems = diagnostics.flatMap(({ code, message }) => [code, message]);
  const text = [file.key, ...names, description, ...problems].join("\n").toLowerCase();
  return words.every((word) => text.includes(word));
}
