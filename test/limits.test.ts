// The benchmark shows what these files cost. Here they must give the right answer, one after another in a small heap.
import { expect, test } from "vitest";
import { checkInSmallHeap, HOSTILE } from "./support/hostile.ts";

const names = Object.keys(HOSTILE);
const results = checkInSmallHeap(names);

test.each(names)("%s", (name) => {
  const [, { code, value }] = HOSTILE[name];
  const result = results[names.indexOf(name)];
  expect(result, "the process ended at this file or before it").toBeDefined();
  expect(code ? result.codes : [result.probe]).toContainEqual(code ?? value);
  expect(result.next).toBe("Tides");
});
