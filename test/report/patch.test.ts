import { applyPatch } from "diff";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { hunksOf } from "../../src/report/patch.ts";
import { applyEdits } from "../../src/text/edits.ts";
import { LineIndex } from "../../src/text/line-index.ts";

const text = (maxLength) =>
  fc.array(fc.constantFrom("a", "b\n", "c\n", "\n"), { maxLength }).map((parts) => parts.join(""));
const round = fc.array(fc.record({ skip: fc.integer({ min: 1, max: 30 }), length: fc.nat(4), text: text(3) }), {
  maxLength: 4,
});

function editsIn(source, steps) {
  const lines = new LineIndex(source);
  let end = -1;
  return steps.flatMap((step) => {
    const start = end + step.skip;
    end = start + step.length;
    return end <= source.length ? [{ range: lines.range({ start, end }), text: step.text }] : [];
  });
}

test("the hunks of any rounds of edits turn the old text into the new", async () => {
  const source = fc.array(text(8), { minLength: 4, maxLength: 12 }).map((parts) => parts.join(""));
  const property = fc.property(source, fc.array(round, { maxLength: 3 }), (before, steps) => {
    let after = before;
    const rounds = steps.map((each) => {
      const edits = editsIn(after, each);
      after = applyEdits(after, edits);
      return edits;
    });
    expect(applyPatch(before, `--- a\n+++ a\n${hunksOf(before, after, rounds)}`)).toBe(after);
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("a hunk has three lines of context, and only the lines that change", () => {
  const before = "123456789".replace(/./g, "$&\n");
  const edits = [{ range: new LineIndex(before).range({ start: 8, end: 9 }), text: "five\nand a half" }];
  expect(hunksOf(before, applyEdits(before, edits), [edits])).toBe(
    "@@ -2,7 +2,8 @@\n 2\n 3\n 4\n-5\n+five\n+and a half\n 6\n 7\n 8\n",
  );
});
