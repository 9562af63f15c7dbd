// A fix is safe only if it cannot change what a working program does, and has one plausible meaning.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { agentWith } from "../../src/rules/examples.ts";
import { fixAll } from "../../src/text/edits.ts";
import { analyzer } from "../support/analyzer.ts";
import { startCPython } from "../support/cpython.ts";
import { fixturesIn } from "../support/fixtures.ts";

const cpython = await startCPython();
const fixed = (source) => fixAll(source, (each) => analyzer.check(each).diagnostics).text;

const WITH_SET = { properties: '"port": {"enum": {"a", "b"}}' };
const THE_SET = 'metadata["parameters"]["properties"]["port"]["enum"]';
const performing = (body) => `def perform(self, **kwargs):\n        ${body}`;

test.each([
  ["a set that is added to", `${agentWith(WITH_SET)}TidesAgent.${THE_SET}.add("c")\n`],
  ["a set that perform joins", agentWith({ ...WITH_SET, perform: performing(`return self.${THE_SET} | {"c"}`) })],
  ["a set that is meant as a dict", agentWith({ properties: '"port": {"type", "string"}' })],
  ["a set that may be meant as a dict", agentWith({ properties: '"port": {"default": {"a", "b"}}' })],
  ["null in an f-string", agentWith({ description: 'f"Pass {null} to clear"' })],
  ["null as a target", `null += 1\n${agentWith()}`],
  ["null as an object", `x = null.y\n${agentWith()}`],
  ["null as a variable that is defined too late", `x = null\nnull = 0\n${agentWith()}`],
  ["a list with an item missing", `x = [1,,3]\n${agentWith()}`],
])("no safe fix touches %s", (_what, source) => {
  expect(analyzer.check(source).diagnostics.filter(({ severity }) => severity === "error")).not.toEqual([]);
  expect(fixed(source)).toBe(source);
});

test("no safe fix touches a name whose error is caught", () => {
  const body = "try:\n            return null\n        except Exception:\n            return 1";
  const source = agentWith({ perform: performing(body) });
  expect(fixed(source)).toBe(source);
});

test.each([
  ['TOOLS = [{"name": "a", "input_schema": SCHEMA}]\ndef ask(client): client.create(tools=TOOLS)', true],
  ['TOOLS = [{"name": "a", "input_schema": SCHEMA}]\ndef ask(client): return len(TOOLS[0]["input_schema"])', false],
  [
    'from mcp import Tool, server\n@server.list_tools()\nasync def list_tools():\n    return [Tool(name="a", inputSchema=SCHEMA)]',
    true,
  ],
])("in the written tool of %j a type's fix is safe: %s", (template, safe) => {
  const source = template.replace("SCHEMA", '{"type": "object", "properties": {"days": {"type": "int"}}}');
  expect(analyzer.check(source).diagnostics.find(({ code }) => code === "unknown-type").fix.safe).toBe(safe);
});

/** A keyword and its value, each with a fix that is safe while no code looks at the value. */
const MISTAKES = [
  ["enum", '{"a"}'],
  ["type", '"int"'],
  ["type", '("string",)'],
  ["description", '("Port.",)'],
  ["required", '("a",)'],
  ["required", '["a" "b"]'],
];

const ownBase = (attribute) => `class BasicAgent:
    def __init__(self, name=None, ${attribute}=None):
        if ${attribute} is not None: self.metadata = ${attribute}
        self.${attribute} = ${attribute}`;

/** Ways to declare `parameters`, and an expression by which `perform` can then reach them. */
const DECLARATIONS = [
  (dict) => [`self.metadata = {"parameters": ${dict}}`, 'self.metadata["parameters"]'],
  (dict) => [`self.metadata: dict = dict(parameters=${dict})`, 'self.metadata.get("parameters")'],
  (dict) => [`self.metadata = {"parameters": ${dict}}`, 'getattr(self, "metadata")["parameters"]'],
  (dict) => [`self.metadata = {"parameters": ${dict}}`, 'vars(self)["metadata"]["parameters"]'],
  (dict) => [`self.metadata = {"parameters": ${dict}}`, "[*self.metadata.values()][0]"],
  (dict) => [`super().__init__("Tides", {"parameters": ${dict}})`, 'self.metadata["parameters"]'],
  (dict) => [`m = {"parameters": ${dict}}\n        super().__init__(metadata=m)`, 'self.metadata["parameters"]'],
  (dict) => [`self.schema = ${dict}\n        self.metadata = {"parameters": self.schema}`, "self.schema"],
  (dict) => [`self.metadata = self.own = {"parameters": ${dict}}`, 'self.own["parameters"]'],
  (dict) => [`self.metadata = {"parameters": (p := ${dict})}\n        self.own = p`, "self.own"],
  (dict) => [`self.metadata = {"parameters": keep(${dict})}`, "KEPT[0]"],
  (dict) => [`self.metadata = {"parameters": keep(tools=${dict})}`, "KEPT[0]"],
  (dict) => [`keep.own: dict = ${dict}\n        self.metadata = {"parameters": keep.own}`, "keep.own"],
  (dict) => [`if False: pass\n        else: self.metadata = {"parameters": ${dict}}`, 'self.metadata["parameters"]'],
  (dict) => [`super().__init__("Tides", {"parameters": ${dict}})`, 'self.metadata["parameters"]', ownBase("metadata")],
  (dict) => [`super().__init__("Tides", {"parameters": ${dict}})`, 'self.own["parameters"]', ownBase("own")],
  (dict) => ['self.metadata = {"parameters": SCHEMA}', "SCHEMA", `SCHEMA = ${dict}`],
  (dict) => ['self.metadata = {"parameters": schema()}', "schema()", `def schema():\n    return ${dict}`],
];

const USES = [
  () => '"nothing"',
  (value) => `repr(${value})`,
  (value) => `f'{${value}}'`,
  (value) => `${value} | {"c"}`,
  (value) => `${value} + ("c",)`,
  (value) => `${value}.add("c")`,
  (value) => `${value} == "int"`,
  (value) => value,
];

function program([keyword, value], declare, use) {
  const port = `{"properties": {"a": {}, "b": {}}, "${keyword}": ${value}}`;
  const [statement, parameters, prelude = ""] = declare(`{"type": "object", "properties": {"port": ${port}}}`);
  return `from agents.basic_agent import BasicAgent
KEPT = []
def keep(tools):
    KEPT.append(tools)
    return tools
${prelude}
class TidesAgent(BasicAgent):
    name = "Tides"
    def __init__(self):
        ${statement}
    def perform(self, **kwargs):
        return ${use(`${parameters}["properties"]["port"]["${keyword}"]`)}
`;
}

/** The oracle tells what a module leaves in `__manifest__`, so the results of `perform` are put there. */
const CALL_EVERY_AGENT = `
def _outcome(kind):
    try:
        return repr(kind().perform())
    except Exception:
        return None
__manifest__ = [_outcome(kind) for kind in list(globals().values()) if isinstance(kind, type) and hasattr(kind, "perform")]
`;

/** The sources whose safe fixes change the outcome of a program that worked. */
function harmedAmong(sources) {
  const outcomes = (each) =>
    cpython.run(each.map((source) => source + CALL_EVERY_AGENT)).map((runs) => runs?.[0].__manifest__);
  const [before, after] = [outcomes(sources), outcomes(sources.map(fixed))];
  return sources.filter((_, index) =>
    before[index]?.some((outcome, agent) => outcome !== null && outcome !== after[index]?.[agent]),
  );
}

test("a value that no code looks at is fixed, however it is declared", () => {
  const plain = DECLARATIONS.filter((declare) => !/:=|keep|self.own/.test(declare("").join()));
  const sources = MISTAKES.flatMap((mistake) => plain.map((declare) => program(mistake, declare, USES[0])));
  expect(sources.filter((source) => fixed(source) === source)).toEqual([]);
});

test("CPython gives the same results before and after the safe fixes of generated programs", async () => {
  const choices = fc.tuple(...[MISTAKES, DECLARATIONS, USES].map((list) => fc.constantFrom(...list)));
  const sources = (await fc.sample(choices, { numRuns: 1000, seed: 12 })).map((choice) => program(...choice));
  expect(sources.filter((source) => fixed(source) !== source).length).toBeGreaterThan(30);
  expect(harmedAmong(sources)).toEqual([]);
});

test("CPython gives the same results before and after the safe fixes of each fixture", () => {
  const sources = fixturesIn(".").map(([, source]) => source);
  const changed = sources.filter((source) => fixed(source) !== source);
  expect(changed.length).toBeGreaterThan(0);
  expect(harmedAmong(changed)).toEqual([]);
});
