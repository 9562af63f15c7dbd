// Each verdict is that of build_registry.py, rapp_sdk.py or scripts/process_issues.py in kody-w/RAR.
import { describe, expect, test } from "vitest";
import { analyze } from "../../src/analysis.ts";
import { applyEdits } from "../../src/index.ts";
import { agentWith, manifestWith } from "../../src/rules/examples.ts";
import { claimsOf, NameIndex } from "../../src/rules/name-index.ts";
import { loadGrammar } from "../../src/syntax/grammar/load.ts";
import { analyzer, textAt } from "../support/analyzer.ts";

const grammar = await loadGrammar();

const serious = (source, options) =>
  analyzer
    .check(source, { filename: "agents/@acme/tides_agent.py", ...options })
    .diagnostics.filter(({ severity }) => severity !== "info");
const findingsOf = (source, options = {}) =>
  serious(source, { registry: true, ...options }).map((each) => [each.severity, each.code, textAt(source, each.range)]);

const entry = (fields = {}, parts = {}) => manifestWith(fields) + agentWith(parts);
const constructing = (...lines) => `${manifestWith()}from agents.basic_agent import BasicAgent
NAME = "Tides"
ABOUT = {"description": "Lists the tides."}

class TidesAgent(BasicAgent):
    def __init__(self):
        ${lines.join("\n        ")}

    def perform(self, **kwargs):
        return ""
`;
const SWARM = `__swarm__ = {"schema": "rapp-swarm/1.0", "id": "t", "display_name": "Tides", "summary": "All tides.",
  "category": "general", "publisher": "@acme", "produced_by": {"method": "manual"}}\n`;

const REFUSED = [
  [`${entry()}# os.system ("date")\n`, "forbidden-text", "os.system"],
  [`${entry()}def f(os): open(os.environ["LOG"])\n`, "forbidden-text", ".env"],
  [`${entry()}my_api_key = 'abcdefgh'\n`, "forbidden-text", "api_key"],
  [`${entry()}# YOUR LOGIC GOES HERE\n`, "forbidden-text", "YOUR LOGIC GOES HERE"],
  [constructing("self.name = NAME", "self.metadata = ABOUT"), "unreadable-name", "NAME"],
  [constructing('self.name: str = "Tides"', "self.metadata = ABOUT"), "unreadable-name", '"Tides"'],
  [constructing('self.name = f"Tides"', "self.metadata = ABOUT"), "unreadable-name", 'f"Tides"'],
  [constructing('name = "a b"', 'self.name = "Tides"', "self.metadata = ABOUT"), "unreadable-name", '"a b"'],
  [`${entry()}__card__ = {"power": 2 * 3}\n`, "unreadable-manifest", "2 * 3"],
  [`${entry()}__card__: dict = {}\n`, "unreadable-manifest", "__card__"],
  [entry() + SWARM.replace('"t"', '"T".lower()'), "unreadable-manifest", '"T".lower()'],
  [`# coding: latin-1\n${entry({ author: '"Acmé"' })}`, "not-utf8", "latin-1"],
  [`\uFEFF${entry()}`, "byte-order-mark", "\uFEFF"],
  [entry({ name: '"@acme/Tide-Table"' }), "invalid-manifest", '"@acme/Tide-Table"'],
  [entry({ name: '"@acme/sea/tides"' }), "invalid-manifest", '"@acme/sea/tides"'],
  [entry({ category: '"genral"' }), "invalid-manifest", '"genral"'],
  [entry({ tags: '["sea", 1]' }), "invalid-manifest", '["sea", 1]'],
  [entry().replace(/ +"author".*\n/, ""), "invalid-manifest", "{"],
  [entry({}, { name: '"LearnNew"' }), "kernel-name", '"LearnNew"'],
  [entry({ dependencies: '["requests"]' }), "invalid-dependency", '"requests"'],
];

test.each(REFUSED)("only the registry refuses %# ($1)", (source, code, text) => {
  expect(findingsOf(source)).toEqual([["error", code, text]]);
  expect(serious(source, {})).toEqual([]);
});

test.each([
  entry({ quality_tier: '"unverified"', dependencies: '["@kody-w/basic_agent"]' }),
  `${entry()}token = "short"\nTOKEN = "abcdefghij"\n# éos.system(\n# reopen(".env")\n# open(\n# .env\n`,
  `# coding: latin-1\n${entry()}`,
  `# coding: utf-8\n${entry({ author: '"Acmé"' })}`,
  constructing('self.name = __manifest__["display_name"]', "self.metadata = ABOUT"),
  constructing('label = "Tides"', "super().__init__(name=label, metadata=ABOUT)"),
  constructing("if True:", '    self.name = "Tides"', "self.metadata = ABOUT"),
  `${entry()}__card__ = {"power": -6, "types": ("water",)}\n`,
])("the registry takes %#", (source) => {
  expect(findingsOf(source)).toEqual([]);
});

test("a submission needs the base and perform in one class", () => {
  const [from, to] = ["class TidesAgent(BasicAgent)", "class _Sea(BasicAgent): pass\nclass TidesAgent(_Sea)"];
  expect(findingsOf(entry().replace(from, to))).toEqual([["warning", "missing-agent-class", "TidesAgent"]]);
  expect(findingsOf(entry().replace("(BasicAgent)", ""))).toContainEqual([
    "error",
    "missing-agent-class",
    "TidesAgent",
  ]);
});

test("a slug is offered in snake_case", () => {
  const source = entry({ name: '"@kody-w/TideTable-two"' });
  const [{ fix }] = serious(source, { registry: true });
  expect(applyEdits(source, fix.edits)).toContain('"@kody-w/tide_table_two"');
});

test("a file under swarms/ needs its block, and no name that the registry can find", () => {
  const source = constructing("self.name = NAME", "self.metadata = ABOUT");
  const filename = "swarms/@acme/tides_agent.py";
  expect(findingsOf(source, { filename })).toEqual([["error", "invalid-swarm", ""]]);
  expect(findingsOf(source + SWARM, { filename })).toEqual([]);
});

test("a stub's source is a pure literal, and its tier is the registry's business", () => {
  const source = `${manifestWith({ quality_tier: '"private"' })}__source__ = {
    "schema": "rapp-source/1.0", "type": "github_private", "repo": "acme/" + "sea", "path": "t.py"}\n`;
  expect(findingsOf(source, { filename: "t_agent.py.stub" })).toEqual([
    ["error", "unreadable-manifest", '"acme/" + "sea"'],
  ]);
});

describe("names between files", () => {
  function conflicts(files: Record<string, string>, options: object = { registry: true }) {
    const index = new NameIndex(options);
    return Object.entries(files).flatMap(([filename, source]) => {
      const request = { ...options, filename, readFile: (path) => files[path], isCheck: true };
      const claims = claimsOf(analyze(grammar, source, request).model, request);
      return index
        .add(filename, claims)
        .map(({ diagnostic }) => `${filename} ${diagnostic.severity} ${diagnostic.code}`);
    });
  }
  const other = (name) => entry({ name: `"${name}"`, display_name: '"Other"' });

  test("two publishers may use one tool name, and one publisher may not in one folder", () => {
    expect(conflicts({ "a/a_agent.py": entry(), "b/b_agent.py": other("@bee/tides") })).toEqual([
      "b/b_agent.py warning duplicate-name",
    ]);
    expect(conflicts({ "a/a_agent.py": entry(), "a/b_agent.py": other("@acme/b") })).toEqual([
      "a/b_agent.py error duplicate-name",
    ]);
  });

  test("agents are compared across folders, and never with swarms", () => {
    const twin = entry({ name: '"@acme/twin"' }, { name: '"Twin"' });
    expect(conflicts({ "a/a_agent.py": entry(), "b/b_agent.py": twin })).toEqual([
      "b/b_agent.py error duplicate-manifest",
    ]);
    expect(conflicts({ "agents/@a/a_agent.py": entry(), "swarms/@a/a_agent.py": entry() + SWARM })).toEqual([]);
  });

  test("an old x.py is passed over beside the x_agent.py of the same manifest name", () => {
    const beside = (name) => conflicts({ "a/tides.py": entry(), "a/tides_agent.py": entry({ name: `"${name}"` }) });
    expect(beside("@acme/tides")).toEqual([]);
    expect(beside("@acme/tides_agent")).toEqual([]);
    expect(beside("@acme/moon")).toContain("a/tides_agent.py error duplicate-manifest");
  });

  test("nothing in such an old file is reported", () => {
    const options = { filename: "a/tides.py", readFile: (path) => (path === "a/tides_agent.py" ? entry() : undefined) };
    expect(findingsOf(entry({}, { name: '"Tide Table"' }), options)).toEqual([]);
  });

  test("openrappter loads subfolders together, except those that it skips", () => {
    const files = Object.fromEntries(
      ["", "disabled_agents/", "sea/"].map((sub) => [`agents/${sub}a_agent.py`, agentWith()]),
    );
    expect(conflicts(files, {})).toEqual([]);
    expect(conflicts(files, { host: "openrappter" })).toEqual(["agents/sea/a_agent.py error duplicate-name"]);
  });
});
