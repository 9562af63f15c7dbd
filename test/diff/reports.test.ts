import { describe, expect, test } from "vitest";
import { diffReports } from "../../src/agent/diff.ts";
import { diffWords } from "../../src/tool/diff/words.ts";
import { analyzer } from "../support/analyzer.ts";
import { fixture } from "../support/fixtures.ts";

function agent({ className = "TidesAgent", name = '"Tides"', description = '"Lists tides."', schema = "" } = {}) {
  return `import os
from agents.basic_agent import BasicAgent

class ${className}(BasicAgent):
    name = ${name}
    metadata = {"description": ${description}, "parameters": {"type": "object", ${schema}}}

    def perform(self, **kwargs):
        return ""
`;
}

/** Through JSON, as a stored report would come. */
const reportOf = (source) => JSON.parse(JSON.stringify(analyzer.extract(source)));
const diff = (before, after) => diffReports(reportOf(before), reportOf(after));
const outline = (before, after) => diff(before, after).map(({ impact, kind }) => `${impact} ${kind}`);
const withPort = (port, more = "") => agent({ schema: `"properties": {"port": ${port}}, ${more}` });

describe("tools", () => {
  const other = agent({ className: "MoonAgent", name: '"Moon"', description: '"Gives the phase."' });

  test.each([
    ["nothing but code and layout", agent(), `# Tides\n${agent({ className: "Other" })}`, []],
    ["added", agent(), agent() + other, ["compatible tool-added"]],
    ["removed", other + agent(), agent(), ["breaking tool-removed"]],
    ["renamed", agent(), agent({ name: '"Water"' }), ["breaking tool-renamed"]],
    ["renamed with its class", agent(), agent({ name: '"Water"', className: "Water" }), ["breaking tool-renamed"]],
    ["replaced", agent(), other, ["breaking tool-removed", "compatible tool-added"]],
    ["no longer loaded", agent(), agent({ schema: '"required": "port"' }), ["breaking tool-removed"]],
    ["loaded at last", agent({ name: '"High Tides"' }), agent(), ["compatible tool-added"]],
  ])("%s", (_title, before, after, expected) => {
    expect(outline(before, after)).toEqual(expected);
  });

  test("an overridden to_tool is what is compared", () => {
    const sending = (name) => `${agent()}
    def to_tool(self):
        return {"type": "function", "function": {"name": "${name}", **self.metadata}}
`;
    expect(outline(agent(), sending("Tides"))).toEqual([]);
    expect(outline(agent(), sending("Water"))).toEqual(["breaking tool-renamed"]);
  });

  test("a description is shown word by word", () => {
    expect(diff(agent(), agent({ description: '"Lists all the high tides."' }))).toEqual([
      {
        tool: "Tides",
        kind: "description",
        impact: "compatible",
        path: ["description"],
        message: "The tool has a new description.",
        before: "Lists tides.",
        after: "Lists all the high tides.",
        words: [
          { kind: "kept", text: "Lists " },
          { kind: "added", text: "all the high " },
          { kind: "kept", text: "tides." },
        ],
      },
    ]);
  });

  test.each([
    ["one two three", "uno dos three"],
    ["a b", " "],
    ["x ".repeat(3000), "y z ".repeat(3000)],
  ])("the words spell both texts (%#)", (before, after) => {
    const without = (kind) => diffWords(before, after).flatMap((run) => (run.kind === kind ? [] : run.text));
    expect([without("added").join(""), without("removed").join("")]).toEqual([before, after]);
  });
});

test("a report that version 0.1.0 stored is compared with one of today", () => {
  const changes = diffReports(JSON.parse(fixture("stored/diff-report-0.1.0.json")), reportOf(agent()));
  expect(changes.map(({ message }) => message)).toEqual([
    "`description` cannot be read in the old version.",
    "`port` is removed.",
  ]);
});

describe("definitions written as data", () => {
  const written = ({ name = "tides", schema = '{"type": "object", "properties": {"port": {}}}', more = "" } = {}) =>
    `TOOLS = [{"type": "function", "function": {"name": "${name}", "description": "Lists tides.", "parameters": ${schema}, ${more}}}]\n`;
  const fromModel = `from models import Tides\n${written({ schema: "Tides.model_json_schema()" })}`;

  test.each([
    [written(), written({ name: "water" }), ["breaking tool-renamed"]],
    [written(), written({ schema: '{"type": "object"}' }), ["breaking parameter-removed"]],
    [written(), written({ more: '"strict": True' }), ["compatible annotation"]],
    [written({ name: "Tides" }), withPort("{}"), []],
    [fromModel, fromModel, ["unknown unreadable"]],
  ])("%#", (before, after, expected) => {
    expect(outline(before, after)).toEqual(expected);
  });
});

describe("parameters", () => {
  const TEXT = '{"type": "string"}';

  test.each([
    [agent(), withPort(TEXT), ["compatible parameter-added"]],
    [agent(), withPort(TEXT, '"required": ["port"]'), ["breaking parameter-added"]],
    [withPort(TEXT), agent(), ["breaking parameter-removed"]],
    [withPort(TEXT), withPort(TEXT, '"required": ["port"]'), ["breaking parameter-required"]],
    [withPort(TEXT, '"required": ["port"]'), withPort(TEXT), ["compatible parameter-optional"]],
    [withPort(TEXT), withPort(TEXT, '"required": []'), []],
    [withPort(TEXT), withPort(TEXT, '"additionalProperties": False'), ["breaking narrowed"]],
    [
      agent(),
      agent({ schema: '"properties": {"constructor": {}, "__proto__": {}}' }),
      Array(2).fill("compatible parameter-added"),
    ],
  ])("list %#", (before, after, expected) => {
    expect(outline(before, after)).toEqual(expected);
  });

  test.each([
    ['{"type": "number"}', '{"type": "integer"}', ["breaking narrowed"]],
    ['{"type": "integer"}', '{"type": "number"}', ["compatible widened"]],
    [TEXT, '{"type": ["string"]}', []],
    ['{"enum": ["a"]}', '{"enum": ["a"], "type": "string"}', ["compatible narrowed"]],
    ['{"enum": ["a", "b"]}', '{"enum": ["a", "c"]}', ["breaking enum-removed", "compatible enum-added"]],
    [TEXT, '{"type": "string", "enum": ["a"]}', ["breaking narrowed"]],
    ['{"maximum": 5}', '{"maximum": 4}', ["breaking narrowed"]],
    ['{"minLength": 2}', "{}", ["compatible widened"]],
    ['{"pattern": "^a"}', '{"pattern": "^b"}', ["unknown keyword"]],
    ['{"default": 1}', '{"default": 2}', ["compatible annotation"]],
    ['{"items": {"type": "number"}}', '{"items": {"type": "string"}}', ["breaking narrowed"]],
    ['{"type": "object"}', `{"type": "object", "properties": {"id": ${TEXT}}}`, ["breaking parameter-added"]],
    [`{"anyOf": [${TEXT}]}`, `{"anyOf": [{"type": "null"}, ${TEXT}]}`, ["compatible widened"]],
    ['{"not": {"maximum": 1}}', '{"not": {"maximum": 2}}', ["unknown widened"]],
    ['{"not": {"enum": ["a"], "type": "null"}}', '{"not": {"enum": ["a"]}}', ["unknown widened"]],
    ['{"$ref": "#/a"}', '{"$ref": "#/b"}', ["unknown keyword"]],
  ])("%s to %s", (before, after, expected) => {
    expect(outline(withPort(before), withPort(after))).toEqual(expected);
  });

  test("a message names a nested parameter as people would", () => {
    const stops = (members) => withPort(`{"items": {"properties": {"side": {"enum": ${members}}}}}`);
    expect(diff(stops('["n", "s"]'), stops('["n"]'))[0].message).toBe('`port[].side` no longer takes `"s"`.');
  });
});

describe("what cannot be read is never called unchanged", () => {
  const UNKNOWN = 'os.environ["X"]';

  test.each([
    agent({ name: UNKNOWN }),
    agent({ description: UNKNOWN }),
    agent({ schema: `"required": ${UNKNOWN}` }),
    agent({ schema: `"properties": ${UNKNOWN}` }),
    withPort(`{"enum": ["a", ${UNKNOWN}]}`),
    "class TidesAgent(BasicAgent:\n",
  ])("%#", (source) => {
    expect(new Set(outline(source, source))).toEqual(new Set(["unknown unreadable"]));
    expect(outline(agent(), source).join()).toContain("unknown");
    expect(outline(source, agent()).join()).toContain("unknown");
  });

  test("the rest of the tool is still compared", () => {
    const [before, after] = ["number", "string"].map((type) => withPort(`{"type": "${type}", "default": ${UNKNOWN}}`));
    expect(outline(before, after)).toEqual(["unknown unreadable", "breaking narrowed"]);
  });
});
