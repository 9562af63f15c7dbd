// A baseline lists the findings that a project has accepted for now, so that only others are reported.
import type { Diagnostic } from "../text/diagnostic.ts";
import { fingerprintsOf, keyOfFingerprint, type Fingerprint } from "./fingerprint.ts";

export interface BaselineEntry extends Fingerprint {
  /** For the people who review the file. It is never compared. */
  message?: string;
}

/** The entries of each file, by its path from the baseline's folder with `/` between names. */
export type Baseline = Map<string, BaselineEntry[]>;

const FORMAT_VERSION = 1;

export function entriesFor(source: string, diagnostics: readonly Diagnostic[]): BaselineEntry[] {
  return fingerprintsOf(source, diagnostics).map((each, index) => ({ ...each, message: diagnostics[index]!.message }));
}

export interface Comparison {
  /** The findings that no entry stands for. An entry stands for one finding only. */
  fresh: Diagnostic[];
  /** The entries whose finding is gone. */
  mended: BaselineEntry[];
}

export function compareWithBaseline(
  entries: readonly BaselineEntry[] | undefined,
  source: string,
  diagnostics: readonly Diagnostic[],
): Comparison {
  if (!entries) return { fresh: [...diagnostics], mended: [] };
  const unused = Map.groupBy(entries, keyOfFingerprint);
  const keys = fingerprintsOf(source, diagnostics).map(keyOfFingerprint);
  const fresh = diagnostics.filter((_diagnostic, index) => !unused.get(keys[index]!)?.pop());
  return { fresh, mended: [...unused.values()].flat() };
}

/** Sorted, and with an entry on each line, so that a change to it is easy to review. */
export function printBaseline(baseline: Baseline): string {
  const paths = [...baseline.keys()].filter((path) => baseline.get(path)!.length > 0).toSorted();
  const files = paths.map((path) => {
    const entries = baseline
      .get(path)!
      .map(({ code, within, text, message }) => `      ${JSON.stringify({ code, within, text, message })}`);
    return `\n    ${JSON.stringify(path)}: [\n${entries.toSorted().join(",\n")}\n    ]`;
  });
  return `{\n  "version": ${FORMAT_VERSION},\n  "files": {${files.join(",")}\n  }\n}\n`;
}

function isEntry(entry: Partial<BaselineEntry> | null): boolean {
  return [entry?.code, entry?.within, entry?.text].every((field) => typeof field === "string");
}

/** Throws an error whose message can follow the file's name. */
export function parseBaseline(text: string): Baseline {
  let stored: { version?: unknown; files?: unknown } | null;
  try {
    stored = JSON.parse(text.replace(/^\uFEFF/, "")) as typeof stored;
  } catch (error) {
    throw new Error("not a baseline, since it is not valid JSON.", { cause: error });
  }
  const { version, files } = stored ?? {};
  if (typeof version === "number" && version > FORMAT_VERSION)
    throw new Error(`a baseline of format version ${version}, which needs a later agentmeta.`);
  if (version !== FORMAT_VERSION || typeof files !== "object" || files === null)
    throw new Error('not a baseline, which has "version" and "files".');
  const lists = Object.entries(files);
  const [damaged] = lists.find(([, entries]) => !Array.isArray(entries) || !entries.every(isEntry)) ?? [];
  if (damaged !== undefined) throw new Error(`the entries of ${damaged} must each have "code", "within" and "text".`);
  return new Map(lists as [string, BaselineEntry[]][]);
}
