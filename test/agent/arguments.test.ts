// Generates agents, and has CPython call them to see that what the rules say about their arguments is so.
import * as fc from "fast-check";
import { loadPyodide } from "pyodide";
import { expect, test } from "vitest";
import { analyzer } from "../support/analyzer.ts";

const SCALE = Number(process.env.FUZZ_SCALE ?? 1);
const NAMES = ["a", "b", "c"];
const VALUES = ["open", "shut", "bolt", "oil"];

const indent = (code) => code.replace(/^/gm, "    ");
const fill = (templates, ...parts) =>
  fc
    .tuple(fc.constantFrom(...templates), ...parts)
    .map(([template, ...texts]) =>
      template.replace(/^( *)@(\d)$|\$(\d)/gm, (_, margin, block, word) =>
        block ? texts[block].replace(/^/gm, margin) : texts[word],
      ),
    );

/** In a template, `$0` stands for an argument's name and `@1` for a block. */
const READS = [
  'log(kw.get("$0"))',
  'log(kw["$0"])',
  'log(kw.pop("$0", 1))',
  'log(kw.get("$0").upper())',
  'log("$0" in kw)',
  'x = kw.get("$0")',
  "log(x)",
  "log(len(x))",
  'x = x or "k"',
  'log(read(kw, "$0"))',
  'for k in ("$0", "z"):\n    log(kw.get(k))',
  "log([kw.get(k) for k in KEYS])",
  'KEYS.append("$0")',
  "log(sorted(kw))",
  'log({}.get("z", kw))',
  'if "$0" not in kw:\n    raise KeyError',
  'log(kw.get("$0".lower()))',
  "kw = dict(kw)",
  'kw = {**kw, "$0": "k"}',
  'kw.setdefault("$0", "k")',
  "kw = {k: v for k, v in kw.items() if v}",
  "self.named(**kw)",
  "self.kept = kw",
  'log(self.kept.get("$0"))',
  "other = kw",
  'log(other.get("$0"))',
  "other, x = kw, x",
  'JOBS["one"](kw)',
  '(lambda: log(kw.get("$0")))()',
  "log(1)",
];
const BLOCKS = [
  'if kw.get("$0"):\n    @1',
  'if "$0" not in kw:\n    return "Missing."\n@1',
  "if x:\n    @1\nelse:\n    @2",
  "if not x:\n    raise ValueError\n@1",
  "if len(LOG) % 2:\n    @1",
  "try:\n    @1\nexcept Exception:\n    @2",
  "for _ in range(2):\n    @1\n    @2",
  "while len(LOG) < 3:\n    log(0)\n    @1\n    if x:\n        break\n    @2",
  'def inner():\n    log(kw.get("$0"))\n@1\ninner()',
  "@1\n@2",
  "@1\n@2",
];
const name = fc.constantFrom(...NAMES);
const { block } = fc.letrec((tie) => ({
  block: fc.oneof({ maxDepth: 3 }, fill(READS, name), fill(BLOCKS, name, tie("block"), tie("block"))),
}));

const DISPATCHES = [
  (values) => `${values.map((value) => `if do == "${value}":\n    return "${value}"`).join("\n")}\nreturn "Unknown."`,
  (values) => `${values.map((value) => `if do == "${value}":\n    return "${value}"`).join("\nel")}\nreturn "rest"`,
  (values) => `return {${values.map((value) => `"${value}": "${value}"`).join(", ")}}.get(do.lower(), "Unknown.")`,
  (values) =>
    `match do:\n${values.map((value) => `    case "${value}":\n        return "${value}"\n`).join("")}return "Unknown."`,
];
const values = fc.subarray(VALUES, { minLength: 1 });
const detour = fc.constantFrom(
  "",
  "",
  'do = {"oil": "open"}.get(do, do)',
  'if do[0] == "o":\n    return do',
  "do = do[::-1]",
);

const agents = fc.tuple(block, detour, fc.constantFrom(...DISPATCHES), values, values).map(
  ([body, before, dispatch, handled, offered]) => `
LOG = []
KEYS = ["a"]
JOBS = {"one": lambda given: log(given.get("b"))}
def log(value): LOG.append(repr(value))
def read(given, key): return given.get(key)

class Gate(BasicAgent):
    name = "Gate"
    kept = {}
    metadata = {"description": "A gate.", "parameters": {"type": "object", "required": ["do"], "properties": {
        "a": {}, "b": {}, "c": {}, "do": {"enum": ${JSON.stringify(offered)}}}}}

    def named(self, a=None, c=None, **rest):
        log(c)

    def perform(self, **kw):
${indent(indent(['do = kw["do"]\nx = "k"\nother = {}', body, before, dispatch(handled)].join("\n")))}
`,
);

/** Gives the claims that the calls contradict. */
const JUDGE = `
import itertools, json

def call(code, arguments):
    module = {"BasicAgent": object}
    exec(code, module)
    try:
        result = module["Gate"]().perform(**arguments)
    except Exception:
        result = "raised"
    return result, module["LOG"]

def holds(source, rule, subject):
    code = compile(source, "gate", "exec")
    module = {"BasicAgent": object}
    exec(code, module)
    offered = module["Gate"].metadata["parameters"]["properties"]["do"]["enum"]
    choices = [dict.fromkeys(names, "v") for size in range(4) for names in itertools.combinations("abc", size)]
    calls = [{**given, "do": do} for given in choices for do in offered if subject not in given]
    if rule == "unread-parameter":
        return all(call(code, given) == call(code, {**given, subject: "w"}) for given in calls)
    if rule == "missing-required":
        return all(call(code, given)[0] == "raised" for given in calls)
    if rule == "unhandled-value":
        return all(call(code, {**given, "do": subject})[0] in ("Unknown.", "Missing.", "raised") for given in calls)
    return all(call(code, given)[0] != subject for given in calls)

lambda claims: json.dumps([claim for claim in json.loads(claims) if not holds(*claim)])
`;

/** For each rule, which of the quoted words of its message is the argument or value. */
const SUBJECTS = { "unread-parameter": 0, "missing-required": 1, "unhandled-value": 2, "unoffered-value": 0 };

test("CPython confirms every finding about a generated agent", async () => {
  const claims = (await fc.sample(agents, { numRuns: 400 * SCALE, seed: SCALE })).flatMap((source) =>
    analyzer
      .check(source)
      .diagnostics.filter(
        ({ code, severity }) => code in SUBJECTS && (code !== "missing-required" || severity === "warning"),
      )
      .map(({ code, message }) => [source, code, message.split("`")[2 * SUBJECTS[code] + 1]]),
  );
  const judge = (await loadPyodide()).runPython(JUDGE);
  expect(JSON.parse(judge(JSON.stringify(claims))).slice(0, 3)).toEqual([]);
  for (const rule of Object.keys(SUBJECTS)) {
    expect(claims.filter(([, code]) => code === rule).length, rule).toBeGreaterThan(10 * SCALE);
  }
});
