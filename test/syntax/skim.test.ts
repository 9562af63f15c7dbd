// Skimming must find out what lowering every line does, without the trees.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { unboundNames } from "../../src/syntax/validate/unbound-names.ts";
import { parseWholeFile } from "../../src/syntax/validate/whole-file.ts";
import { analyzer, codesOf } from "../support/analyzer.ts";
import { fixture, fixturesIn } from "../support/fixtures.ts";
import { mutantsOf, typosOf } from "../support/typos.ts";
import { moduleOf } from "./modules.ts";
import { SNIPPETS } from "./snippets.ts";
import { inEachKindOfBlock, statements } from "./statements.ts";

const SCALE = Number(process.env.FUZZ_SCALE ?? 1);
const sample = (arbitrary, count) => fc.sample(arbitrary, { numRuns: count * SCALE, seed: SCALE, unbiased: true });

function verdictOn(source, isLazy) {
  const module = moduleOf(source, isLazy);
  parseWholeFile(module);
  const isSkimmed = module.suites.some(({ isLowered }) => !isLowered);
  const names = unboundNames(module, () => false).map(({ at }) => at.start);
  const { syntaxError, features } = module;
  // Which of two errors at one place is met first depends on the order of lowering.
  const found = syntaxError
    ? syntaxError.at.start
    : { features: [...features].map((each) => JSON.stringify(each)).toSorted(), names };
  return { found: JSON.stringify(found), isSkimmed, isValid: !syntaxError };
}

/** Gives how many of them were valid, and had a block skimmed. */
function compare(sources) {
  const verdicts = sources.map((source) => ({
    source,
    skimmed: verdictOn(source, true),
    lowered: verdictOn(source, false),
  }));
  expect(verdicts.filter(({ skimmed, lowered }) => skimmed.found !== lowered.found).slice(0, 5)).toEqual([]);
  return verdicts.filter(({ skimmed }) => skimmed.isValid && skimmed.isSkimmed).length;
}

test("on the snippets at the edges of the grammar", () => {
  const listed = fixture("syntax.jsonl").trimEnd().split("\n");
  const snippets = [...SNIPPETS, ...listed.map((line) => JSON.parse(line))];
  const isWithinLimits = ({ source }) => !codesOf(analyzer.check(source)).includes("limit-exceeded");
  expect(compare(snippets.filter(isWithinLimits).flatMap(({ source }) => inEachKindOfBlock(source)))).toBeGreaterThan(
    300,
  );
});

test("on fixtures with a typo or any other edit", async () => {
  const originals = [...fixturesIn("cases/exact"), ...fixturesIn("agents")].map(([, source]) => source);
  expect(compare(await sample(fc.oneof(typosOf(originals), mutantsOf(originals)), 2000))).toBeGreaterThan(100);
});

test("on generated statements, whole and with one word changed", async () => {
  expect(compare((await sample(statements, 1500)).flatMap(inEachKindOfBlock))).toBeGreaterThan(1500);
});

test("on lines of a few words in any order, whatever the line before has left behind", async () => {
  const words = fc.constantFrom(
    ...`a b 1 "s" f"{a}" . .a() , : = := * ** - @ ; () (a) [a] {a} ( ) [ ] if else for in not lambda as`.split(" "),
  );
  const lines = await sample(fc.array(words, { minLength: 1, maxLength: 6 }), 4000);
  expect(compare(lines.map((line) => `def f():\n    a = a + a + a + b\n    ${line.join(" ")}\n`))).toBeGreaterThan(200);
});

test("an ordinary method and a table get no tree", () => {
  const table = `ROWS = [\n${'    {"port": "Oslo", "heights": [1.5, -0.2]},\n'.repeat(500)}]\n`;
  const module = moduleOf(fixture("agents/tides_agent.py") + table);
  parseWholeFile(module);
  const bodies = module.suites.filter(({ context }) => context.scope.isFunction);
  const tables = module.deferred.filter(({ kind }) => kind === "table");
  expect([bodies.length > 1, tables.length > 0]).toEqual([true, true]);
  expect([...bodies, ...tables].filter(({ isLowered }) => isLowered)).toHaveLength(0);
});
