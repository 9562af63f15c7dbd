// The `readFile` through which imports reach the files on disk.
import { LRUCache } from "lru-cache";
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
  const recent = new LRUCache<string, { text: string | undefined }>({
    maxSize: MOST_CHARACTERS_KEPT,
    sizeCalculation: ({ text = "" }) => ENTRY_SIZE + text.length,
    memoMethod: (path) => ({ text: readImport(path) }),
  });
  return (path) => recent.memo(path).text;
}
