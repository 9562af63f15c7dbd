import { describe, expect, test } from "vitest";
import { renderDiagnostics } from "../../src/report/text.ts";
import { RULES } from "../../src/rules/catalogue.ts";
import { agentWith, manifestWith } from "../../src/rules/examples.ts";
import { analyzer, codesOf, textAt } from "../support/analyzer.ts";

const findingsOf = (source, options) =>
  analyzer
    .check(source, options)
    .diagnostics.map(({ code, severity, range }) => [severity, code, textAt(source, range)]);
const withProperty = (schema) => agentWith({ properties: `"port": ${schema}` });

// The rules without an example are about bytes, sizes or several files, and the command's tests have them.
test.each(RULES.filter(({ example }) => example))("the code frame of $code", async ({ code, example }) => {
  const { source, filename = "tides_agent.py", ...options } = example;
  const report = analyzer.check(source, { filename, ...options });
  expect(codesOf(report)).toContain(code);
  await expect(
    renderDiagnostics(
      filename,
      source,
      report.diagnostics.filter((each) => each.code === code),
      false,
    ),
  ).toMatchFileSnapshot(`frames/${code}.txt`);
});

test.each([
  [withProperty('{"type": []}'), "error", "invalid-schema", "[]"],
  [withProperty('{"anyOf": [{"type": 1}]}'), "error", "invalid-schema", "1"],
  [withProperty('{"type": "object", "additionalProperties": "no"}'), "error", "invalid-schema", '"no"'],
  [withProperty('"string"'), "error", "invalid-schema", '"string"'],
  [withProperty('{"type": "string", "enum": []}'), "warning", "invalid-enum", "[]"],
  [withProperty('{"enum": ["a", "b", "a"]}'), "warning", "invalid-enum", '"a"'],
  [agentWith({ name: '""' }), "error", "invalid-name", '""'],
  [agentWith({ name: `"${"a".repeat(65)}"` }), "warning", "refused-name", `"${"a".repeat(65)}"`],
  [`${agentWith()}Tides = TidesAgent\n`, "error", "duplicate-name", "TidesAgent"],
  [`KIND = {"type": "str"}\n${withProperty("KIND")}`, "warning", "unknown-type", '"str"'],
  [manifestWith({ name: '"tides"' }), "error", "invalid-manifest", '"tides"'],
])("finds one mistake where it was written: %#", (source, ...finding) => {
  expect(findingsOf(source)).toEqual([finding]);
});

test.each([
  [
    "parameters named like keywords",
    agentWith({
      properties: '"required": {"type": "boolean"}, "type": {"type": "string"}, "items": {"type": "string"}',
    }),
  ],
  ["each of the registry's tiers", manifestWith({ quality_tier: '"frontier"' })],
  ["a manifest key of the author's own", manifestWith({ colour: '"blue"' })],
])("finds nothing in %s", (_what, source) => {
  expect(findingsOf(source)).toEqual([]);
});

test.each([
  withProperty('{"type": "array", **x.more}'),
  withProperty('{"type": "array", "items": x.items}'),
  agentWith({ parameters: '{"type": "object", "properties": x.all, "required": ["port"]}' }),
  agentWith({ description: "x.text" }),
])("what is unknown is not called missing: %#", (source) => {
  expect(codesOf(analyzer.check(`import platform as x\n${source}`))).toEqual(["unsupported-expression"]);
});

describe("options", () => {
  const source = withProperty('{"type": "array"}');

  test.each([
    [undefined, "warning"],
    ["openai", "error"],
    ["anthropic", "warning"],
  ])("with provider %s a refusal by OpenAI is a %s", (provider, severity) => {
    expect(findingsOf(source, { provider })).toEqual([[severity, "array-without-items", '"array"']]);
  });

  test("registry needs a manifest, and makes its rules errors", () => {
    expect(codesOf(analyzer.check(agentWith(), { registry: true }))).toEqual(["missing-manifest"]);
    expect(findingsOf(manifestWith({ tags: '"sea"' }), { registry: true })).toEqual([
      ["error", "invalid-manifest", '"sea"'],
    ]);
  });

  test("a code is ignored by an option, or by a comment on its own line", () => {
    const comment = "  # agentmeta: ignore[no-agent, array-without-items]";
    expect(findingsOf(source, { ignore: ["array-without-items"] })).toEqual([]);
    expect(findingsOf(source.replace(/"parameters".*/, `$&${comment}`))).toEqual([]);
    expect(findingsOf(source.replace(/"description".*/, `$&${comment}`))).toHaveLength(1);
  });

  test("a syntax error cannot be ignored", () => {
    expect(codesOf(analyzer.check("x = = 1  # agentmeta: ignore[syntax-error]", { ignore: ["syntax-error"] }))).toEqual(
      ["syntax-error"],
    );
  });
});

test("a code frame stays aligned after tabs and wide characters", () => {
  const source = '__manifest__ = {\n\t"潮汐": "🌊",\t"on": true}';
  const diagnostics = analyzer.extract(source).diagnostics;
  expect(renderDiagnostics("a.py", source, diagnostics, false).split("\n").slice(3, 5)).toEqual([
    '2 |     "潮汐": "🌊",    "on": true}',
    `  | ${" ".repeat(27)}^^^^`,
  ]);
});
