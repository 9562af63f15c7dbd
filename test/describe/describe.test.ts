import { loadPyodide } from "pyodide";
import { describe, expect, test } from "vitest";
import { analyzer, textAt } from "../support/analyzer.ts";

const optional = (isOptional) => (isOptional ? "?" : "");
const importsOf = (source) => analyzer.describe(source).imports.map((each) => each.module + optional(each.isOptional));
const variablesOf = (source) =>
  analyzer.describe(source).environment.map((each) => String(each.name) + optional(each.isOptional));

const IMPORTS_BY_AST = `
import ast, importlib, inspect, json

def imports(source):
    nodes = [node for node in ast.walk(ast.parse(source)) if isinstance(node, (ast.Import, ast.ImportFrom))]
    for node in sorted(nodes, key=lambda node: (node.lineno, node.col_offset)):
        if isinstance(node, ast.Import):
            yield from ([node.lineno, alias.name] for alias in node.names)
        else:
            yield [node.lineno, "." * node.level + (node.module or "")]

names = ["shutil", "tempfile", "platform", "zipfile", "uuid", "json", "logging.handlers", "pdb"]
sources = [inspect.getsource(importlib.import_module(name)) for name in names]
json.dumps([[source, list(imports(source))] for source in sources])
`;

test("gives the docstring, and the constants as they stand after import", () => {
  const source = `"""Lists the tides."""
import os
PORTS = ["Hull"]
PORTS.append("Leith")
LIMITS = {"days": 7, "home": os.getcwd()}
def helper(): pass
class Helper: pass
`;
  const { docstring, constants } = analyzer.describe(source);
  expect(docstring).toMatchObject({ complete: true, value: "Lists the tides." });
  expect(textAt(source, docstring.range)).toBe('"""Lists the tides."""');
  expect(Object.keys(constants)).toEqual(["PORTS", "LIMITS"]);
  expect(constants.PORTS).toMatchObject({ complete: true, value: ["Hull", "Leith"] });
  expect(constants.LIMITS).toMatchObject({ complete: false, partial: { days: 7, home: null } });
});

test("an empty file has nothing to describe", () => {
  expect(analyzer.describe("")).toEqual({ docstring: null, constants: {}, imports: [], environment: [] });
});

test("a line that does not parse costs only itself", () => {
  const source = 'import os\nx = = 1\ndef f():\n    import json\n    return os.getenv("A")\n';
  expect([importsOf(source), variablesOf(source)]).toEqual([["os", "json"], ["A?"]]);
});

describe("imports", () => {
  test.each([
    ["import a.b as c, d\nfrom e.f import g, h", ["a.b", "d", "e.f"]],
    ["from . import a\nfrom ..b.c import *", [".", "..b.c"]],
    ['# import a\n"import b"\nx = """\nimport c\n"""\nimportant = 1', []],
    ["class A:\n    def f(self):\n        if x: import a; import b\nimport c", ["a", "b", "c"]],
    ["try:\n    import a\nexcept ImportError:\n    import b\nelse:\n    import c", ["a?", "b", "c"]],
    ["try:\n    import a\nexcept (OSError, Exception):\n    pass", ["a?"]],
    ["try:\n    import a\nexcept ValueError:\n    pass", ["a"]],
    ['try:\n    import a\nexcept ImportError:\n    raise RuntimeError("Install a.")', ["a"]],
    ["try:\n    import a\nexcept ImportError:\n    sys.exit(1)", ["a"]],
    ["try:\n    def f():\n        import a\nexcept ImportError:\n    pass", ["a"]],
    ["with contextlib.suppress(ImportError):\n    import a", ["a?"]],
    ["if typing.TYPE_CHECKING:\n    import a\nelse:\n    import b", ["a?", "b"]],
    ['if __name__ == "__main__":\n    import a', ["a?"]],
  ])("in %j", (source, modules) => {
    expect(importsOf(source)).toEqual(modules);
  });

  test("equal those that CPython's ast finds in part of its own library", async () => {
    const modules = JSON.parse((await loadPyodide()).runPython(IMPORTS_BY_AST));
    expect(modules.flatMap(([, imports]) => imports).length).toBeGreaterThan(100);
    for (const [source, imports] of modules) {
      expect(analyzer.describe(source).imports.map(({ module, range }) => [range.start.line + 1, module])).toEqual(
        imports,
      );
    }
  });

  test("have an origin and a range", () => {
    const lines = [
      "import xml.dom",
      "from agents.basic_agent import BasicAgent",
      "from . import units",
      "import requests",
    ];
    const source = `\uFEFF${lines.join("\r\n")}`;
    expect(analyzer.describe(source).imports.map(({ origin, range }) => [origin, textAt(source, range)])).toEqual(
      ["standard", "host", "project", "package"].map((origin, index) => [origin, lines[index]]),
    );
  });
});

describe("environment variables", () => {
  test.each([
    ['os.environ["A"], os.environ.get("B"), os.getenv(key="C"), "D" in os.environ', ["A", "B?", "C?", "D?"]],
    ['os.environ.pop("A"), os.environ.pop("B", 0), os.environ.setdefault("C", "")', ["A", "B?", "C?"]],
    ['os.getenv("A", os.environ["B"])', ["A?", "B"]],
    ['# os.environ["A"]\nx = "os.getenv(\'B\')"\ny = f"{os.getenv(\'C\')}"', ["C?"]],
    ['os.environ["A"] = "1"\nos.environ.update(B="2")\ndel os.environ["C"]', []],
    ['class A:\n    def f(self, a=os.getenv("A")):\n        return lambda: os.environ["B"]', ["A?", "B"]],
    ['@wrap(os.getenv("A"))\ndef f(): pass', ["A?"]],
    ['import os as system\nsystem.environ["A"]', ["A"]],
    ['from os import environ as E, getenv\ndef f():\n    return E["A"], getenv("B")', ["A", "B?"]],
    ['from os import *\nenviron["A"]', ["A"]],
    ['def f():\n    return read("B"), env["A"]\nenv = os.environ\nread = env.get', ["B?", "A"]],
    ['env = dict(os.environ)\nenv["A"] = "1"\nenv.get("B")', ["B?"]],
    ['__import__("os").getenv("A")', ["A?"]],
    ['def f(os, environ):\n    return os.environ["A"], environ["B"], request.environ["C"]', []],
    ['KEY = "A"\ndef f():\n    name = f"{KEY}_B"\n    return os.getenv(KEY), os.getenv(name + "_C")', ["A?", "A_B_C?"]],
    ['KEYS = ["A"]\nKEYS.append("B")\ndef f():\n    for key in KEYS:\n        os.getenv(key)', ["A?", "B?"]],
    ['key = "X"\nx = [os.environ[key] for key in ("A", "B")], lambda key: os.getenv(key)', ["A", "B", "null?"]],
    ["def f(name):\n    return os.environ[name]", ["null"]],
    ['KEY = "A"\ndef f():\n    global KEY\n    KEY = "B"\ndef g():\n    return os.getenv(KEY)', ["null?"]],
    ["run(env={**os.environ})\nrun(env=os.environ.copy())", ["null?", "null?"]],
    ['try:\n    os.environ["A"]\nexcept KeyError:\n    os.environ["B"]', ["A?", "B"]],
    ['{key: os.environ[key] for key in ["A"] if key in os.environ}', ["A?", "A?"]],
    ['if "A" in os.environ:\n    os.environ["A"]', ["A?", "A?"]],
    ['x = os.environ["A"] if os.getenv("A") else os.environ["B"]', ["A?", "A?", "B"]],
  ])("in %j", (source, variables) => {
    expect(variablesOf(`import os\n${source}\n`)).toEqual(variables);
  });

  test("have the range of the read", () => {
    const source = 'import os\nx = os.environ.get("A", "é") + os.environ["B"]\n';
    const texts = analyzer.describe(source).environment.map(({ range }) => textAt(source, range));
    expect(texts).toEqual(['os.environ.get("A", "é")', 'os.environ["B"]']);
  });
});
