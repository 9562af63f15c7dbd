import { describe, expect, test } from "vitest";
import { applyEdits } from "../../src/index.ts";
import { agentWith } from "../../src/rules/examples.ts";
import {
  actionsFor,
  complete,
  createInspector,
  describeFile,
  hover,
  rangeAt,
  toMarkdown,
  toMonacoMarkers,
} from "../../src/service/index.ts";
import { KEYWORDS } from "../../src/tool/keywords.ts";
import { analyzer, codesOf, textAt } from "../support/analyzer.ts";
import { fixture } from "../support/fixtures.ts";

const inspect = await createInspector();

/** Applies a feature at the `|` in the text. */
const atCursor = (feature, marked) => feature(inspect(marked.replace("|", "")), marked.indexOf("|"));
const hoverText = (marked) =>
  atCursor(hover, marked)
    ?.parts.map(({ text }) => text)
    .join("\n");
const labelsAt = (marked) => atCursor(complete, marked)?.items.map(({ label }) => label);
const inMetadata = (text) =>
  `class A(BasicAgent):\n    def __init__(self):\n        self.metadata = ${text}\n\n    def perform(self, **kwargs):\n        return {}\n`;

test.each([
  ["x.py", agentWith(), true],
  ["x.py", "__manifest__ = {}", true],
  ["x.py", 'class A(BasicAgent:\n    name = "', true],
  ["x.py", "class A:\n    name = 'A'\n    metadata = {}\n    def perform(self): pass", true],
  ["base.py", "class Base:\n    metadata = {}\n    def perform(self): pass", false],
  ["tides_agent.py", "from basic_agent import BasicAgent", true],
  ["jobs.py", "class Job:\n    def perform(self): pass", false],
  ["user_agent.py", "def parse(:", false],
  ["host.py", "from basic_agent import BasicAgent\nx = = 1", false],
])("whether %s with %j is an agent file: %s", (filename, source, isAgentFile) => {
  expect(inspect(source, { filename }).isAgentFile).toBe(isAgentFile);
});

test("an earlier inspection makes no difference to the next", () => {
  const method = "def later(self):\n        nonlocal __class__";
  expect(codesOf(inspect(`class A:\n    ${method}\n`).report)).toEqual([]);
  for (const source of [`class A:\n    ${method} +\n`, `if 1:\n    ${method}\n`])
    expect(codesOf(inspect(source).report)).toEqual(["syntax-error"]);
});

test("describeFile tells the project's modules from packages", () => {
  const readFile = (path) => (path === "ports.py" ? "" : undefined);
  const { imports } = describeFile(inspect("import ports, requests", { filename: "a_agent.py", readFile }));
  expect(imports.map(({ origin }) => origin)).toEqual(["project", "package"]);
});

describe("hover", () => {
  const tides = fixture("agents/tides_agent.py");

  test.each(["class Tid|esAgent", "self.meta|data = "])("on %s gives the tool", (marked) => {
    const [, json] = atCursor(hover, tides.replace(marked.replace("|", ""), marked)).parts;
    expect(JSON.parse(json.text)).toMatchObject({ type: "function", function: { name: "Tides" } });
  });

  test("on metadata that many agents share gives the first ten tools", () => {
    const derived = Array.from({ length: 12 }, (_, index) => `class A${index}(_Base): name = "A${index}"`);
    const base = agentWith().replace("TidesAgent", "_Base").replace("metadata", "meta|data");
    const { parts } = atCursor(hover, [base, ...derived].join("\n"));
    expect([parts.filter(({ kind }) => kind === "json").length, parts.at(-1).text]).toEqual([10, "And 2 more."]);
  });

  test("on an agent without a tool says why", () => {
    expect(hoverText(fixture("faulty/deploy_agent.py").replace("class D", "class |D"))).toMatch(
      /gives no tool.*\nLine 14: .*os\.getcwd/,
    );
  });

  test.each([
    ['"name": self.na|me', '"Tides"'],
    ["sor|ted(HIGH_WATER)", '["Brest","Cádiz","Leith"]'],
    ["sorted(HIGH_|WATER)", '{"Leith":3.5,"Brest":5.25,"Cádiz":2}'],
    ['"requ|ired"', '["port"]'],
  ])("on %s gives its value", (marked, value) => {
    expect(JSON.stringify(JSON.parse(hoverText(tides.replace(marked.replace("|", ""), marked))))).toBe(value);
  });

  test("on an expression that several agents share gives each value", () => {
    expect(hoverText(fixture("agents/converters_agent.py").replace('"Convert" +', '"Convert" |+'))).toBe(
      'This has several values:\n"ConvertLength"\n"ConvertMass"',
    );
  });

  test("on an unknown gives its cause", () => {
    expect(hoverText(fixture("faulty/deploy_agent.py").replace('"enum": R', '"enum": |R'))).toContain(
      "because `os.environ` comes from outside the project",
    );
  });

  test("on the name of an argument gives its schema", () => {
    expect(
      hoverText(agentWith({ perform: 'def perform(self, **kwargs):\n        return kwargs.get("p|ort")' })),
    ).toMatch(/`port` is an optional argument[^]*"type": "string"/);
  });

  test("elsewhere gives nothing", () => {
    expect(hoverText(tides.replace("hours = ", "ho|urs = "))).toBeUndefined();
  });

  test("a file's text is not Markdown", () => {
    const parts = [
      { kind: "text", text: "`a` ![x](https://a.test) <img> ``b`\n# c" },
      { kind: "json", text: JSON.stringify("\n```\n<img>") },
    ];
    expect(toMarkdown({ parts })).toBe(
      '`a` \\!\\[x\\](https\\://a.test) \\<img\\> \\`\\`b\\` \\# c\n\n```json\n"\\n```\\n<img>"\n```',
    );
  });
});

describe("completion", () => {
  test.each([
    ['__manifest__ = {"|', "schema"],
    ['__manifest__: dict = {\n    "name": "@a/b",\n    "ver|"\n}', "version"],
    ['__manifest__ = {\n    "category": "|\n\nx = 1', "productivity"],
    ['__manifest__ = {"quality_tier": |}', "community"],
    [inMetadata('{"|"}'), "parameters"],
    [inMetadata('{"parameters": {\n            |'), "properties"],
    [inMetadata('{"parameters": {"properties": {"type": {"type": "|'), "integer"],
    [inMetadata('{"parameters": {"properties": {"a": {"anyOf": [{"type": ["string", "|"]}]}}}}'), "null"],
    [inMetadata('{"parameters": {"properties": {"a": {"items": {"mi|'), "minimum"],
    ['class A(B):\n    def __init__(self):\n        super().__init__(name="A", metadata={"|', "description"],
    ['PARAMETERS = {"type": "|', "object"],
    ['TOOLS = [{"type": "function", "function": {"name": "a", "|', "parameters"],
    ['TOOLS = [{"name": "a", "input_schema": {"properties": {"b": {"type": "|', "integer"],
    ['def tools():\n    return [types.Tool(name="a", inputSchema={"|', "properties"],
    [agentWith({ perform: 'def perform(self, **kwargs):\n        return kwargs.get("|' }), "port"],
  ])("%j offers %s", (marked, label) => {
    expect(labelsAt(marked)).toContain(label);
  });

  test("a schema is offered every keyword that is checked, the common ones first", () => {
    const labels = labelsAt('SCHEMA = {"|');
    expect(labels.slice(0, 3)).toEqual(["type", "description", "properties"]);
    expect(labels.toSorted()).toEqual([...KEYWORDS.keys(), "const", "default"].toSorted());
  });

  test.each([
    [inMetadata('{"parameters": {"properties": {"port": {}, "days": {}}, "required": ["days", "|')],
    [inMetadata('{"parameters": {"required": ["|", "days"], "properties": {"port": {"x": 1}, "days": {}}}}')],
    [`P = {"port": {}}\n${inMetadata('{"parameters": {"properties": P, "required": [|]}}')}`],
  ])("required offers the properties that it lacks: %#", (marked) => {
    expect(labelsAt(marked)).toEqual(["port"]);
  });

  test.each([
    inMetadata('{"description": "Says, |"}'),
    inMetadata('{"description": "a"|}'),
    inMetadata('{  # then, "|\n}'),
    inMetadata('{"parameters": {"properties": {"|"}}}'),
    inMetadata("{}").replace("return {}", 'return {"|"}'),
  ])("nothing is offered in %j", (marked) => {
    expect(labelsAt(marked)).toBeUndefined();
  });

  test.each([
    ['{"ver|"}', '{"version": }'],
    ["{'v|", "{'version': "],
    ["{ver|}", '{"version": }'],
    ['{"ve|rs": 1}', '{"version": 1}'],
  ])("accepting it in %s gives %s", (marked, result) => {
    const { range, items } = atCursor(complete, `__manifest__ = ${marked}`);
    const { text } = items.find(({ label }) => label === "version");
    expect(applyEdits(`__manifest__ = ${marked.replace("|", "")}`, [{ range, text }])).toBe(`__manifest__ = ${result}`);
  });
});

test.each([
  ["x = true\r\n", "x = true  # agentmeta: ignore[json-literal]\r\n"],
  ["x = true  # why", "x = true  # why  # agentmeta: ignore[json-literal]"],
  ["x = true  # agentmeta: ignore[a] why", "x = true  # agentmeta: ignore[a, json-literal] why"],
  ['x = true, """#\n"""\n', 'x = true, """#\n"""  # agentmeta: ignore[json-literal]\n'],
  ["x = true, \\\n  1\n", "x = true, \\\n  1  # agentmeta: ignore[json-literal]\n"],
])("ignoring the problem of %j", (source, result) => {
  const inspection = inspect(source);
  expect(applyEdits(source, actionsFor(inspection, inspection.report.diagnostics[0]).at(-1).edits)).toBe(result);
  expect(analyzer.check(result).diagnostics).toEqual([]);
});

test("rangeAt follows a value to where it was written", () => {
  const source = fixture("agents/tides_agent.py");
  expect(
    textAt(source, rangeAt(inspect(source), ["agents", 0, "metadata", "parameters", "properties", "port", "enum", 0])),
  ).toBe('"Brest"');
});

test("Monaco's markers count from one", () => {
  expect(toMonacoMarkers(inspect("x = true").report.diagnostics)).toMatchObject([
    { code: "json-literal", severity: 8, startLineNumber: 1, startColumn: 5, endLineNumber: 1, endColumn: 9 },
  ]);
});
