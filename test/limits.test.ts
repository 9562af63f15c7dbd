// The benchmark shows what these files cost. Here they must give the right answer, within a small heap.
import { expect, test } from "vitest";
import { checkInSmallHeap, HOSTILE } from "./support/hostile.ts";

test.each(Object.entries(HOSTILE))("%s", (name, [, { code, value }]) => {
  const { codes, probe, next } = checkInSmallHeap(name);
  expect(code ? codes : [probe]).toContainEqual(code ?? value);
  expect(next).toBe("Tides");
});
