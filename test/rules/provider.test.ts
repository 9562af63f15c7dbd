import { describe, expect, test } from "vitest";
import { agentWith } from "../../src/rules/examples.ts";
import { applyEdits } from "../../src/text/edits.ts";
import { analyzer } from "../support/analyzer.ts";
import { checkTool, withProperty } from "../support/tools.ts";

const findingsOf = (...request) => checkTool(...request).map(({ code, marked }) => [code, marked]);
const codesOf = (...request) => checkTool(...request).map(({ code }) => code);

describe("with no loader to refuse it", () => {
  test.each([
    [withProperty('{"type": "string", "required": True}'), "invalid-keyword", "True"],
    [withProperty('"string"'), "invalid-keyword", '"string"'],
    [withProperty('{"type": "array", "items": [{}]}'), "invalid-keyword", "[{}]"],
    [withProperty('{"anyOf": []}'), "invalid-keyword", "[]"],
    [withProperty('{"prefixItems": ["string"]}'), "invalid-keyword", '"string"'],
    [withProperty('{"description": ("Port.",)}'), "stray-comma", '("Port.",)'],
    [withProperty("{}", ', "$defs": {"Day": {"multipleOf": 0}}'), "invalid-keyword", "0"],
    [{ parameters: '{"type": "dict", "properties": {}}' }, "refused-root", '"dict"'],
    [{ parameters: '{"port": {"type": "string"}}' }, "refused-root", "{"],
    [{ parameters: "[]" }, "invalid-definition", "[]"],
    [{ description: "1" }, "invalid-definition", "1"],
    [{ description: '("Lists tides.",)' }, "stray-comma", '("Lists tides.",)'],
    [{ name: "None" }, "invalid-definition", "None"],
  ])("%j is reported once", (parts, code, marked) => {
    expect(findingsOf(parts)).toEqual([[code, marked]]);
  });

  test("what only the loader refuses is fine", () => {
    expect(findingsOf(withProperty('{"type": ("array", "null"), "items": True}', ', "required": ("port",)'))).toEqual(
      [],
    );
  });
});

test.each([
  ["tides.list", "OpenAI and Anthropic refuse"],
  ["tides:list", "OpenAI, Anthropic and MCP refuse"],
  ["list tides", "OpenAI, Anthropic, MCP and Gemini refuse"],
  ["", "OpenAI, Anthropic, MCP and Gemini refuse"],
  ["a".repeat(65), ". OpenAI refuses"],
  ["a".repeat(129), "OpenAI, Anthropic, MCP and Gemini refuse"],
  ["24h", ". Gemini refuses"],
])("the name %j: %s", (name, who) => {
  expect(checkTool({ name: `"${name}"` })).toMatchObject([
    { code: "refused-name", message: expect.stringContaining(who) },
  ]);
});

test.each([
  ["openai", undefined, "error"],
  ["mcp", undefined, "warning"],
  ["openai", "mcp", "warning"],
  ["mcp", "openai", "error"],
])("in the form of %s, with the option %s, OpenAI's refusal is a %s", (form, provider, severity) => {
  expect(checkTool(withProperty('{"type": "array"}'), { provider: form }, { provider })).toMatchObject([{ severity }]);
});

test.each([
  [undefined, "info"],
  ["openai", "error"],
])("with the option %s, MCP's way to take no arguments is an %s", (provider, severity) => {
  expect(checkTool({ parameters: '{"type": "object"}' }, { provider: "mcp" }, { provider })).toMatchObject([
    { severity },
  ]);
});

test.each([
  ["#", false],
  ["#/$defs/a~1b", false],
  ["#/%24defs/Day/anyOf/0", false],
  ["#day", false],
  ["#/$defs/Night", true],
  ["#/$defs/Day/anyOf/1", true],
  ["#/definitions/Day", true],
  ["#/type", true],
  ["#/%", true],
  ["#night", true],
  ["day.json", true],
])("the reference %s dangles: %s", (reference, dangles) => {
  const definitions = ', "$defs": {"a/b": True, "Day": {"$anchor": "day", "anyOf": [{}]}}';
  expect(codesOf(withProperty(`{"$ref": "${reference}"}`, definitions))).toEqual(dangles ? ["dangling-ref"] : []);
});

test("a reference into what is unknown does not dangle", () => {
  expect(codesOf(withProperty('{"$ref": "#/$defs/Day"}', ', "$defs": input()'))).not.toContain("dangling-ref");
});

test.each([
  [String.raw`^\d{4}\-\d\d$`, []],
  [String.raw`^\\p{2}`, []],
  ["(?i:a)", []],
  ["*.csv", ["error invalid-pattern"]],
  ["[z-a]", ["error invalid-pattern"]],
  ["(?P<day>a", ["error invalid-pattern"]],
  ["(?P<day>a)", ["warning invalid-pattern"]],
  [String.raw`[\xa1-\U0010FFFF]`, ["warning invalid-pattern"]],
  ["(?i)a++", ["warning invalid-pattern"]],
  [String.raw`[\P{L}]`, ["error refused-pattern"]],
])("for OpenAI the pattern %s gives %j", (pattern, expected) => {
  for (const schema of [`{"pattern": r"${pattern}"}`, `{"patternProperties": {r"${pattern}": {}}}`]) {
    const findings = checkTool(withProperty(schema), { provider: "openai" });
    expect(findings.map(({ severity, code }) => `${severity} ${code}`)).toEqual(expected);
  }
});

describe("strict mode", () => {
  const STRICT = { provider: "openai", isStrict: true };
  const CLOSED = ', "additionalProperties": False, "required": ["port"]';

  test.each([
    [withProperty('{"type": ["string", "null"]}', CLOSED), []],
    [withProperty("{}", ', "required": ["port"]'), ["{"]],
    [withProperty("{}", CLOSED.replace("False", "True")), ["True"]],
    [withProperty("{}", CLOSED.replace('"port"', "")), ["[]"]],
    [
      withProperty('{"type": "array", "items": {"type": "object"}, "uniqueItems": True}', CLOSED),
      ["{", '"uniqueItems"'],
    ],
    [withProperty('{"oneOf": [{}]}', CLOSED), ['"oneOf"']],
    [withProperty("{}", `${CLOSED}, "oneOf": [{}]`), ['"oneOf"']],
    [withProperty("{}", CLOSED.replace('"port"', '"port", "day"')), ['"day"']],
  ])("%j has errors at %j", (parts, places) => {
    expect(checkTool(parts, STRICT)).toMatchObject(places.map((marked) => ({ severity: "error", marked })));
  });

  test("its fixes close the object and require every property", () => {
    const fixed = checkTool(withProperty("{}"), STRICT).map(({ source, fix }) => applyEdits(source, fix.edits));
    expect(fixed).toEqual([
      expect.stringContaining('{"port": {}}, "additionalProperties": False}'),
      expect.stringContaining('{"port": {}}, "required": ["port"]}'),
    ]);
  });

  test.each([{ provider: "openai" }, { provider: "anthropic", isStrict: true }])("does not apply to %j", (setting) => {
    expect(checkTool(withProperty("{}"), setting)).toEqual([]);
  });
});

test.each([
  [{ properties: '"port": {"type": "string", "required": True}' }, "invalid-schema"],
  [{ properties: '"port": "string"' }, "invalid-schema"],
  [{ properties: '"port": {"anyOf": ["string"]}' }, "invalid-schema"],
  [{ parameters: '{"port": {}}' }, "invalid-metadata"],
  [{ description: "1" }, "invalid-metadata"],
  [{ description: '("Lists tides.",)' }, "stray-comma"],
  [{ name: '"Tide Table"' }, "invalid-name"],
])("what the loader refuses is reported once, though the agent has its own to_tool: %j", (parts, code) => {
  const toTool =
    'def to_tool(self):\n        return {"type": "function", "function": {"name": self.name, **self.metadata}}';
  const { diagnostics } = analyzer.check(`${agentWith(parts)}\n    ${toTool}\n`);
  expect(diagnostics.map((each) => each.code)).toEqual([code]);
});
