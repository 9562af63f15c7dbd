// Which definitions are found, and what is said of them. differential/ compares their values with CPython's.
import { expect, test } from "vitest";
import { toTool } from "../../src/index.ts";
import { analyzer, codesOf, textAt } from "../support/analyzer.ts";
import { fixturesIn } from "../support/fixtures.ts";

const SCHEMA = '{"type": "object", "properties": {"port": {"type": "string"}}}';
const PARAMETERS = JSON.parse(SCHEMA);
const described = (key, schema = SCHEMA) => `"name": "tides", "description": "Lists tides.", "${key}": ${schema}`;
const toolsIn = (source, options) => analyzer.check(source, options).tools ?? [];
const problemsOf = (source) => analyzer.check(source).diagnostics.filter(({ severity }) => severity !== "info");

test.each([
  `TOOLS = [{"type": "function", "function": {${described("parameters")}}}]`,
  `TOOLS = [{"type": "function", ${described("parameters")}}]`,
  `TOOLS = [{"toolSpec": {${described("inputSchema", `{"json": ${SCHEMA}}`)}}}]`,
  `import kit\n@kit.tool(name="tides", description="Lists tides.", input_schema=${SCHEMA})\ndef tides(port): ...`,
  `class Box:\n    tool = {${described("input_schema")}}`,
  `import mcp\ndef serve():\n    @mcp.list_tools()\n    async def tools():\n        schema = ${SCHEMA}\n        return [mcp.Tool(name="tides", description="Lists tides.", inputSchema=schema)]`,
  `import kit\nS = ${SCHEMA}\nif __name__ == "__main__":\n    kit.create(tools=[{${described("input_schema", "S")}}])`,
  `import kit\nS = ${SCHEMA}\ndef tools():\n    return kit.Result(tools=[kit.Tool(name="tides", description="Lists tides.", inputSchema=S)])`,
  `S = ${SCHEMA}\n@server.list_tools()\ndef tools():\n    return [Tool(name="tides", description="Lists tides.", inputSchema=S)]`,
])("reads %s", (source) => {
  expect(toolsIn(source).map((tool) => toTool(tool, "anthropic"))).toEqual([
    { name: "tides", description: "Lists tides.", input_schema: PARAMETERS },
  ]);
});

test.each([
  ["from .schemas import S", "shop/server/schemas.py"],
  ["from shop.schemas import S", "shop/schemas.py"],
  ["from schemas import S", "shop/server/schemas.py"],
])("follows `%s`", (line, path) => {
  const options = {
    filename: "shop/server/tools.py",
    readFile: (asked) => (asked === path ? `S = ${SCHEMA}` : undefined),
  };
  const report = analyzer.check(`${line}\nTOOL = {${described("input_schema", "S")}}`, options);
  expect([report.tools[0].parameters.value, report.diagnostics]).toEqual([PARAMETERS, []]);
});

test.each([
  ["a map of properties", 'P = {"name": {"type": "string"}, "parameters": {"type": "object"}}'],
  ["a step of a workflow", 'STEP = {"name": "build", "parameters": {"type": "release", "jobs": 2}}'],
  ["a row of a table", 'MODEL = {"name": "small", "description": "A model.", "parameters": "110M"}'],
  [
    "a converter",
    'def convert(tool):\n    return {"name": tool.name, "description": tool.text, "parameters": tool.schema}',
  ],
  ["a string", `TEXT = """{${described("parameters")}}"""`],
])("%s is no tool", (_what, source) => {
  expect([toolsIn(source), problemsOf(source)]).toEqual([[], []]);
});

test.each([
  `@kit.tool(name="tides", input_schema=${SCHEMA})\ndef tides(port):\n    "Lists tides."`,
  '@kit.beta_tool(name="tides", description="Lists tides.", input_schema=kit.Input)\ndef tides(port): ...',
  'TIDES = kit.beta_tool(name="tides", input_schema=kit.Input)(kit.tides)',
])("a library completes %s", (source) => {
  const report = analyzer.check(`import kit\n${source}`);
  expect([report.tools.map(({ name }) => name.value), codesOf(report)]).toEqual([["tides"], ["runtime-schema"]]);
  expect(() => toTool(report.tools[0])).toThrow("A library makes");
});

test("a converter that builds its result in steps gets no warning", () => {
  const source = `def convert(tool):
    made = {"toolSpec": {"name": tool.name, "description": tool.text, "inputSchema": {"json": {"type": "object", "properties": {}}}}}
    made["toolSpec"]["inputSchema"]["json"]["properties"].update(tool.properties)
    return made`;
  expect(problemsOf(source)).toEqual([]);
});

test.each([
  ["from kit import Agent\nclass ChatAgent(Agent):\n    def solve(self): ...", []],
  ["from kit import Agent\nclass ChatAgent:\n    def solve(self): ...", ["no-agent"]],
])("a file named like an agent may be another framework's: %s", (source, codes) => {
  const { diagnostics } = analyzer.check(source, { filename: "chat_agent.py" });
  expect(diagnostics.filter(({ severity }) => severity !== "info").map(({ code }) => code)).toEqual(codes);
});

test("the metadata of a private agent is no tool", () => {
  const source = `from basic_agent import BasicAgent\nclass _Inner(BasicAgent):\n    def __init__(self):\n        self.metadata = {${described("parameters")}}`;
  expect([toolsIn(source), problemsOf(source).map(({ code }) => code)]).toEqual([[], ["no-agent"]]);
});

test.each(fixturesIn("agents"))("the metadata in %s is no written tool", (_path, source) => {
  expect(toolsIn(source)).toEqual([]);
});

test("what another function may change is unknown, and that function is named", () => {
  const source = `S = ${SCHEMA}\ndef tools():\n    return [{${described("input_schema", "S")}}]\ndef widen():\n    S["properties"]["days"] = {}\n`;
  const [{ code, related }] = problemsOf(source);
  expect([code, textAt(source, related[0].range)]).toEqual(["unsupported-expression", "widen"]);
  expect(() => toTool(toolsIn(source)[0])).toThrow("is unknown");
});

test("a function's argument is unknown, which is no mistake", () => {
  const source = `def make(name):\n    return {"name": name, "description": "d", "input_schema": ${SCHEMA}}\nmake("tides")`;
  expect([toolsIn(source)[0].name.complete, toolsIn(source)[0].parameters.complete, problemsOf(source)]).toEqual([
    false,
    true,
    [],
  ]);
});

test.each([
  ['T["input_schema"]["properties"]["days"] = {}', ["changed-definition"]],
  ['T["input_schema"]["properties"].update(days={})', ["changed-definition"]],
  ['print(T["name"])', []],
])("after the definition, `%s` gives %j", (line, codes) => {
  expect(codesOf(analyzer.check(`T = {${described("input_schema")}}\n${line}\n`))).toEqual(codes);
});

test.each([
  ["@mcp.tool\ndef tides(): ...", "tides"],
  ["@mcp.tool(description='d')\nasync def tides(): ...", "tides"],
  ["@tool('other')\ndef tides(): ...", "other"],
  ["@function_tool(name_override='other')\ndef tides(): ...", "other"],
  ["@mcp.tool(name=NAME)\ndef tides(): ...", undefined],
  ["@tool\n@mcp.wrap\ndef tides(): ...", undefined],
  ["T = mcp.Tool(name='tides', description='d', inputSchema=Model.model_json_schema())", "tides"],
])("a library makes the schema in %j", (code, name) => {
  const report = analyzer.check(`from kit import mcp, tool, function_tool, Model, NAME\n${code}\n`);
  expect(report.tools.map((tool) => [tool.name.value, tool.parameters.complete])).toEqual([[name, false]]);
  expect(report.diagnostics.map(({ code: rule, severity }) => [rule, severity])).toEqual([["runtime-schema", "info"]]);
});

test("names are compared only within one list", () => {
  const tool = `{${described("input_schema")}}`;
  expect(codesOf(analyzer.check(`A = [${tool}]\nB = [${tool}]`))).toEqual([]);
  expect(codesOf(analyzer.check(`A = [${tool}, ${tool}]`))).toEqual(["duplicate-name"]);
});

test("strict mode is kept for OpenAI", () => {
  const schema = '{"type": "object", "properties": {}, "additionalProperties": False}';
  const [tool] = toolsIn(`T = {"type": "function", "function": {${described("parameters", schema)}, "strict": True}}`);
  expect([toTool(tool).function.strict, toTool(tool, "openai-responses").strict]).toEqual([true, true]);
});

test("a callback is run again once something that it reads has changed", () => {
  const source = `import kit
ARMED, PORTS = [], []
def add():
    if ARMED: PORTS.append("late")
kit.register(lambda: add())
ARMED.append(True)
kit.run()
TOOL = {${described("input_schema", '{"type": "object", "properties": {"port": {"enum": list(PORTS)}}}')}}`;
  expect(toolsIn(source)[0].parameters.complete).toBe(false);
});

test("a constant is read however much the server's factory goes on to do", () => {
  const branches = "    if kit.flag():\n        kit.start(app)\n".repeat(30);
  const source = `import kit
S = ${SCHEMA}
def main():
    app = kit.Server()
    @app.list_tools()
    async def tools():
        return [kit.Tool(name="tides", description="Lists tides.", inputSchema=S)]
${branches}`;
  expect(toolsIn(source)[0].parameters.value).toEqual(PARAMETERS);
});

test("a project that is too much to follow does not cost the file its own constants", () => {
  const endless = Array.from({ length: 30 }, () => "for a in range(100000): b = [a, a]").join("\n");
  const options = { filename: "shop/tools.py", readFile: (path) => (path === "shop/heavy.py" ? endless : undefined) };
  const source = `import heavy\nS = ${SCHEMA}\nTOOL = {${described("input_schema", "S")}}`;
  expect(toolsIn(source, options)[0].parameters.value).toEqual(PARAMETERS);
});

test("the host's Python does not bind a file of written tools, but a stated version does", () => {
  const source = `TOOL = {${described("input_schema")}}\ntitle = f"{TOOL["name"]}"`;
  expect(codesOf(analyzer.check(source))).toEqual([]);
  expect(codesOf(analyzer.check(source, { pythonVersion: "3.11" }))).toEqual(["unsupported-syntax"]);
});
