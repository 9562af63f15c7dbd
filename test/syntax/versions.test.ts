import { expect, test } from "vitest";
import { toTool } from "../../src/index.ts";
import { agentWith } from "../../src/rules/examples.ts";
import { PYTHON_VERSIONS } from "../../src/syntax/scan/version.ts";
import { analyzer, codesOf, textAt } from "../support/analyzer.ts";
import { SNIPPETS } from "./snippets.ts";

test.each(PYTHON_VERSIONS)("what %s refuses is a syntax error only if every version refuses it", (pythonVersion) => {
  const misjudged = SNIPPETS.filter(({ source, acceptedBy }) => {
    const expected = acceptedBy.length === 0 ? "syntax-error" : "unsupported-syntax";
    const codes = codesOf(analyzer.check(source, { pythonVersion })).filter((code) => code.includes("syntax"));
    return String(codes) !== (acceptedBy.includes(pythonVersion) ? "" : expected);
  });
  expect(misjudged).toEqual([]);
});

test("syntax that is too new for the host stops the tool, and names the version and the cure", () => {
  const source = agentWith({
    properties: "",
    perform: `def perform(self, **kwargs):\n        return f"{",".join([])}"`,
  });
  const { diagnostics, agents } = analyzer.check(source);
  expect(diagnostics).toMatchObject([{ code: "unsupported-syntax", severity: "error" }]);
  expect(diagnostics[0].message).toMatch(/needs Python 3\.12.* 3\.11\. Use the other kind of quote/);
  expect(textAt(source, diagnostics[0].range)).toBe('"');
  expect(() => toTool(agents[0])).toThrow("needs Python 3.12");
  expect(toTool(analyzer.check(source, { pythonVersion: "3.12" }).agents[0])).toBeDefined();
});

test("the first use that the version refuses is the one reported", () => {
  const source = "a[*b]\ndef f():\n    type A = int\ndef g[T](): pass\n";
  const lineFor = (pythonVersion) =>
    analyzer.check(source, { pythonVersion }).diagnostics.find(({ code }) => code === "unsupported-syntax").range.start
      .line;
  expect(["3.10", "3.11"].map(lineFor)).toEqual([0, 2]);
});
