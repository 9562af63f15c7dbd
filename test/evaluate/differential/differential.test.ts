// The quick run. `npm run test:long` does the same with many more programs.
import fc from "fast-check";
import { expect, test } from "vitest";
import { analyzer } from "../../support/analyzer.ts";
import { startCPython } from "../../support/cpython.ts";
import { compare } from "./compare.ts";
import { tamePrograms, wildPrograms } from "./programs.ts";

const cpython = await startCPython();
const PROGRAMS = 400;

// The floors keep an evaluator that gives up on everything from passing.
test.each([
  { kind: "within the modelled subset", programs: tamePrograms, floor: 0.65 },
  { kind: "beyond the modelled subset", programs: wildPrograms, floor: 0.12 },
])("programs $kind are read as CPython runs them", ({ programs, floor }) => {
  const { loaded, complete, faults } = compare(
    analyzer,
    cpython,
    fc.sample(programs, { numRuns: PROGRAMS, seed: 7, unbiased: true }),
  );
  expect(faults).toEqual([]);
  expect(loaded / PROGRAMS).toBeGreaterThan(0.3);
  expect(complete / loaded).toBeGreaterThan(floor);
});
