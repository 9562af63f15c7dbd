// The quick run. `npm run test:long -- --family written` does the same with many more modules.
import { expect, test } from "vitest";
import { analyzer } from "../../support/analyzer.ts";
import { startCPython } from "../../support/cpython.ts";
import { sample } from "../../support/templates.ts";
import { compareWritten } from "./compare.ts";
import { MODULES } from "./programs.ts";

const COUNT = 300;

test("a written definition is read as it is whenever CPython reaches it", async () => {
  const { loaded, complete, wrong } = compareWritten(analyzer, await startCPython(), await sample(MODULES, COUNT, 7));
  expect(wrong).toEqual([]);
  expect(loaded / COUNT).toBeGreaterThan(0.8);
  expect(complete / loaded).toBeGreaterThan(0.4);
});
