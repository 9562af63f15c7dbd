// The quick run. `npm run test:long` does the same with many more programs.
import { expect, test } from "vitest";
import { analyzer } from "../../support/analyzer.ts";
import { startCPython } from "../../support/cpython.ts";
import { sample } from "../../support/templates.ts";
import { compare } from "./compare.ts";
import { PROGRAMS } from "./programs.ts";

const cpython = await startCPython();
const COUNT = 250;

// The floors keep an evaluator that gives up on everything from passing.
test.each([
  { family: "tame", floor: 0.65 },
  { family: "wild", floor: 0.12 },
  { family: "library", floor: 0.04 },
  { family: "misuse", floor: 0.1 },
  { family: "objects", floor: 0.02 },
  { family: "agents", floor: 0.3 },
  { family: "callbacks", floor: 0.08 },
])("$family programs are read as CPython runs them", async ({ family, floor }) => {
  const { loaded, complete, wrong } = compare(analyzer, cpython, await sample(PROGRAMS[family], COUNT, 7));
  expect(wrong).toEqual([]);
  expect(loaded / COUNT).toBeGreaterThan(0.5);
  expect(complete / loaded).toBeGreaterThan(floor);
});
