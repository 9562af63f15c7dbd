import { describe, expect, test } from "vitest";
import { applyEdits } from "../../src/index.ts";
import { agentWith } from "../../src/rules/examples.ts";
import { PERFORM_RULES } from "../../src/rules/perform/index.ts";
import { analyzer, textAt } from "../support/analyzer.ts";

const CODES = new Set(["syntax-error", ...PERFORM_RULES.map(({ code }) => code)]);
CODES.delete("undefined-name");

/** `body` is the lines of `perform`, and `after` what follows it, indented as at the top of the file. */
function agent(schema, body, { after = "", signature = "self, **kwargs" } = {}) {
  const perform = `def perform(${signature}):\n${body.replace(/^/gm, "        ")}\n\n${after}`;
  return agentWith({ ...schema, perform });
}
const diagnosticsOf = (source) => analyzer.check(source).diagnostics.filter(({ code }) => CODES.has(code));
const findingsOf = (source) =>
  diagnosticsOf(source).map(({ severity, code, range }) => `${severity} ${code} ${textAt(source, range)}`);
const method = (text) => text.replace(/^/gm, "    ");

const PORT = { properties: '"port": {"type": "string"}' };
const TWO = { properties: '"port": {"type": "string"}, "day": {"type": "string"}' };
const withEnum = (...members) => ({ properties: `"do": {"type": "string", "enum": ${JSON.stringify(members)}}` });

describe("unread-parameter", () => {
  test.each([
    ['return kwargs.get("port")'],
    ['return kwargs.pop("port", "") + "day"'],
    ['args = kwargs\nreturn args.get("port")'],
    ['args = dict(kwargs)\nreturn args.get("port")'],
    ['args = {**kwargs}.copy() or {}\nreturn args.get("port")'],
    ['rest = {k: v for k, v in kwargs.items() if v}\nreturn rest.get("port")'],
    ['return str("port" in kwargs)  # kwargs.get("day")'],
    ['for key in ("port",):\n    print(kwargs.get(key))'],
    ["return str([kwargs.get(key) for key in KEYS])", 'KEYS = ["port"]'],
    ["for key, label in ROWS:\n    print(label, kwargs.get(key))", 'ROWS = [("port", "day")]'],
    ["for key, label in ROWS.items():\n    print(label, kwargs.get(key))", 'ROWS = {"port": "day"}'],
    ['def read(key):\n    return kwargs.get(key)\nreturn read("port")'],
    ['args = {}\nwhile input():\n    print(args.get("port"))\n    args = kwargs'],
    ['def read():\n    return args.get("port")\nargs = kwargs\nreturn read()'],
    ['def later():\n    return kwargs.get("port")\nreturn str(later)'],
    ['return read(kwargs, "port")', "def read(args, key):\n    return args.get(key)"],
    ["return self.run(kwargs)", method('def run(self, args):\n    return args.get("port")')],
    ["return self.run(**kwargs)", method("def run(self, port=None, day=None, **rest):\n    return port")],
    ["return self.run(kwargs)", method('@staticmethod\ndef run(args):\n    return args.get("port")')],
    ["return self.__run(kwargs)", method('def __run(self, args):\n    return args.get("port") or self.__run(args)')],
    ["return self.same(kwargs).get('port')", method("def same(self, args):\n    return args")],
    ['return {"a": self.run}["a"](kwargs)', method('def run(self, args):\n    return args.get("port")')],
    ['return JOBS["a"](**kwargs)', 'JOBS = {"a": lambda port="", **rest: port}'],
    [
      'return self.jobs["a"](kwargs)',
      method('def __init__(self):\n    self.jobs = {"a": self.run}\ndef run(self, args):\n    return args.get("port")'),
    ],
  ])("follows the arguments through %j", (body, after) => {
    expect(findingsOf(agent(TWO, body, { after }))).toEqual(['info unread-parameter "day"']);
  });

  test.each([
    ["import json\nreturn json.dumps(kwargs)"],
    ["return kwargs"],
    ['return requests.get("/tides", params=kwargs).text'],
    ["yield kwargs"],
    ['return f"{kwargs}"'],
    ['return "{day}".format(**kwargs)'],
    ["for key, value in kwargs.items():\n    print(key, value)"],
    ["return kwargs.get(input())"],
    ["self.args = kwargs"],
    ["global last\nlast = kwargs"],
    ["return [kwargs]"],
    ["return str(locals())"],
    ["return self.inherited(kwargs)"],
    ["return run(kwargs)", "import functools\n@functools.cache\ndef run(args):\n    return 1"],
    ['return JOBS["a"](kwargs)', 'JOBS = {"a": lambda args: 1}\nJOBS["a"] = print'],
    ["return str([kwargs.get(key) for key in KEYS])", 'KEYS = ["port"]\nKEYS.append("day")'],
    ["return run(kwargs)", "def run(*given):\n    return given"],
    ["if input():\n    run = print\nreturn run(kwargs)", "def run(args):\n    return 1"],
    ['"""To do."""\nreturn "Not yet."'],
  ])("knows that it has lost track in %j", (body, after) => {
    expect(findingsOf(agent(TWO, body, { after }))).toEqual([]);
  });

  test("a named parameter counts once the code uses it", () => {
    const body = '"""Takes port and day."""\nif input():\n    return port';
    const source = agent(TWO, body, { signature: "self, port=None, day=None, **kwargs" });
    expect(findingsOf(source)).toEqual(['info unread-parameter "day"']);
  });

  test("follows a perform that is inherited from another file", () => {
    const base = `from basic_agent import BasicAgent
def port_of(args):
    return args.get("port") or args.get("harbour")
class Base(BasicAgent):
    def perform(self, **kwargs):
        return port_of(kwargs)
`;
    const source = agentWith({ ...TWO, perform: "" })
      .replace("(BasicAgent)", "(base.Base)")
      .replace(/^.*/, "import base");
    const readFile = (path) => (path === "agents/base.py" ? base : undefined);
    const { diagnostics } = analyzer.check(source, { filename: "agents/tides_agent.py", readFile });
    expect(diagnostics.map(({ code, range }) => [code, textAt(source, range)])).toEqual([
      ["unread-parameter", '"day"'],
    ]);
  });

  test("follows super() and a subclass's own methods", () => {
    const base = agent(TWO, "return self.run(kwargs)").replace("TidesAgent", "_Base");
    const derived = `class Tides(_Base):
    def perform(self, **given):
        return super().perform(**given)
    def run(self, args):
        return args.get("port")
`;
    expect(findingsOf(base + derived)).toEqual(['info unread-parameter "day"']);
  });
});

describe("undeclared-argument", () => {
  const read = 'print(kwargs.get("port"))\n';
  test.each([
    [`${read}return kwargs.get("day")`, ['info undeclared-argument "day"']],
    [`${read}return kwargs["day"]`, ['warning undeclared-argument "day"']],
    [`${read}if "day" in kwargs:\n    return kwargs["day"]`, ['info undeclared-argument "day"']],
    [`${read}return run(kwargs)`, ['warning undeclared-argument "day"']],
    [`${read}kwargs["day"] = 1\nreturn run(kwargs)`, []],
    [`${read}kwargs.setdefault("day", 1)\nreturn run(kwargs)`, []],
    [`${read}kwargs.update(load())\nreturn run(kwargs)`, []],
    [`${read}return run({**kwargs, "day": 1})`, []],
    [`${read}return run(load() or kwargs)`, []],
    [`${read}kwargs = load()\nreturn run(kwargs)`, []],
    [`${read}return kwargs["user_guid"] + kwargs["_trace"]`, []],
  ])("%j", (body, findings) => {
    expect(findingsOf(agent(PORT, body, { after: 'def run(args):\n    return args["day"]' }))).toEqual(findings);
  });

  test.each([[{ properties: "" }], [{ parameters: '{"type": "object"}' }]])("is a warning for %j", (schema) => {
    expect(findingsOf(agent(schema, 'return kwargs.get("day")'))).toEqual(['warning undeclared-argument "day"']);
  });

  test("allows for a table whose functions are called in two ways", () => {
    const body = `${read}job = JOBS[input()]\nreturn job("now", **kwargs) if job is timed else job(**kwargs)`;
    const after = 'def timed(when, **rest):\n    return when\nJOBS = {"a": timed, "b": lambda **rest: 1}';
    expect(findingsOf(agent(PORT, body, { after }))).toEqual([]);
  });

  test("names the unread parameter that was probably meant", () => {
    const messages = diagnosticsOf(agent(PORT, 'return kwargs.get("ports")')).map(({ message }) => message);
    expect(messages.at(-1)).toContain("Did you mean `port`?");
  });
});

describe("missing-required", () => {
  test.each([
    ['return kwargs["port"]', 'warning missing-required "port"'],
    ['return kwargs.pop("port")', 'warning missing-required "port"'],
    ['return kwargs.get("port").upper()', 'warning missing-required kwargs.get("port").upper'],
    ['port = kwargs.get("port")\nreturn int(port)', "warning missing-required int(port)"],
    ['port = kwargs.get("port")\nif not port:\n    raise ValueError', "warning missing-required raise ValueError"],
    ['try:\n    return kwargs["port"]\nexcept ValueError:\n    pass', 'warning missing-required "port"'],
    ['if "port" not in kwargs:\n    raise ValueError', "warning missing-required raise ValueError"],
    ['if input():\n    return kwargs["port"]', 'info missing-required "port"'],
    ['if input():\n    return "x"\nreturn kwargs["port"]', 'info missing-required "port"'],
  ])("finds %j", (body, finding) => {
    expect(findingsOf(agent(PORT, body))).toEqual([finding]);
  });

  test.each([
    'if "port" not in kwargs:\n    return "Which port?"\nreturn kwargs["port"]',
    'return kwargs["port"] if kwargs.get("port") else ""',
    'try:\n    return kwargs["port"]\nexcept KeyError:\n    return "Which port?"',
    'port = kwargs.get("port")\nif port is None:\n    port = "Hull"\nreturn port.upper()',
    'port = kwargs.get("port")\nif input():\n    port = "Hull"\n    return port.upper()',
    'return kwargs.get("port", "").upper()',
    'return (kwargs.get("port") or "").upper()',
    'kwargs.setdefault("port", "Hull")\nreturn kwargs["port"]',
    'missing = [key for key in ["port"] if key not in kwargs]\nreturn missing or kwargs["port"]',
  ])("accepts %j", (body) => {
    expect(findingsOf(agent(PORT, body))).toEqual([]);
  });

  test("finds a named parameter without a default, unless it is required", () => {
    const signature = "self, port, **kwargs";
    expect(findingsOf(agent(PORT, "return port", { signature }))).toEqual(["warning missing-required port"]);
    const parameters = '{"type": "object", "properties": {"port": {"type": "string"}}, "required": ["port"]}';
    expect(findingsOf(agent({ parameters }, "return port", { signature }))).toEqual([]);
  });
});

describe("an enum and the code", () => {
  const DISPATCHES = [
    ['if do == "open":\n    return 1\nelif do == "shut":\n    return 2\nelse:\n    return "Unknown action."'],
    ['if do == "open":\n    return 1\nif "shut" == do:\n    return 2\nraise ValueError(do)'],
    [
      'match do:\n    case "open":\n        return 1\n    case "shut":\n        return 2\n    case _:\n        return f"Invalid: {do}"',
    ],
    ['job = {"open": self.a, "shut": self.b}.get(do)\nreturn job() if job else "No such action."'],
    ['job = JOBS.get(do)\nif job is None:\n    return "Unsupported."\nreturn job', 'JOBS = {"open": 1, "shut": 2}'],
    [
      'if do == "open":\n    x = 1\nelif do == "shut":\n    x = 2\nelse:\n    x = {"error": "Unknown action."}\nreturn x',
    ],
    ['if do == "open":\n    return 1\nelif do == "shut":\n    return 2'],
    ['job = {"open": self.a, "shut": self.b}.get(do)\nreturn job()'],
    ["return self.JOBS[do]", method('JOBS = {"open": 1, "shut": 2}')],
    ['if do not in JOBS:\n    return "Unknown."\nreturn JOBS[do]', 'JOBS = {"open": 1, "shut": 2}'],
    ["return run(str(do).strip().lower())", 'def run(what):\n    return {"open": 1, "shut": 2}[what]'],
  ];
  const findingsFor = (members, body, after) =>
    findingsOf(agent(withEnum(...members), `do = kwargs.get("do", "")\n${body}`, { after }));

  test.each(DISPATCHES)("agree, lag and lead in %j", (body, after) => {
    expect(findingsFor(["open", "shut"], body, after)).toEqual([]);
    expect(findingsFor(["open"], body, after)).toEqual(['info unoffered-value "shut"']);
    expect(findingsFor(["open", "shut", "bolt"], body, after)).toEqual(['warning unhandled-value "bolt"']);
  });

  test.each([
    ['if do == "open":\n    return 1\nreturn "The gate is shut."'],
    ['if do in ("open", "unlock"):\n    return 1\nif do == "shut" or do == "close":\n    return 2'],
    ['match do:\n    case "open" | "unlock":\n        return 1'],
    ['return {"open": self.a, "unlock": self.a, "shut": self.b}[do]()'],
    ['do = {"unlock": "open"}.get(do, do)\nif do == "open":\n    return 1'],
    ['do = do or "help"\nif do == "help":\n    return 1\nif do == "open":\n    return 2'],
    ['if not do:\n    do = guess()\nif do == "help":\n    return 1\nif do == "open":\n    return 2'],
    ['if do.upper() == "OPEN":\n    return 1\nif do.upper() == "SHUT":\n    return 2\nreturn "Unknown."'],
    ['if do.startswith("sh"):\n    return 1\nif do == "open":\n    return 2\nreturn "Unknown."'],
    ['if do in load():\n    return 1\nif do == "open":\n    return 2\nreturn "Unknown."'],
    ['if hasattr(self, f"do_{do}"):\n    return 1\nif do == "open":\n    return 2\nreturn "Unknown."'],
    ['return {"open": self.a}.get(do, self.b)()'],
    ['if do in ("unlock", "lift"):\n    do = "open"\nif do == "open":\n    return 1'],
    ['if self.is_open:\n    return self.shut()\nif do == "open":\n    return 1\nreturn "Unknown."'],
    ['if input():\n    return {"open": 1}[do]\nif kwargs.get("do") == "open":\n    return 1'],
    ["return JOBS[do]", 'JOBS = {"open": 1}\nJOBS["shut"] = 2'],
  ])("accepts %j", (body, after) => {
    expect(findingsFor(["open", "shut"], `${body}\nreturn "Done."`, after)).toEqual([]);
  });
});

describe("default-mismatch", () => {
  const withDefault = (value) => ({ properties: `"days": {"default": ${value}}` });

  test.each([
    ["7", 'return kwargs.get("days", 1)', ["warning default-mismatch 1"]],
    ["7", 'return kwargs.get("days") or -7', ["warning default-mismatch -7"]],
    ["7", 'return kwargs.get("days", DAYS)', ["warning default-mismatch DAYS"]],
    ["True", 'return kwargs.get("days", False)', ["warning default-mismatch False"]],
    ["7", 'return kwargs.get("days", 7) + kwargs.get("days", 1)', ["info default-mismatch 1"]],
    ["3", 'return kwargs.get("days", DAYS)', []],
    ["7", 'return kwargs.get("days", 7.0) + int(kwargs.get("days", "7"))', []],
    ["7", 'return kwargs.get("days", None)', []],
    ["7", 'return kwargs.get("days", 0) or 7', []],
    ["7", 'return kwargs.get("days", load())', []],
  ])("default %s and %j", (value, body, findings) => {
    expect(findingsOf(agent(withDefault(value), body, { after: "DAYS = 3" }))).toEqual(findings);
  });

  test("compares a named parameter's default", () => {
    const source = agent(withDefault("7"), "return days", { signature: "self, days=1, **kwargs" });
    expect(findingsOf(source)).toEqual(["warning default-mismatch 1"]);
  });
});

describe("fixes", () => {
  const STRING = { type: "string" };
  test.each([
    [
      PORT,
      'return kwargs.get("port", "") * kwargs.get("days", 1)',
      { properties: { port: STRING, days: { type: "integer" } } },
    ],
    [{ parameters: '{"type": "object"}' }, 'return kwargs.get("port")', { properties: { port: STRING } }],
    [PORT, 'return kwargs["port"]', { required: ["port"] }],
    [withEnum("a"), 'return {"a": 1, "b": 2}.get(kwargs.get("do"))', { properties: { do: { enum: ["a", "b"] } } }],
    [{ properties: '"n": {"default": 7}' }, 'return kwargs.get("n", 1)', { properties: { n: { default: 1 } } }],
  ])("mend %j for %j", (schema, body, mended) => {
    const source = agent(schema, body);
    const [{ fix }] = diagnosticsOf(source);
    const fixed = applyEdits(source, fix.edits);
    expect(fix.safe).toBe(false);
    expect(analyzer.extract(fixed).agents[0].metadata.value.parameters).toMatchObject(mended);
    expect(findingsOf(fixed)).toEqual([]);
  });

  test("give metadata without parameters all that perform reads", () => {
    const source = agent(PORT, 'return kwargs.get("port") or kwargs.get("all", False)').replace(
      / *"parameters".*\n/,
      "",
    );
    const fixed = applyEdits(source, diagnosticsOf(source)[0].fix.edits);
    expect(analyzer.extract(fixed).agents[0].metadata.value.parameters).toEqual({
      type: "object",
      properties: { port: STRING, all: { type: "boolean" } },
    });
  });

  test("keep the file's quotes and line ends", () => {
    const source = agent(PORT, "return kwargs.get('port') or kwargs.get('day')")
      .replace('"port": {"type": "string"}', '\n            "port": {"type": "string"},\n        ')
      .replaceAll('"', "'")
      .replaceAll("\n", "\r\n");
    const fixed = applyEdits(source, diagnosticsOf(source)[0].fix.edits);
    expect(fixed).toBe(source.replace("'string'},\r\n", "$&            'day': {'type': 'string'},\r\n"));
  });
});
