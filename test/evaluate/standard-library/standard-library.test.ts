import { expect, test } from "vitest";
import { analyzer } from "../../support/analyzer.ts";
import { startCPython } from "../../support/cpython.ts";
import { compareStandardLibrary } from "./compare.ts";

test("the constants of the standard library are read as CPython imports them", async () => {
  const { modules, wrong, refused, shareRead } = compareStandardLibrary(analyzer, await startCPython());
  expect(wrong).toEqual([]);
  expect(refused).toEqual([]);
  expect(modules).toBeGreaterThan(300);
  expect(shareRead).toBeGreaterThan(0.6);
});
