import type { Diagnostic, Edit, Fix } from "./diagnostic.ts";

const inSourceOrder = (a: Edit, b: Edit): number => a.range.start.offset - b.range.start.offset;

/** The edits must not overlap. */
export function applyEdits(source: string, edits: readonly Edit[]): string {
  let result = "";
  let done = 0;
  for (const { range, text } of edits.toSorted(inSourceOrder)) {
    result += source.slice(done, range.start.offset) + text;
    done = range.end.offset;
  }
  return result + source.slice(done);
}

/** As many of the fixes as can be applied together. The rest can be found again afterwards. */
function compatible(fixes: Fix[]): Fix[] {
  const ordered = fixes.map((fix) => ({ ...fix, edits: fix.edits.toSorted(inSourceOrder) }));
  const taken: Fix[] = [];
  let reached = -1;
  for (const fix of ordered.toSorted((a, b) => inSourceOrder(a.edits[0]!, b.edits[0]!))) {
    if (fix.edits[0]!.range.start.offset <= reached) continue;
    taken.push(fix);
    reached = fix.edits.at(-1)!.range.end.offset;
  }
  return taken;
}

const MOST_ROUNDS = 50;

export interface Fixed {
  text: string;
  /** Of the fixes that were applied. */
  count: number;
  /** Each round's edits, in source order. They refer to the text that the rounds before it left. */
  rounds: Edit[][];
}

/** Applies fixes until none is left, since one fix may uncover another. `check` is last called on the result. */
export function fixAll(source: string, check: (source: string) => Diagnostic[]): Fixed {
  let text = source;
  let count = 0;
  const rounds: Edit[][] = [];
  for (;;) {
    const fixes = compatible(check(text).flatMap(({ fix }) => (fix?.safe ? [fix] : [])));
    if (fixes.length === 0 || rounds.length === MOST_ROUNDS) return { text, count, rounds };
    const edits = fixes.flatMap((fix) => fix.edits);
    rounds.push(edits);
    text = applyEdits(text, edits);
    count += fixes.length;
  }
}
