import { expect, test } from "vitest";
import { applyEdits } from "../../src/index.ts";
import { agentWith } from "../../src/rules/examples.ts";
import {
  actionsFor,
  complete,
  createInspector,
  definitionsAt,
  hover,
  rangeAt,
  toolsOf,
} from "../../src/service/index.ts";
import { textAt } from "../support/analyzer.ts";

const inspect = await createInspector();

const SERVER = `import os
from mcp import types

PORTS = ["Brest", "Leith"]
ANTHROPIC = [{"name": "moon", "description": os.getenv("MOON"), "input_schema": {"type": "object"}}]

def serve(server):
    @server.list_tools()
    async def list_tools():
        properties = {"port": {"type": "string", "enum": PORTS}, "days": {"type": "int"}}
        return [
            types.Tool(
                name="tides",
                description="Lists the " + "tides".upper(),
                inputSchema={"type": "object", "properties": properties, "required": [""]},
            )
        ]
`;
const VALID = SERVER.replace('"int"', '"integer"').replace('[""]', '["port"]');

/** Applies a feature at the `|` in `marked`, which is a part of the source. */
const at = (feature, marked, source = VALID) =>
  feature(inspect(source), source.indexOf(marked.replace("|", "")) + marked.indexOf("|"));
const hoverText = (marked) => at(hover, marked).parts.map(({ text }) => text);

test("each definition keeps its own form, unless a provider is chosen", () => {
  const inspection = inspect(VALID);
  expect(inspection.isAgentFile).toBe(true);
  expect(toolsOf(inspection)).toMatchObject([
    { written: { name: { value: "moon" } }, provider: "anthropic", refusals: [{ code: "unsupported-expression" }] },
    { provider: "mcp", tool: { name: "tides", inputSchema: { required: ["port"] } } },
  ]);
  expect(toolsOf(inspection, "openai")[1]).toMatchObject({ provider: "openai", tool: { function: { name: "tides" } } });
});

test("in a file with both, agents come first and paths count each kind by itself", () => {
  const source = `${VALID}\n${agentWith()}`;
  const inspection = inspect(source);
  expect(toolsOf(inspection).map(({ provider }) => provider)).toEqual(["openai", "anthropic", "mcp"]);
  expect(textAt(source, rangeAt(inspection, ["tools", 1, "name"]))).toBe('"tides"');
  expect(textAt(source, rangeAt(inspection, ["tools", 1, "parameters", "properties", "port", "enum", 1]))).toBe(
    '"Leith"',
  );
});

test.each(['name="ti|des"', "types.To|ol("])("hover on %s gives the tool", (marked) => {
  const [heading, json] = hoverText(marked);
  expect([heading, JSON.parse(json).description]).toEqual(["What mcp receives for `tides`:", "Lists the TIDES"]);
});

test("hover says why a definition gives no tool", () => {
  expect(hoverText('|{"name": "moon"')).toEqual([
    "`moon` gives no tool for anthropic:",
    expect.stringMatching(/^Line 5: .*os\.getenv/),
  ]);
});

test.each([
  ['"enum": PO|RTS', ["Brest", "Leith"]],
  ['"tides".up|per()', "TIDES"],
])("hover on %s gives its value", (marked, value) => {
  expect(JSON.parse(hoverText(marked)[0])).toEqual(value);
});

test("a value leads to where it was written", () => {
  expect(at(definitionsAt, '"enum": PO|RTS').map(({ range }) => textAt(VALID, range))).toEqual(['["Brest", "Leith"]']);
});

test("`required` offers properties that a local variable holds", () => {
  expect(at(complete, '["|"]', SERVER).items.map(({ label }) => label)).toEqual(["port", "days"]);
});

test("a fix mends a definition", () => {
  const source = VALID.replace('"integer"', '"int"');
  const inspection = inspect(source);
  const diagnostic = inspection.report.diagnostics.find(({ code }) => code === "unknown-type");
  expect(applyEdits(source, actionsFor(inspection, diagnostic)[0].edits)).toBe(VALID);
});

test("hover on a decorated function says that its schema is made at run time", () => {
  const source =
    'from mcp.server.fastmcp import FastMCP\nmcp = FastMCP("sea")\n\n@mcp.tool()\ndef tides(port: str): ...\n';
  const [heading, reason] = at(hover, "@mcp.to|ol", source).parts.map(({ text }) => text);
  expect([heading, reason]).toEqual([
    expect.stringContaining("`tides` gives no tool"),
    expect.stringMatching(/^Line 4: .*run/),
  ]);
});
