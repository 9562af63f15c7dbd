// The editor has LF alone, and a saved file must have the line ends that it came with.
import { diffArrays } from "diff";

const LINE_END = /\r\n?|\n/g;
/** Past this many changed lines, finding the unchanged ones would take too long. */
const MOST_CHANGED_LINES = 2000;

export const withLf = (text: string): string => text.replace(/\r\n?/g, "\n");

function commonest(ends: string[]): string {
  const countOf = (wanted: string): number => ends.filter((end) => end === wanted).length;
  return ["\n", "\r\n", "\r"].toSorted((a, b) => countOf(b) - countOf(a))[0]!;
}

/** A line that `original` has too keeps its own end, and a new line gets the commonest. */
export function withLineEndsOf(original: string, draft: string): string {
  const ends: string[] = original.match(LINE_END) ?? [];
  const usual = commonest(ends);
  const lines = draft.split("\n");
  const isMixed = ends.some((end) => end !== usual);
  const changes = isMixed && diffArrays(original.split(LINE_END), lines, { maxEditLength: MOST_CHANGED_LINES });
  if (!changes) return lines.join(usual);

  const newEnds: string[] = [];
  let oldLine = 0;
  for (const { added, removed, count } of changes) {
    for (let line = 0; line < count; line++) {
      if (!removed) newEnds.push(added ? usual : (ends[oldLine] ?? usual));
      if (!added) oldLine++;
    }
  }
  // A CR and the LF of an empty line after it would be read as one line end.
  const wouldMerge = (line: number): boolean => newEnds[line] === "\n" && !lines[line] && newEnds[line - 1] === "\r";
  const endOf = (line: number): string => (wouldMerge(line) ? "\r\n" : newEnds[line]!);
  return lines.map((text, line) => (line < lines.length - 1 ? text + endOf(line) : text)).join("");
}
