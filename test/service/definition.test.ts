import { expect, test } from "vitest";
import { agentWith } from "../../src/rules/examples.ts";
import {
  createInspector,
  definitionsAt,
  locationAt,
  rangeAt,
  toMonacoLocations,
  toMonacoMarkers,
} from "../../src/service/index.ts";
import { textAt } from "../support/analyzer.ts";

const inspect = await createInspector();

/** The texts that the `|` in the source leads to, each after the name of its file if that is another. */
function definitions(marked, files = {}) {
  const source = marked.replace("|", "");
  const inspection = inspect(source, { filename: "agents/tides_agent.py", readFile: (path) => files[path] });
  return definitionsAt(inspection, marked.indexOf("|")).map(({ range, file }) =>
    file ? `${file}: ${textAt(files[file], range)}` : textAt(source, range),
  );
}

const CONSTANTS = `TEXT = "Lists tides."
ALIAS = TEXT
TEXTS = {"tides": "From a table."}
def text(): return "From a helper."
`;

test.each([
  ["TE|XT", ['"Lists tides."']],
  ["AL|IAS", ['"Lists tides."']],
  ['TEXTS["tides"|]', ['"From a table."']],
  ['TE|XTS["tides"]', ['{"tides": "From a table."}']],
  ["te|xt()", ['"From a helper."']],
  ['"See: " + AL|IAS', ['"Lists tides."']],
  ['"A lit|eral."', []],
  ['"See: " |+ ALIAS', []],
  ["os.get|cwd()", []],
])("%s leads to %j", (description, expected) => {
  expect(definitions(`import os\n${CONSTANTS}${agentWith({ description })}`)).toEqual(expected);
});

test("a key leads to its value, unless that stands beside it", () => {
  const source = CONSTANTS + agentWith({ description: "TEXT" });
  expect(definitions(source.replace('"description"', '"descr|iption"'))).toEqual(['"Lists tides."']);
  expect(definitions(source.replace('"parameters"', '"para|meters"'))).toEqual([]);
});

test("an expression that several agents share leads to each of its values", () => {
  const source = `from basic_agent import BasicAgent
class _Base(BasicAgent):
    def __init__(self):
        super().__init__(self.title, {"description": self.ti|tle})
    def perform(self): pass
class A(_Base): title = "A"
class B(_Base): title = "B"
`;
  expect(definitions(source)).toEqual(['"A"', '"B"']);
});

const IMPORTING = `from texts import TEXT\n${agentWith({ description: "TEXT" })}`;
const TEXTS = { "agents/texts.py": "from words import TEXT", "agents/words.py": 'TEXT = "Lists tides."' };

test.each([": TE|XT", ': "See: " + TE|XT'])("%s leads through imports into another file", (marked) => {
  expect(definitions(IMPORTING.replace(": TEXT", marked), TEXTS)).toEqual(['agents/words.py: "Lists tides."']);
});

test("the name of an agent's class leads to the metadata that it inherits", () => {
  const files = { "agents/base.py": agentWith({ parameters: "{}" }) };
  expect(definitions("from base import TidesAgent as _Base\nclass Der|ived(_Base): pass", files)).toEqual([
    expect.stringMatching(/^agents\/base\.py: \{\s+"description"/),
  ]);
  expect(definitions(agentWith().replace("class Ti", "class Ti|"))).toEqual([]);
});

test("locationAt leads into another file, and rangeAt stays in this one", () => {
  const inspection = inspect(IMPORTING, { filename: "agents/a_agent.py", readFile: (path) => TEXTS[path] });
  const path = ["agents", 0, "metadata", "description"];
  const { file, range } = locationAt(inspection, path);
  expect([file, textAt(TEXTS[file], range)]).toEqual(["agents/words.py", '"Lists tides."']);
  expect(rangeAt(inspection, path).start.offset).toBe(IMPORTING.lastIndexOf("TEXT"));
  expect(inspection.dependencies).toEqual(expect.arrayContaining(Object.keys(TEXTS)));
});

test("Monaco's locations and related places count from one, and have the URI of their file", () => {
  const uriOf = (file = "own.py") => `memory:${file}`;
  const range = { start: { line: 0, character: 4 }, end: { line: 1, character: 0 } };
  const expected = { startLineNumber: 1, startColumn: 5, endLineNumber: 2, endColumn: 1 };
  expect(toMonacoLocations([{ range }, { range, file: "base.py" }], uriOf)).toEqual([
    { uri: "memory:own.py", range: expected },
    { uri: "memory:base.py", range: expected },
  ]);
  const [marker] = toMonacoMarkers([{ range, related: [{ range, file: "base.py", message: "Here." }] }], uriOf);
  expect(marker.relatedInformation).toEqual([{ resource: "memory:base.py", message: "Here.", ...expected }]);
});

test("a path that the report lacks has no place", () => {
  const inspection = inspect(agentWith());
  for (const path of [[], ["manifest"], ["agents", 1, "name"], ["agents", 0, "metadata", "absent", 0]])
    expect([rangeAt(inspection, path), locationAt(inspection, path)]).toEqual([undefined, undefined]);
});
