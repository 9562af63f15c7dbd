// The passes over every character of a file. They give plain data, so another thread can run them.
import { indexLines, withoutLoneCr } from "../text/line-index.ts";
import { startOfTable } from "./deferral.ts";
import { linesOf, type Outline } from "./line.ts";
import { outline } from "./outline.ts";

export interface Survey {
  outline: Outline;
  lineStarts: ArrayLike<number>;
  /** Where the tables at the top level start, by the start of their lines. */
  tables: Map<number, number>;
}

/** Undefined if the layout has faults, since those are not plain data. Throws if the file is past a limit. */
export function survey(source: string): Survey | undefined {
  const text = withoutLoneCr(source);
  const outlined = outline(text);
  if (outlined.faults.length > 0) return undefined;
  const tables = new Map<number, number>();
  for (const line of linesOf(outlined)) {
    const start = startOfTable(text, line);
    if (start !== undefined) tables.set(line.start, start);
  }
  // Typed arrays pass between threads as one block of bytes.
  return {
    outline: { ...outlined, rows: new Int32Array(outlined.rows) },
    lineStarts: new Int32Array(indexLines(text, text.length)),
    tables,
  };
}
