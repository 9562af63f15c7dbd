import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { compareWithBaseline, entriesFor, parseBaseline, printBaseline } from "../../src/rules/baseline.ts";
import { agentWith } from "../../src/rules/examples.ts";
import { fingerprintsOf, numberedFingerprints } from "../../src/rules/fingerprint.ts";
import { analyzer } from "../support/analyzer.ts";

const findingsIn = (source) => analyzer.check(source).diagnostics;
const SOURCE = agentWith({ name: '"Tide Table"', properties: '"days": {"type": "array"}, "port": {"type": "string"}' });
const ENTRIES = entriesFor(SOURCE, findingsIn(SOURCE));

function compared(source, entries = ENTRIES) {
  const { fresh, mended } = compareWithBaseline(entries, source, findingsIn(source));
  return {
    fresh: fingerprintsOf(source, fresh).map(({ within }) => within),
    mended: mended.map(({ within }) => within),
  };
}

describe("a finding keeps its identity", () => {
  test.each([
    ["when lines move", `"""Tides."""\n\n\nimport os\n${SOURCE}`],
    [
      "when its own line is edited",
      SOURCE.replace('"days": {', '"moon": {"type": "string"}, "days": {"title": "Days", '),
    ],
    ["through a formatter", SOURCE.replaceAll('"', "'").replaceAll("{'", "{\n'").replaceAll("    ", "\t")],
    ["with CRLF and a byte order mark", `\uFEFF${SOURCE.replaceAll("\n", "\r\n")}`],
  ])("%s", (_title, source) => {
    expect(compared(source)).toEqual({ fresh: [], mended: [] });
  });
});

test("the same mistake in another parameter is new, even if the old one is mended", () => {
  expect(compared(SOURCE.replace('"string"', '"array"').replace('"array"', '"number"'))).toEqual({
    fresh: ["TidesAgent.parameters.properties.port.type"],
    mended: ["TidesAgent.parameters.properties.days.type"],
  });
});

test("an entry stands for one of several findings that are alike", () => {
  const repeating = (members) => agentWith({ properties: `"side": {"enum": ${members}}` });
  const [twice, thrice] = [repeating('["n", "n"]'), repeating('["n", "n", "n"]')];
  expect(compared(thrice, entriesFor(twice, findingsIn(twice))).fresh).toHaveLength(1);
  expect(new Set(numberedFingerprints(thrice, findingsIn(thrice))).size).toBe(2);
});

test.each(["x = {'a': (", "x = '", "x = $", `x = ${"[".repeat(5000)}`])(
  "text that does not scan has one too: %#",
  (source) => {
    expect(compared(source, entriesFor(source, findingsIn(source)))).toEqual({ fresh: [], mended: [] });
    expect(findingsIn(source)).not.toEqual([]);
  },
);

describe("the file", () => {
  test("of format version 1 still opens, and matches", () => {
    const baseline = parseBaseline(readFileSync("fixtures/stored/baseline-1.json", "utf8"));
    expect(compared(SOURCE, baseline.get("agents/tides_agent.py"))).toEqual({ fresh: [], mended: [] });
  });

  test("does not depend on the order of the findings", () => {
    const printed = printBaseline(new Map(Object.entries({ b: ENTRIES, a: ENTRIES, c: [] })));
    expect(printBaseline(new Map(Object.entries({ a: ENTRIES.toReversed(), b: ENTRIES })))).toBe(printed);
    expect([...parseBaseline(printed).keys()]).toEqual(["a", "b"]);
    expect(parseBaseline(printBaseline(new Map())).size).toBe(0);
  });

  test.each([
    ["<<<<<<< HEAD", "not valid JSON"],
    ["null", "not a baseline"],
    ['{"version": 2}', "needs a later agentmeta"],
    ['{"version": 1, "files": {"a.py": [null]}}', "the entries of a.py"],
  ])("%s is refused", (text, reason) => {
    expect(() => parseBaseline(text)).toThrow(reason);
  });
});
