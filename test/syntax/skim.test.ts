// Skimming must find out what lowering every line does, without the trees.
import fc from "fast-check";
import { expect, test } from "vitest";
import { unboundNames } from "../../src/syntax/validate/unbound-names.ts";
import { parseWholeFile } from "../../src/syntax/validate/whole-file.ts";
import { analyzer, codesOf } from "../support/analyzer.ts";
import { fixture, fixturesIn } from "../support/fixtures.ts";
import { typosOf } from "../support/typos.ts";
import { moduleOf } from "./modules.ts";
import { SNIPPETS } from "./snippets.ts";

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

const indented = (source) => source.replace(/^/gm, "    ");
const HEADERS = ["def f(a):", "async def f(a):", "class C:", "if a:", "for a in a:"];
const inEachKindOfBlock = (source) => HEADERS.map((header) => `${header}\n${indented(source)}\n`);

test("on the snippets at the edges of the grammar", () => {
  const listed = fixture("syntax.jsonl").trimEnd().split("\n");
  const snippets = [...SNIPPETS, ...listed.map((line) => JSON.parse(line))];
  const isWithinLimits = ({ source }) => !codesOf(analyzer.check(source)).includes("limit-exceeded");
  expect(compare(snippets.filter(isWithinLimits).flatMap(({ source }) => inEachKindOfBlock(source)))).toBeGreaterThan(
    300,
  );
});

test("on fixtures with a typo", () => {
  const originals = [...fixturesIn("cases/exact"), ...fixturesIn("agents")].map(([, source]) => source);
  expect(compare(sample(typosOf(originals), 1500))).toBeGreaterThan(100);
});

const FORMS =
  `_ + _|_.b|_[_]|_[_:_, _]|_(_)|_(_, a=_)|_(a=_, b=_)|_(*_, **_)|(_)|(_, _)|[_, _, _]|{_: _, _: _, _: _}|{_, _}|-_
  |not _|_ if _ else _|[_ for a in _]|_(_ for b, c in _ if _)|{_: _ for c in _ for a in _}|(lambda a, b=_: _)|(a := _)
  |(await _)|f"{_}"|"x" f'''{_!r:{_}}'''`.split(/\s*\|/);
const STATEMENTS = `_|a = _|_ = _|b, (c, a) = _|a += _|b: _ = _|del _|return _|if _: _|for b in _: break|with _ as c: _
  |import a.b as c|try: _\nexcept _ as b: continue|while _:\n  if _: break\n  else: _\nelse: _|if _:\n  _\nelif _:\n  _`.split(
  /\s*\|/,
);
const STRAY_WORDS = [
  ..."=,:*.;()[]{}",
  "",
  "",
  "a",
  "0",
  "01",
  '"\\x"',
  "b''",
  "for",
  "yield",
  "else:",
  "\nelse: 0\n",
  "__debug__",
];

const filled = (forms, part) =>
  fc.constantFrom(...forms).chain((form) => {
    const [first, ...rest] = form.split("_");
    return fc
      .tuple(...rest.map(() => part))
      .map((parts) => first + parts.map((each, index) => each + rest[index]).join(""));
  });

test("on generated statements, whole and with one word changed", () => {
  const atom = fc.constantFrom("a", "b", "c", "0", "0", "None", "'s'");
  const inner = fc.oneof(atom, filled(FORMS, atom));
  const statement = filled(STATEMENTS, fc.oneof(atom, filled(FORMS, inner)));
  const changed = fc
    .tuple(statement, fc.nat(), fc.constantFrom(...STRAY_WORDS), fc.nat(1))
    .map(([text, place, word, removed]) => {
      const words = text.match(/\w+|[^]/g);
      return words.toSpliced(place % words.length, removed, word).join("");
    });
  expect(compare(sample(fc.oneof(statement, changed), 1500).flatMap(inEachKindOfBlock))).toBeGreaterThan(1500);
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
