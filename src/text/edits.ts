import type { Diagnostic, Edit, Fix } from "./diagnostic.ts";

/** The edits must not overlap. */
export function applyEdits(source: string, edits: readonly Edit[]): string {
  let result = "";
  let done = 0;
  for (const { range, text } of edits.toSorted((a, b) => a.range.start.offset - b.range.start.offset)) {
    result += source.slice(done, range.start.offset) + text;
    done = range.end.offset;
  }
  return result + source.slice(done);
}

/** As many of the fixes as can be applied together. The rest can be found again afterwards. */
function compatible(fixes: Fix[]): Fix[] {
  const startOf = ({ edits }: Fix): number => edits[0]!.range.start.offset;
  let reached = -1;
  return fixes
    .toSorted((a, b) => startOf(a) - startOf(b))
    .filter((fix) => startOf(fix) > reached && (reached = fix.edits.at(-1)!.range.end.offset) >= 0);
}

const MOST_ROUNDS = 50;

/** Applies fixes until none is left, since one fix may uncover another. `check` is last called on the result. */
export function fixAll(source: string, check: (source: string) => Diagnostic[]): { text: string; count: number } {
  let text = source;
  let count = 0;
  for (let round = 0; ; round++) {
    const fixes = compatible(check(text).flatMap(({ fix }) => (fix?.safe ? [fix] : [])));
    if (fixes.length === 0 || round === MOST_ROUNDS) return { text, count };
    text = applyEdits(
      text,
      fixes.flatMap(({ edits }) => edits),
    );
    count += fixes.length;
  }
}
