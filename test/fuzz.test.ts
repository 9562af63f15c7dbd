// Whatever the text, reading it ends without throwing, ranges lie inside it, and `check` gives the values of `extract`.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { actionsFor, complete, createInspector, hover } from "../src/service/index.ts";
import { disagreements, valuesOf } from "./support/agreement.ts";
import { analyzer } from "./support/analyzer.ts";
import { startCPython } from "./support/cpython.ts";
import { fixturesIn } from "./support/fixtures.ts";
import { edit, edited, mutantsOf } from "./support/typos.ts";

const inspect = await createInspector();
const cpython = await startCPython();
const SCALE = Number(process.env.FUZZ_SCALE ?? 1);
const runs = (count) => ({ numRuns: count * SCALE, seed: SCALE, unbiased: true });

const fixtures = fixturesIn("").map(([, source]) => source);
const originals = fc.constantFrom(...fixtures);
const mutants = mutantsOf(fixtures);

function* rangesIn(value) {
  if (typeof value !== "object" || value === null) return;
  if (value.range?.start) yield value.range;
  for (const [key, part] of Object.entries(value)) if (key !== "value" && key !== "partial") yield* rangesIn(part);
}

const rangesOutside = (source, result) =>
  [...rangesIn(result)].filter(
    ({ start, end }) => !(start.offset >= 0 && start.offset <= end.offset && end.offset <= source.length),
  );

test("mutated fixtures", async () => {
  await fc.assert(
    fc.property(mutants, (source) => {
      const [extracted, checked] = [analyzer.extract(source), analyzer.check(source)];
      expect(rangesOutside(source, [extracted, checked])).toEqual([]);
      expect(valuesOf(extracted)).toEqual(valuesOf(checked));
    }),
    runs(3000),
  );
});

test("an inspection after any edits equals a fresh check, and its features answer anywhere", async () => {
  await fc.assert(
    fc.property(originals, fc.array(edit, { minLength: 1, maxLength: 4 }), (original, edits) => {
      let inspection = inspect(original);
      for (const each of [...edits, undefined]) {
        const source = each ? edited(inspection.source, each) : original;
        inspection = inspect(source);
        const offset = (each?.[0] ?? 0) % (source.length + 1);
        expect(inspection.report).toEqual(analyzer.check(source));
        const actions = inspection.report.diagnostics.map((diagnostic) => actionsFor(inspection, diagnostic));
        expect(rangesOutside(source, [hover(inspection, offset), complete(inspection, offset), actions])).toEqual([]);
      }
    }),
    runs(600),
  );
});

const joined = (pieces, most) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: most }).map((parts) => parts.join(""));

test.each([
  [
    "strings",
    fc
      .tuple(
        fc.constantFrom("", "r", "f", "u", "Rf"),
        joined([..."\\\\\\\\nxuUN0178af{}'\n\ré🌊", "\\x4", "\\u00e", "\r\n"], 7),
      )
      .map(([prefix, text]) => `${prefix}"""${text}"""`),
  ],
  ["numbers", joined([..."0011279__..eExob+-j", "999999999"], 6).map((text) => `(${text || 0})`)],
  [
    "format specs",
    fc
      .tuple(
        fc.constantFrom("42", "-7", "2.675", "1e16", "'é🌊'", "True", "None"),
        joined([..."<>^=+- #008,_.3dsxfeg%*"], 4),
      )
      .map(([value, spec]) => `f"{${value}:{'${spec}'}}"`),
  ],
  [
    "percent formats",
    fc
      .tuple(joined([..."-+ #05.2dsrxfc%"], 4), fc.constantFrom("42", "-1.5", "'ab'"))
      .map(([spec, value]) => `"%${spec}" % ${value}`),
  ],
])("%s are read as CPython reads them", async (_kind, expressions) => {
  const sources = (await fc.sample(expressions, runs(800))).map(
    (expression) => `__manifest__ = {"value": ${expression}}\n`,
  );
  const results = cpython.run(sources);
  const reports = sources.map((source) => analyzer.extract(source));
  const isWrong = (report, index) =>
    results[index]
      ? disagreements(report, results[index]).length > 0 || (results[index][0].raises && report.manifest.complete)
      : !report.diagnostics.some(({ code }) => code === "syntax-error");
  expect(sources.filter((_, index) => isWrong(reports[index], index))).toEqual([]);
  expect(reports.filter(({ manifest }) => manifest?.complete).length).toBeGreaterThan(sources.length / 20);
});
