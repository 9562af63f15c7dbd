// The files in fixtures/cases, whose README says what each folder demands.
import { expect, test } from "vitest";
import { disagreements, valuesOf } from "../support/agreement.ts";
import { analyzer, textAt } from "../support/analyzer.ts";
import { startCPython } from "../support/cpython.ts";
import { fixturesIn } from "../support/fixtures.ts";

const cpython = await startCPython();
const marked = (label, source) => new RegExp(`^# ${label}: (.*)$`, "m").exec(source)[1];
const markedText = (source) => marked("at", source);
const problemsOf = (source) => analyzer.check(source).diagnostics.filter(({ severity }) => severity !== "info");

function expectAgreement(source) {
  const [runs] = cpython.run([source]);
  const report = analyzer.extract(source, cpython.options);
  expect(runs.filter((run) => run.raises)).toEqual([]);
  expect(disagreements(report, runs)).toEqual([]);
  return report;
}

test.each([...fixturesIn("cases/exact"), ...fixturesIn("agents")])("%s is read completely", (_path, source) => {
  const { agents, manifest } = expectAgreement(source);
  expect(
    [manifest, ...agents.flatMap(({ name, metadata }) => [name, metadata])].filter(
      (reading) => reading?.complete === false,
    ),
  ).toEqual([]);
});

test.each(fixturesIn("cases/safe"))("%s is right or unknown", (_path, source) => {
  expectAgreement(source);
});

test.each(fixturesIn("cases/unknown"))("%s is unknown at the marked text", (_path, source) => {
  const { agents, diagnostics } = analyzer.extract(source);
  const { unresolved } = agents[0].metadata;
  expect(unresolved.map(({ path, range }) => [path[0], textAt(source, range)])).toEqual([
    ["probe", markedText(source)],
  ]);
  expect(diagnostics.filter(({ severity }) => severity !== "info").map(({ range }) => range)).toContainEqual(
    unresolved[0].range,
  );
});

test.each(fixturesIn("cases/flagged"))("%s gets the marked code within the marked text", (_path, source) => {
  const start = source.indexOf(markedText(source));
  const isWithin = ({ range }) => range.start.offset >= start && range.end.offset <= start + markedText(source).length;
  expect(
    problemsOf(source)
      .filter(isWithin)
      .map(({ code }) => code),
  ).toContain(marked("code", source));
});

test.each([...fixturesIn("cases/clean"), ...fixturesIn("agents")])("%s has no problem", (_path, source) => {
  expect(problemsOf(source)).toEqual([]);
});

test.each(fixturesIn("cases/broken"))("%s is refused where CPython refuses it", (_path, source) => {
  const errors = problemsOf(source);
  expect(errors.map(({ code }) => code)).toEqual(["syntax-error"]);
  expect(Math.abs(errors[0].range.start.line + 1 - cpython.errorLines([source])[0])).toBeLessThanOrEqual(1);
});

test.each(fixturesIn(""))("%s has the same values parsed lazily and eagerly", (_path, source) => {
  expect(valuesOf(analyzer.extract(source))).toEqual(valuesOf(analyzer.check(source)));
});
