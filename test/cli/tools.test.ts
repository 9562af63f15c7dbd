import { expect, test } from "vitest";
import { agentWith } from "../../src/rules/examples.ts";
import { agentmeta } from "../support/command.ts";
import { fixture, folderWith } from "../support/fixtures.ts";

const agent = (name, description = name, parts = {}) =>
  agentWith({ name: `"${name}"`, description: `"${description}"`, ...parts });
const BROKEN = { perform: "def perform(self, **kwargs):\n        return 1 +" };

/** `given` has the description of each tool. */
function tools(files, ...words) {
  const { stdout, stderr, status } = agentmeta(["tools", ".", ...words], { cwd: folderWith(files) });
  return { given: JSON.parse(stdout).map((tool) => (tool.function ?? tool).description), stderr, status };
}

test("it prints the provider's array", () => {
  const { stdout, stderr, status } = agentmeta(["tools", "fixtures/agents", "--provider", "anthropic"]);
  expect([JSON.parse(stdout).map(({ name }) => name), stderr, status]).toEqual([
    ["ConvertLength", "ConvertMass", "SaveMemory", "Tides"],
    "",
    0,
  ]);
});

test("each agent that is left out gets one line", () => {
  const { given, stderr, status } = tools({
    "a_agent.py": agent("A"),
    "b_agent.py": agent("A"),
    "c_agent.py": agent("C", "C", BROKEN),
    "d_agent.py": fixture("faulty/deploy_agent.py"),
  });
  expect([given, status]).toEqual([["A"], 1]);
  expect(stderr.trimEnd().split("\n")).toEqual([
    "b_agent.py:4:12: error[duplicate-name] TidesAgent is left out: The tool name `A` is already taken by a_agent.py.",
    expect.stringMatching(/^c_agent\.py:11:\d+: error\[syntax-error\] TidesAgent is left out: /),
    expect.stringMatching(/^d_agent\.py:.* error\[unsupported-expression\] .*\(and 1 more, which `check` shows\)$/),
  ]);
});

test("a folder with agent files gives what the brainstem loads from it", () => {
  const files = {
    ".gitignore": "private_agent.py",
    "z_agent.py": agent("Z"),
    "\u{1F30A}_agent.py": agent("Wave"),
    "\uFF21_agent.py": agent("Wide"),
    "private_agent.py": agent("Private"),
    "test_drive_agent.py": agent("TestDrive"),
    "test_z_agent.py": "from .z_agent import TidesAgent, BasicAgent\n",
    "basic_agent.py": agent("Base"),
    "other.py": agent("Other"),
    "z_agent.py.card": agent("Card"),
    "._z_agent.py": "\0",
    "disabled_agents/a_agent.py": agent("Z", "disabled"),
  };
  expect(tools(files)).toEqual({ given: ["Private", "TestDrive", "Z", "Wide", "Wave"], stderr: "", status: 0 });
});

test("any other folder gives all the agents below it, a folder's own agent files first", () => {
  const { given, stderr } = tools({
    "agents/disabled/a_agent.py": agent("Z", "disabled"),
    "agents/z.py": agent("Z", "old"),
    "agents/z_agent.py": agent("Z", "live"),
    "agents/z_agent.py.card": agent("Z", "card"),
    "published/buzzsaw.py": agent("Buzzsaw"),
    "published/helper.py": "def perform(:",
    "test_a_agent.py": agent("Test"),
  });
  expect([given, stderr.match(/^\S+\.py/gm)]).toEqual([
    ["live", "Buzzsaw"],
    ["agents/z.py", "agents/disabled/a_agent.py"],
  ]);
});

test.each([
  ["the provider refuses", { properties: '"days": {"type": "array"}' }, []],
  ["is partly unknown", { properties: '"days": __import__("os").environ' }, []],
  ["does not load", BROKEN, ["second"]],
])("a name stays with the first file if the host loads it: here its tool %s", (_case, parts, given) => {
  expect(tools({ "a_agent.py": agent("A", "first", parts), "b_agent.py": agent("A", "second") }).given).toEqual(given);
});

test.each([[{ "plain.py": "x = 1" }], [{ "notes.txt": "" }]])(
  "with nothing to give it prints [] and fails (%#)",
  (files) => {
    expect(tools(files)).toEqual({
      given: [],
      stderr: "agentmeta: found no agent, manifest or tool definition.\n",
      status: 1,
    });
  },
);

test("openrappter searches subfolders, and the last file keeps a name", () => {
  const files = {
    "a_agent.py": agent("A", "first"),
    "b_agent.py": agent("B"),
    "disabled_agents/c_agent.py": agent("C"),
    "swarm/a_agent.py": agent("A", "last"),
  };
  const withConstructor = Object.entries(files).map(([path, source]) => [
    path,
    `${source}\n    def __init__(self):\n        pass\n`,
  ]);
  expect(tools(Object.fromEntries(withConstructor), "--host", "openrappter").given).toEqual(["B", "last"]);
});

test("the agents of one file come in the order of their classes' names", () => {
  const source = agent("Z").replace("TidesAgent", "Zebra") + agent("A").replace("TidesAgent", "Aardvark");
  expect(tools({ "a_agent.py": source }).given).toEqual(["A", "Z"]);
});

const definition = (name, description = name, parameters = '{"type": "object", "properties": {}}') =>
  `{"name": "${name}", "description": "${description}", "input_schema": ${parameters}}`;
const listOf = (...definitions) => `TOOLS = [${definitions.join(", ")}]\n`;

test("where there is no agent it gives the written definitions, in the provider's form", () => {
  const cwd = folderWith({ "server.py": listOf(definition("tides")) });
  const { stdout, status } = agentmeta(["tools", "server.py", "--provider", "gemini"], { cwd });
  expect([JSON.parse(stdout), status]).toEqual([
    [{ name: "tides", description: "tides", parametersJsonSchema: { type: "object", properties: {} } }],
    0,
  ]);
});

test("written definitions count only for a path that has no agent", () => {
  const files = {
    "a/a_agent.py": agent("A"),
    "a/server.py": listOf(definition("beside")),
    "b/server.py": listOf(definition("B")),
  };
  expect(tools(files).given).toEqual(["A"]);
  const { stdout } = agentmeta(["tools", "a", "b", "--provider", "mcp"], { cwd: folderWith(files) });
  expect(JSON.parse(stdout).map(({ name }) => name)).toEqual(["A", "B"]);
});

test("a file that is only named like an agent does not hide the written definitions", () => {
  const files = {
    "chat_agent.py": "x = 1",
    "deep/server.py": listOf(definition("B")),
    "disabled/a_agent.py": agent("A"),
  };
  expect(tools(files)).toEqual({ given: ["B"], stderr: "", status: 0 });
});

test("the names of written definitions are compared only within one list", () => {
  const files = { "a.py": listOf(definition("same", "one")), "b.py": listOf(definition("same", "two")) };
  expect(tools(files)).toEqual({ given: ["one", "two"], stderr: "", status: 0 });
  const { stderr, status } = tools({ "a.py": listOf(definition("same", "one"), definition("same", "two")) });
  expect([stderr, status]).toEqual([expect.stringMatching(/\[duplicate-name\] `same` is left out/), 1]);
});

test("a written definition that is not known in full is left out", () => {
  const source = `from models import Port\n${listOf(definition("A"), definition("B", "B", "Port.model_json_schema()"))}`;
  expect(tools({ "server.py": source })).toEqual({
    given: ["A"],
    stderr: expect.stringMatching(/^server\.py:2:\d+: \w+\[runtime-schema\] `B` is left out: .*\n$/),
    status: 1,
  });
});

test("a shared base class is no agent of its own", () => {
  const run = (command) => agentmeta([command, "fixtures/host/sibling_base"]);
  expect([run("check").status, run("tools").stderr]).toEqual([0, ""]);
});
