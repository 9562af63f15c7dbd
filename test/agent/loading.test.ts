// What the host does with one file. test/host compares generated folders with a loader that runs in CPython.
import { describe, expect, test } from "vitest";
import { toTool } from "../../src/index.ts";
import { analyzer, textAt } from "../support/analyzer.ts";
import { fixture } from "../support/fixtures.ts";

const IMPORT = "from agents.basic_agent import BasicAgent\n";
const DECLARED = 'super().__init__("Tides", {"description": "Lists tides."})';

const agentWith = (init, { name = "TidesAgent", base = "BasicAgent", more = "" } = {}) => `
class ${name}(${base}):
    def __init__(self):
        ${init.replaceAll("\n", "\n        ")}
    def perform(self, **kwargs):
        return ""
    ${more.replaceAll("\n", "\n    ")}
`;

const problemsOf = (source, options) =>
  analyzer.check(source, options).diagnostics.filter(({ severity }) => severity !== "info");
const codesOf = (source, options) => problemsOf(source, options).map(({ code }) => code);
const sentNames = (source, options) =>
  analyzer.check(source, options).agents.flatMap((agent) => (agent.refusals ? [] : [toTool(agent).function.name]));

describe("one mistake gives one error", () => {
  test.each([
    ["another keyword for the base", IMPORT + agentWith('super().__init__(name="K", description="d")'), "load-failure"],
    ["a constructor that raises", IMPORT + agentWith(`raise ValueError\n${DECLARED}`), "load-failure"],
    ["a constructor that fails", IMPORT + agentWith('self.name = {}["name"]'), "load-failure"],
    ["an undefined base", agentWith(DECLARED, { base: "BasicHelper" }), "load-failure"],
    ["an annotation that was not imported", `${IMPORT}x: List[str] = []${agentWith(DECLARED)}`, "load-failure"],
    ["a relative import", `from .basic_agent import BasicAgent${agentWith(DECLARED)}`, "import-failure"],
    [
      "another name from the base's module",
      `from basic_agent import BasicAgent, Tool${agentWith(DECLARED)}`,
      "import-failure",
    ],
    ["no name and no metadata", IMPORT + agentWith("super().__init__()"), "placeholder"],
    ["no base", agentWith('self.name, self.metadata = "T", {"description": "d"}', { base: "object" }), "not-sent"],
    [
      "the module in sys.modules",
      `${IMPORT}import sys\nsys.modules[__name__]${agentWith(DECLARED)}`,
      "unregistered-module",
    ],
    [
      "a dataclass with a string for an annotation",
      `${IMPORT}import dataclasses\n@dataclasses.dataclass\nclass Row:\n    port: "str"${agentWith(DECLARED)}`,
      "unregistered-module",
    ],
    [
      "an override that gives no tool",
      IMPORT + agentWith(DECLARED, { more: "def to_tool(self): return []" }),
      "not-sent",
    ],
    [
      "an unknown override",
      `${IMPORT}import x${agentWith(DECLARED, { more: "def to_tool(self): return x.y()" })}`,
      "unsupported-expression",
    ],
  ])("%s", (_what, source, code) => {
    expect(codesOf(source)).toEqual([code]);
    expect(sentNames(source)).toEqual([]);
  });
});

test.each([
  ['b"m"', "Drop the `b`"],
  ["10 ** 30", "Put it in quotes"],
  ["math.inf", "give a finite number"],
  ['list({"m", "ft"})', "Put `sorted(...)` around the set"],
  ["str", "Write a string"],
])("the advice for %s cures it", (value, advice) => {
  const init = `super().__init__("Tides", {"description": "d", "unit": ${value}})`;
  expect(problemsOf(`${IMPORT}import math${agentWith(init)}`).map(({ message }) => message)).toEqual([
    expect.stringContaining(advice),
  ]);
});

test("beside a base from outside, the advice is about the base", () => {
  const [{ message }] = problemsOf(`from kit import Base${agentWith(DECLARED, { base: "Base" })}`);
  expect(message).toContain("Derive the agent from `BasicAgent`");
});

test("a class that raises costs the host those after it in the alphabet, and not those before", () => {
  const named = (name, first = "pass") =>
    agentWith(`${first}\nsuper().__init__("${name}", {"description": "d"})`, { name });
  expect(sentNames(IMPORT + named("C") + named("B", "raise ValueError") + named("A"))).toEqual(["A"]);
});

test("an override is sent as it is, and converted for other providers", () => {
  const more =
    'def to_tool(self):\n    tool = super().to_tool()\n    tool["function"].update(name="Other", strict=True)\n    return tool';
  const [agent] = structuredClone(analyzer.check(IMPORT + agentWith(DECLARED, { more })).agents);
  expect(toTool(agent).function).toMatchObject({ name: "Other", strict: true });
  expect(toTool(agent, "mcp")).toEqual({
    name: "Other",
    description: "Lists tides.",
    inputSchema: { type: "object", properties: {} },
  });
});

test("an agent under an unknown condition gives no tool, unless that is only an optional import", () => {
  const indented = agentWith(DECLARED).replaceAll("\n", "\n    ");
  const [underIf, underTry] = [
    `import os\nif os.name == "nt":${indented}`,
    `try:\n    import numpy${indented}\nexcept ImportError: pass`,
  ];
  expect([codesOf(IMPORT + underIf), sentNames(IMPORT + underIf)]).toEqual([["conditional-agent"], []]);
  expect([codesOf(IMPORT + underTry), sentNames(IMPORT + underTry)]).toEqual([["conditional-agent"], ["Tides"]]);
});

test("openrappter's base needs both arguments, and no to_tool", () => {
  const options = { host: "openrappter" };
  expect(codesOf(IMPORT + agentWith('super().__init__("Tides")'), options)).toEqual(["load-failure"]);
  const plain = agentWith('self.name, self.metadata = "Tides", {"description": "d"}', { base: "object" });
  expect(sentNames(plain, options)).toEqual(["Tides"]);
});

test.each([
  ["3.9", ["load-failure"]],
  ["3.10", []],
])("`int | None` in an annotation on Python %s", (pythonVersion, codes) => {
  expect(codesOf(`${IMPORT}def f(x: int | None): pass${agentWith(DECLARED)}`, { pythonVersion })).toEqual(codes);
});

test("700 decorated functions that each change their own dict cost the agent nothing", () => {
  const functions = Array.from({ length: 700 }, (_, n) => `D${n} = {}\n@register\ndef f${n}():\n    D${n}["k"] = 1\n`);
  expect(sentNames(`${IMPORT}from kit import register\n${functions.join("")}${agentWith(DECLARED)}`)).toEqual([
    "Tides",
  ]);
});

describe("an ignore comment", () => {
  test("overrules a provider, for `extract` too", () => {
    const schema = '{"type": "object", "properties": {"days": {"type": "int"}}}';
    const source =
      IMPORT +
      agentWith(
        `super().__init__("Tides", {"description": "d", "parameters": ${schema}})  # agentmeta: ignore[unknown-type]`,
      );
    expect([codesOf(source), sentNames(source)]).toEqual([[], ["Tides"]]);
    expect(analyzer.extract(source).agents[0].refusals).toBeUndefined();
  });

  test("cannot make the host load an agent, and `check` says so", () => {
    const source =
      IMPORT + agentWith('super().__init__("Tide table", {"description": "d"})  # agentmeta: ignore[invalid-name]');
    expect(analyzer.check(source).diagnostics.map(({ code }) => code)).toEqual(["still-refused"]);
    expect(sentNames(source)).toEqual([]);
  });
});

describe("with readFile", () => {
  const source = `from agents.harbour import Harbour${agentWith(DECLARED, { base: "Harbour" })}`;
  const beside = (harbour) => ({
    filename: "agents/tides_agent.py",
    readFile: (path) => (path === "agents/harbour.py" ? harbour : undefined),
  });

  test("a base in another file is followed", () => {
    expect(sentNames(source, beside(`${IMPORT}class Harbour(BasicAgent): pass`))).toEqual(["Tides"]);
  });

  test.each([
    ["an exception", "DEPTH = depth", "load-failure", "depth"],
    ["a syntax error", "def unused(): (", "import-failure", "("],
    ["syntax that is too new", "type Depth = int", "import-failure", "type"],
  ])("%s there shows at the import, with a note in that file", (_what, line, code, marked) => {
    const harbour = `${IMPORT}class Harbour(BasicAgent): pass\n${line}\n`;
    const [problem, ...others] = problemsOf(source, beside(harbour));
    expect([problem.code, textAt(source, problem.range), others]).toEqual([
      code,
      "from agents.harbour import Harbour",
      [],
    ]);
    expect(problem.related[0].file).toBe("agents/harbour.py");
    expect(textAt(harbour, problem.related[0].range)).toMatch(new RegExp(`^${marked.replace("(", "\\(")}`));
  });

  test("a file that is not there, or cannot be read, fails the import", () => {
    expect(codesOf(source, beside(undefined))).toEqual(["import-failure"]);
    const readFile = () => {
      throw new Error("The disk is gone.");
    };
    expect(problemsOf(source, { filename: "tides_agent.py", readFile }).map(({ message }) => message)).toEqual([
      "The disk is gone.",
    ]);
  });

  test("only Python files in the folder and the one above are asked for", () => {
    const asked = [];
    analyzer.check(`import numpy.linalg\n${source}`, {
      filename: "home/bot/agents/tides_agent.py",
      readFile: (path) => void asked.push(path),
    });
    expect(asked).toContain("home/bot/numpy.py");
    expect(asked.filter((path) => !/^home\/bot\/[\w/]+\.py$/.test(path))).toEqual([]);
  });
});

test("a report that the first release stored still gives its tools", () => {
  const { reports, tools } = JSON.parse(fixture("stored/report-1.json"));
  const agents = reports.flatMap((report) => report.agents);
  expect(agents.filter(({ refusals }) => !refusals).map((agent) => toTool(agent))).toEqual(tools);
  expect(() => toTool(agents.find(({ refusals }) => refusals))).toThrow("cannot be made into a tool");
});

describe("misuse says what was expected", () => {
  const source = IMPORT + agentWith(DECLARED);
  const report = analyzer.extract(source);

  test.each([
    [() => toTool(report), "toTool(report.agents[0])"],
    [() => report.agents.map(toTool), "agents.map((agent) => toTool(agent))"],
    [() => analyzer.check(source, "openai"), '{ provider: "openai" }'],
    [() => analyzer.check(source, { provder: "openai" }), 'Was "provider" meant?'],
    [() => analyzer.check(source, { pythonVersion: 3.12 }), '"3.12"'],
    [() => analyzer.extract(source, { host: "azure" }), '"brainstem", "openrappter"'],
  ])("%#", (misuse, expected) => {
    expect(misuse).toThrow(TypeError);
    expect(misuse).toThrow(expected);
  });
});
