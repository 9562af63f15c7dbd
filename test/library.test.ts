import { describe, expect, test } from "vitest";
import * as library from "../src/index.ts";
import { agentWith, manifestWith } from "../src/rules/examples.ts";
import { analyzer, codesOf, textAt } from "./support/analyzer.ts";
import { fixture } from "./support/fixtures.ts";

const { AgentMetaError, toTool } = library;
const agentOf = (source) => analyzer.extract(source).agents[0];

function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("It did not throw.");
}

test("the public surface", () => {
  expect(Object.keys(library).toSorted()).toEqual([
    "AgentMetaError",
    "PROVIDERS",
    "applyEdits",
    "createAnalyzer",
    "diffReports",
    "toTool",
  ]);
  expect(Object.keys(analyzer).toSorted()).toEqual([
    "check",
    "describe",
    "editManifest",
    "extract",
    "parseAgentSource",
    "pythonDictToJson",
  ]);
});

describe("extract", () => {
  test("reads a snippet with no import and no perform", () => {
    const snippet = fixture("agents/save_memory_agent.py")
      .replace(/^from .*/, "")
      .replace(/ {4}def perform.*/s, "");
    expect(toTool(agentOf(snippet)).function).toEqual({
      name: "SaveMemory",
      description: "Saves information to persistent memory. Call it to remember something.",
      parameters: {
        type: "object",
        properties: {
          memory_type: { type: "string", enum: ["fact", "preference", "insight", "task"] },
          content: { type: "string" },
          importance: { type: "integer", minimum: 1, maximum: 5 },
          tags: { type: "array", items: { type: "string" } },
        },
        required: ["memory_type", "content"],
      },
    });
  });

  test("keeps the siblings of an unknown value, and points at its cause", () => {
    const source = fixture("faulty/deploy_agent.py");
    const { agents, diagnostics } = analyzer.extract(source);
    const { partial, unresolved } = agents[0].metadata;
    expect(partial.parameters.properties.region).toEqual({ type: "string", enum: null });
    expect(unresolved.map(({ path, range }) => [path.at(-1), textAt(source, range)])).toEqual([
      ["description", 'f"Deploys the project in {os.getcwd()}."'],
      ["enum", "REGIONS"],
    ]);
    expect(diagnostics.map(({ range }) => range)).toEqual(unresolved.map(({ range }) => range));
    expect(textAt(source, diagnostics[1].related[0].range)).toBe("os.environ");
  });

  test("reports each f-string and comprehension whose value it knows", () => {
    const source = fixture("agents/converters_agent.py");
    expect(
      analyzer
        .extract(source)
        .diagnostics.map(({ code, severity, range }) => [code, severity, textAt(source, range).slice(0, 12)]),
    ).toEqual([
      ["computed-value", "info", 'f"The unit t'],
      ["computed-value", "info", 'f"Converts a'],
      ["computed-value", "info", "[key for key"],
    ]);
  });

  test("reports an f-string in metadata that is never evaluated", () => {
    const source =
      'import x\n@x.wrap\nclass A(BasicAgent):\n    def __init__(self):\n        self.metadata = {"description": f"{x}"}\n';
    expect(analyzer.extract(source).diagnostics.map(({ range }) => textAt(source, range))).toContain('f"{x}"');
  });

  test("a type parameter hides a constant in its own definition only", () => {
    const source = `N = "Tides"\ndef first[N](items): pass\n${agentWith({ name: "N" })}`;
    expect([analyzer.extract(source), analyzer.check(source)].map(({ agents }) => agents[0].name.value)).toEqual([
      "Tides",
      "Tides",
    ]);
  });

  test.each([
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["CR", (text) => text.replaceAll("\n", "\r")],
    ["a byte order mark", (text) => `\uFEFF${text}`],
    ["tabs", (text) => text.replaceAll("    ", "\t")],
    ["trailing spaces and no last line break", (text) => text.replaceAll("\n", "  \n").trimEnd()],
  ])("gives the same tool with %s", (_saving, save) => {
    const source = fixture("agents/tides_agent.py");
    const agent = agentOf(save(source));
    expect(toTool(agent)).toEqual(toTool(agentOf(source)));
    expect([textAt(save(source), agent.name.range), agent.name.range.start.line]).toEqual(['"Tides"', 19]);
  });

  test("gives plain JSON", () => {
    const report = analyzer.check(fixture("faulty/slips_agent.py"));
    expect(JSON.parse(JSON.stringify(report))).toStrictEqual(report);
  });
});

describe("toTool", () => {
  const described = { name: "Tides", description: "Lists the tides of a port." };
  const parameters = { type: "object", properties: { port: { type: "string" } } };

  test.each([
    ["openai", { type: "function", function: { ...described, parameters } }],
    ["openai-responses", { type: "function", ...described, parameters, strict: false }],
    ["anthropic", { ...described, input_schema: parameters }],
    ["mcp", { ...described, inputSchema: parameters }],
    ["gemini", { ...described, parametersJsonSchema: parameters }],
  ])("gives the form of %s", (provider, tool) => {
    expect(toTool(agentOf(agentWith()), provider)).toEqual(tool);
  });

  test("gives an empty schema only if parameters are certain to be absent", () => {
    const withMetadata = (text) => agentOf(`import x\nclass A(BasicAgent):\n    name = "A"\n    metadata = ${text}`);
    expect(toTool(withMetadata('{"description": "d"}')).function.parameters).toEqual({
      type: "object",
      properties: {},
    });
    expect(() => toTool(withMetadata('{"description": "d", **x.more}'))).toThrow(AgentMetaError);
  });

  test.each([
    [{ parameters: "x.SCHEMA" }, "unsupported-expression", "x.SCHEMA"],
    [{ name: '"Tide Tables"' }, "invalid-name", '"Tide Tables"'],
    [{ properties: '"days": {"type": "array"}' }, "array-without-items", '"array"'],
  ])("throws a located error for %j", (parts, code, text) => {
    const source = `import x\n${agentWith(parts)}`;
    // A report that was stored or sent keeps its refusals.
    const { diagnostics } = errorOf(() => toTool(JSON.parse(JSON.stringify(agentOf(source)))));
    expect(diagnostics.map((each) => [each.code, textAt(source, each.range)])).toEqual([[code, text]]);
  });

  test("refuses only for the providers that would", () => {
    const agent = agentOf(agentWith({ properties: '"days": {"type": "array"}' }));
    expect(toTool(agent, "anthropic").input_schema.properties).toEqual({ days: { type: "array" } });
  });

  test("names the providers when given another", () => {
    expect(() => toTool(agentOf(agentWith()), "claude")).toThrow("Use one of: openai,");
  });
});

describe("parseAgentSource", () => {
  test("gives the flat view", () => {
    const source = fixture("agents/tides_agent.py");
    expect(analyzer.parseAgentSource(source, "tides_agent.py")).toMatchObject({
      source,
      filename: "tides_agent.py",
      className: "TidesAgent",
      name: "Tides",
      manifest: { name: "@acme/tides" },
      hasManifest: true,
      hasBasicAgent: true,
      hasPerform: true,
      description: "Lists the high and low tides of a port.",
      parameters: { required: ["port"] },
      diagnostics: [],
    });
  });

  test("takes a missing description from the manifest", () => {
    const source = `${manifestWith({ description: '"From the manifest."' })}class A(BasicAgent):\n    name = "A"\n    metadata = {}`;
    expect(analyzer.parseAgentSource(source).description).toBe("From the manifest.");
  });

  test.each([
    [fixture("faulty/deploy_agent.py"), "unsupported-expression"],
    ["x = 1", "no-agent"],
  ])("gives null parameters with an error, never an empty schema", (source, code) => {
    const summary = analyzer.parseAgentSource(source);
    expect(summary.parameters).toBeNull();
    expect(summary.diagnostics[0]).toMatchObject({ code, severity: "error" });
  });
});

describe("pythonDictToJson", () => {
  test("reads an expression", () => {
    const text = `  {'a': (1, None), # why\n "b": "x" 'y', "name": self.name, "c": True,}`;
    expect(analyzer.pythonDictToJson(text, { selfName: "Tides" })).toEqual({
      a: [1, null],
      b: "xy",
      name: "Tides",
      c: true,
    });
  });

  test.each([
    ['{"a": os.sep}', "unsupported-expression", "os.sep"],
    ['{"name": self.name}', "unsupported-expression", "self.name"],
    ['{"a": [1}', "syntax-error", "}"],
    ["", "syntax-error", ""],
  ])("throws a located error for %s", (text, code, at) => {
    const error = errorOf(() => analyzer.pythonDictToJson(text));
    expect([codesOf(error), textAt(text, error.range)]).toEqual([[code], at]);
  });
});
