import { expect, test } from "vitest";
import { parseSettings } from "../../src/rules/settings.ts";

test("every setting is read, however the file was saved", () => {
  const source = `host = "openrappter"
python-version = "3.12"
provider = "mcp"
registry = true
include = ["*.py"]
exclude = ["old/"]
ignore = ["no-agent"]
max-warnings = 0
baseline = "known.json"
per-file-ignores."a.py" = ["missing-comma"]
`;
  expect(parseSettings("agentmeta.toml", `\uFEFF${source.replaceAll("\n", "\r\n")}`)).toEqual({
    diagnostics: [],
    settings: {
      host: "openrappter",
      pythonVersion: "3.12",
      provider: "mcp",
      registry: true,
      include: ["*.py"],
      exclude: ["old/"],
      ignore: ["no-agent"],
      maxWarnings: 0,
      baseline: "known.json",
      perFileIgnores: { "a.py": ["missing-comma"] },
    },
  });
});

test.each([
  "[tool.agentmeta]\nregistry = true",
  '[tool."agentmeta"]\nregistry = true',
  "[tool]\nagentmeta = { registry = true }",
  "tool.agentmeta.registry = true",
])("pyproject.toml may spell the table as %j", (source) => {
  expect(parseSettings("pyproject.toml", source)).toEqual({ settings: { registry: true }, diagnostics: [] });
});

test("a pyproject.toml without our table has no settings", () => {
  expect(parseSettings("pyproject.toml", '[tool.uv]\ndev-dependencies = ["agentmeta"]')).toBeUndefined();
});

test.each([
  ["max_warnings = 1", "max_warnings", "Was `max-warnings` meant?"],
  ["colour = true", "colour", "The settings are host, python-version,"],
  ["[tool.agentmeta]", "tool", "Only pyproject.toml has"],
  ['provider = "antropic"', '"antropic"', "Was `anthropic` meant?"],
  ["python-version = 3.10", "3.10", "in quotes"],
  ['registry = "yes"', '"yes"', "must be true or false"],
  ["max-warnings = -1", "-1", "a whole number from 0 up"],
  ['exclude = "old/"', '"old/"', "must be a list of patterns"],
  ['ignore = [\n  "no-agent",\n  "missing-coma",\n]', '"missing-coma"', "Was missing-comma meant?"],
  ['ignore = ["syntax-error"]', '"syntax-error"', "cannot be ignored"],
  ['[per-file-ignores]\n"a.py" = [1]', "1", "Each item of `a.py` must be a rule's code"],
  ["host = brainstem", "", "not valid TOML"],
])("%j is refused at %j", (source, marked, words) => {
  const [{ range, message }, ...others] = parseSettings("agentmeta.toml", source).diagnostics;
  expect([source.slice(range.start.offset, range.end.offset), message, others]).toEqual([
    marked,
    expect.stringContaining(words),
    [],
  ]);
});
