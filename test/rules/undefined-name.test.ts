import { expect, test } from "vitest";
import { toTool } from "../../src/index.ts";
import { agentWith } from "../../src/rules/examples.ts";
import { analyzer, codesOf, textAt } from "../support/analyzer.ts";

const findingsOf = (source, options?) =>
  analyzer.check(source, options).diagnostics.filter(({ code }) => code === "undefined-name");
const namesIn = (source, options?) => findingsOf(source, options).map(({ range }) => textAt(source, range));
const inFunction = (body) => `def f(a):\n${body.replace(/^/gm, "    ")}\n`;
const performing = (line) => agentWith({ properties: "", perform: `def perform(self, **kwargs):\n        ${line}` });

test.each([
  "return x",
  "return a.b(c=[1, {2: x.y}])",
  'return f"{a:{x}}"',
  "return [x for x in x]",
  "[x for x in a]\nreturn x",
  "g = lambda x: x\nreturn g(x)",
  "return lambda y=x: y",
  "try:\n    x\nexcept Exception:\n    pass",
  "class C:\n    x = 1\n    def g(self): return x",
  "def g(b: x): pass",
  "@x\ndef g(): pass",
  "x = 1\ndef g():\n    global x\n    return x",
])("`x` is undefined in %j", (body) => {
  expect(namesIn(inFunction(body))).toEqual(["x"]);
});

test.each([
  "return len(a), __name__, __file__, OSError, f",
  "return a.x, f(x=1)",
  "import x.y\nreturn x",
  "for b, (c, *x) in a:\n    x",
  "with a as x:\n    x",
  "try: pass\nexcept OSError as x:\n    x",
  "[(x := b) for b in a]\nreturn x",
  "return [[lambda: x for b in x] for x in a]",
  "def g(): return x\nx = 1",
  "def g():\n    global x\n    x = 1\nreturn x",
  "match a:\n    case [x]: return x",
  "class C:\n    b = __qualname__\n    def g(self): return __class__",
  "def g[x](b: x): return x",
  "b: x = 1",
  "try:\n    x\nexcept (OSError, NameError):\n    pass",
  'return x if "x" in globals() else 0',
  "globals()[a] = 1\nreturn x",
])("nothing is undefined in %j", (body) => {
  expect(namesIn(inFunction(body), { pythonVersion: "3.12" })).toEqual([]);
});

test("an annotation counts only where it is run", () => {
  const source = inFunction("def g(b: x): pass");
  expect(namesIn(source, { pythonVersion: "3.14" })).toEqual([]);
  expect(namesIn(`from __future__ import annotations\n${source}`)).toEqual([]);
});

test("after `import *`, any name may be defined", () => {
  expect(namesIn(`from math import *\n${inFunction("return x")}`)).toEqual([]);
});

test("a name is reported once, with its other uses, and the tool is still given", () => {
  const source = `import base64 as _b64\n${performing("return base64.b64encode(base64.b64decode(''))")}`;
  const { diagnostics, agents } = analyzer.check(source);
  expect(diagnostics).toMatchObject([{ message: expect.stringContaining("imported as `_b64`"), related: [{}] }]);
  expect(toTool(agents[0])).toBeDefined();
});

test("a short name is not taken for a misspelling of another", () => {
  const messages = findingsOf(`S = Dict = 1\n${inFunction("return srv, List")}`).map(({ message }) => message);
  expect(messages.map((message) => message.endsWith("Import it or define it."))).toEqual([true, true]);
});

test("a misspelling gets the likely name, and JSON's words get their fix", () => {
  expect(findingsOf(performing("return kwarsg"))[0].message).toContain("Did you mean `kwargs`?");
  expect(findingsOf(performing("return [true, null]")).map(({ fix }) => fix.edits[0].text)).toEqual(["True", "None"]);
});

test.each([
  ["missing", "load-failure"],
  ["true", "json-literal"],
])("%s, which stops the file from loading, gets no second finding", (name, code) => {
  expect(codesOf(analyzer.check(`A = ${name}\n${performing(`return ${name}`)}`))).toEqual([code]);
});
