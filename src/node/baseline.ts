// A baseline on disk, for the command and the language server.
import { readFileSync } from "node:fs";
import { dirname, relative, sep } from "node:path";
import { parseBaseline, type Baseline } from "../rules/baseline.ts";

/** Throws the system's error, or that of `parseBaseline`. */
export const readBaseline = (path: string): Baseline => parseBaseline(readFileSync(path, "utf8"));

/** The path under which a baseline lists a file. */
export const baselineKeyOf = (baselinePath: string, file: string): string =>
  relative(dirname(baselinePath), file).replaceAll(sep, "/");
