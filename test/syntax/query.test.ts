import { expect, test, vi } from "vitest";
import { declarationsOf } from "../../src/syntax/declarations.ts";
import { definitionsIn } from "../../src/syntax/definitions.ts";
import { textAt } from "../../src/text/span.ts";
import { grammar, moduleOf } from "./modules.ts";

const located = (source, isWanted?) => definitionsIn(moduleOf(source), isWanted).map(({ at }) => textAt(at));

const DICT = `{"name": "a", "description": f"{b}", 'parameters': {"type": "object"}}`;
const CALL = "types.Tool(inputSchema=S, name=n)";

test.each([
  "x = @@",
  "x = [1, *(@@,), {1: f(k=[@@])}]",
  "if a:\n  pass\nelif @@:\n  pass",
  "if a: pass\nelse: return @@",
  "for tool in [@@]:\n  pass",
  "try:\n  pass\nexcept E: f(@@)\n",
  "@register(@@)\ndef f(): pass",
  "async def f(tool=@@):\n  pass",
  "class A:\n  async def f(self):\n    return [\n      @@,  # one\n    ]",
  "match a:\n  case 1: x = @@",
  "match @@:\n  case 1: pass",
  "x: List[Tool] = [@@]",
])("a definition is located in %j", (template) => {
  expect([DICT, CALL].map((each) => located(template.replace("@@", each)))).toEqual([[DICT], [CALL]]);
});

test("definitions come in source order, each before those nested in it", () => {
  const outer = `dict(name="o", parameters=[${CALL}], input_schema=1)`;
  expect(located(`a = [${outer}, ${DICT}]\nb = ${CALL}\n`)).toEqual([outer, CALL, DICT, CALL]);
});

test.each([
  'x = {"name": 1, "schema": {"parameters": 2}}',
  "x = {name: 1, parameters: 2}; name = parameters = 3",
  "def f(name=1, parameters=2): pass",
  "class A(name=1, parameters=2): pass",
  'match a:\n  case {"name": n, "parameters": p} | Tool(name=n, parameters=p): pass',
  `"""${DICT}"""`,
  `# ${DICT}`,
  `x = = ${DICT}`,
])("none is located in %j", (source) => {
  expect(located(source)).toEqual([]);
});

test("the query does not run unless a wanted line has both keys", () => {
  const query = vi.spyOn(grammar, "query");
  located('parameters = 1\nx = {"name": 1}\n');
  located(`template = """${DICT}"""`);
  located(`metadata = ${DICT}`, () => false);
  expect(query).not.toHaveBeenCalled();
  query.mockRestore();
});

test("declarations are assignments to the name or to that attribute of self", () => {
  const source = `metadata: Dict[str, Any] = {1 2}
a = self.metadata = B
other.metadata = C
metadata += D
metadata: dict
f(metadata=E)
if metadata == F: metadata = G
`;
  const found = [...declarationsOf(moduleOf(source), "metadata")];
  expect(found.map(({ target, value, isAnnotated }) => [textAt(target), textAt(value), isAnnotated])).toEqual([
    ["metadata", "{1 2}", true],
    ["self.metadata", "B", false],
    ["metadata", "G", false],
  ]);
});
