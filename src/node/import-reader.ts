// The `readFile` through which imports reach the files on disk.
import type { ReadFile } from "../project/read-file.ts";
import { describeFailure, isRegularFile, readSource } from "./read-source.ts";

const MOST_CHARACTERS_KEPT = 16e6;
/** What an entry costs besides its text, so that absent files count too. */
const ENTRY_SIZE = 1000;

/**
 * The text of a Python file, or undefined if there is none. It throws for one that is there and cannot be read,
 * since that import would otherwise be taken for a package's.
 */
export function readImport(path: string): string | undefined {
  if (!path.endsWith(".py") || !isRegularFile(path)) return undefined;
  let reason: string;
  try {
    const { text, error } = readSource(path);
    if (!error) return text;
    reason = error.message;
  } catch (error) {
    reason = describeFailure(error);
  }
  throw new Error(`${path} cannot be read: ${reason}`);
}

/** For one run: it remembers what it has read lately, and does not see later changes. */
export function createImportReader(): ReadFile {
  const texts = new Map<string, string | undefined>();
  let size = 0;
  return (path) => {
    if (texts.has(path)) return texts.get(path);
    // Files are checked folder by folder, so few of the older ones would be asked for again.
    if (size > MOST_CHARACTERS_KEPT) {
      texts.clear();
      size = 0;
    }
    const text = readImport(path);
    texts.set(path, text);
    size += ENTRY_SIZE + (text?.length ?? 0);
    return text;
  };
}
