import { isNamedLikeAgent } from "../../agent/file-names.ts";
import type { Diagnostic } from "../../text/diagnostic.ts";
import type { Json } from "../../tool/json.ts";
import { withLf } from "./line-ends.ts";

/**
 * How a file came into the page. A `picked` file was chosen by itself. A search of a folder takes the `found` files,
 * and leaves the `skipped` ones, which only an import can reach.
 */
export type Origin = "example" | "new" | "picked" | "found" | "skipped";

/** What the settings of its folder say about a file. */
export interface FileSettings {
  /** Undefined if neither `include` nor `exclude` decides. */
  isIncluded?: boolean | undefined;
  /** The codes of the problems that are not shown. */
  ignore: readonly string[];
}

/** A file as it was opened. */
export interface Source {
  readonly path: string;
  origin: Origin;
  settings?: FileSettings | undefined;
  /** The text, with the file's own line ends. */
  readonly original: string;
  /** Why Python could not read the bytes. Its offsets count each line end as one. */
  readonly readError?: Diagnostic | undefined;
}

/** A file with the work done on it. `saved` and `draft` have LF alone, as the editor does. */
export interface WorkFile extends Source {
  /** Tells it from all other files: the path, with a number if another file has that path too. */
  readonly key: string;
  saved: string;
  draft: string;
  /** The editor's selection and undo history. */
  history?: Json | undefined;
}

export function startWork(source: Source, key: string): WorkFile {
  const text = withLf(source.original);
  return { ...source, key, saved: text, draft: text };
}

export const isEdited = ({ draft, saved }: WorkFile): boolean => draft !== saved;

/** A binary or oversized file has no text to edit. */
export const isReadOnly = ({ readError, original }: Source): boolean => readError !== undefined && original === "";

export const isBlank = ({ origin, draft }: Pick<WorkFile, "origin" | "draft">): boolean =>
  origin === "new" && !/\S/.test(draft);

/** Whether it is meant to hold a tool. A search passes over any other file that holds none. */
export function isExpected({ origin, path, settings }: Source): boolean {
  if (origin !== "found" && origin !== "skipped") return true;
  return settings?.isIncluded ?? isNamedLikeAgent(path);
}

/** A name for pasted code, after its first agent class. */
export function suggestName(text: string): string {
  const className = /^class +([A-Za-z]\w{0,80})\([\w., ]{0,200}Agent\b/m.exec(text)?.[1];
  if (className === undefined) return "untitled.py";
  const words = className.replace(/(?<=.)_?Agent$/, "").replace(/(?<=[a-z\d])(?=[A-Z])/g, "_");
  return `${words.toLowerCase()}_agent.py`;
}
