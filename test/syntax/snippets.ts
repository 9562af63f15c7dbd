// Snippets, and the versions of CPython that compile them. scripts/check-versions.ts confirms this with real ones.
import { PYTHON_VERSIONS, type PythonVersion } from "../../src/syntax/scan/version.ts";

const inAsync = (line) => `async def f():\n    ${line}`;
const inCase = (pattern) => `match x:\n    case ${pattern}:\n        pass`;
const handling = (clause, body = "pass") => `def f():\n  for x in y:\n    try: pass\n    ${clause}:\n      ${body}`;

const SINCE = {
  "3.9": [
    "with (a as b, c as d): pass",
    "@a[0].b\ndef f(): pass",
    "x = {y := 1}, {y := z for z in a}, a[(y := 1)], a[(*b,)]",
    "for x in *a, *b: pass",
    "match = type = case = 1; match(x); type[x] = 2; match[x]: int",
    `f"{a['#']} {b!r:>{c}} {d=} {e != f} {g:\\n}"`,
    `f"""{a["k"]} {\nb}"""`,
    `f"{f'{a}'}" "{"`,
    "[(y := x) for x in a]; [lambda: (x := 1) for x in a]",
    "x = a.__debug__, __debug__",
    inAsync("[[x async for x in a] async for y in b]; [y for y in [x async for x in a]]"),
    inAsync("[(x async for x in a) for y in b]; await a ** -b"),
    handling("except (A, B) as e", "break"),
  ],
  "3.10": [
    "a[b := 1]",
    "a[0, b := 1]",
    ...[
      "1 | -2.5 | 'a' 'b' | None | b'c' | 1 - 2j | a.b",
      "[a, *_] | (a, *_) | {'k': a} | A(a) | A(b=[a]) | (0 as a)",
      "{1: _, -1: _, a.b: _, a.b: _, **rest}",
      "A(a, b=1 | 2 as c, d=_)",
      "() | [] | {} | A()",
      "*a, b",
      "(*a,)",
      "1 | _",
      "a if a: pass\n    case b",
    ].map(inCase),
  ],
  "3.11": [
    "a[*b]",
    "a[1, *b] = 2",
    "def f(*a: *b): pass",
    handling("except* A"),
    handling("except* A", "for z in y: break"),
    inAsync("[[x async for x in a] for y in b]"),
    inAsync("[[await x for x in a] for y in b]"),
    "([await x for x in a] for y in b)",
  ],
  "3.12": [
    "type A = int",
    "if a: type A[T] = list[T]; type B = A",
    "def f[T: int, *U, **P](a: T): pass",
    "class A[T: (int, str)](B[T]): pass",
    `f"{a["k"]}"`,
    `f'{a:{b['k']}}'`,
    `f"{f'{a["k"]}'}"`,
    `f'{"it's"}'`,
    `f"""{"""a"""}"""`,
    `f"{'\\n'.join(a)}"`,
    `rf"{'\\d'}"`,
    `f"""{a \\\n}"""`,
    `f"""{a # why\n}"""`,
    `f"{a +\nb}"`,
    `f"{a!r }"`,
    `f"{a:{b:{c}}}"`,
    `def f():\n    return [f"{a["k"]}" for a in b]`,
  ],
  "3.13": ["def f[T = int](): pass", "type A[*T = *B] = int"],
  "3.14": [handling("except A, B"), handling("except* A, B"), `t"{a}"`],
};

const UNTIL_3_13 = ["x: (y := 1)", "def f():\n    def g(a: (yield)): pass", inAsync("def g() -> await a: pass")];

const NEVER = [
  ...["@ = 1", "a.@ = 1", "f(@=1)", "def f(@): pass", "import a as @", "class @: pass", "(@ := 1)"].map((line) =>
    line.replace("@", "__debug__"),
  ),
  "a[*b:]",
  `f"{*a}"`,
  `f"{a:{b:{c:{d}}}}"`,
  "def f():\n    global x\n    x: int",
  "[x := 0 for x in a]",
  "[[(y := 0) for x in a] for y in b]",
  "[x for x in (y := a)]",
  "class A:\n    [(y := x) for x in a]",
  inAsync("await await a"),
  inAsync("await -a"),
  handling("except*"),
  ...["break", "continue", "if a: return"].map((body) => handling("except* A", body)),
  "type A = (yield)",
  "type A = int, str",
  "type A: int",
  ...["T: (x := 1)", "T = (yield)", "T: await a", "T, *T", "*T: int", "T = int, U", "T = *int", ""].map(
    (list) => `def f[${list}](): pass`,
  ),
  "class A[T]((x := B)): pass",
  "def f[T](a: (x := B)): pass",
  ...[
    "{**a, 'k': b}",
    "{**_}",
    "{a: 1}",
    "{(1): 1}",
    "{1: _, True: _}",
    "{f'': _}",
    "f''",
    "1 as _",
    "1 as a as b",
    "A(a=1, b)",
    "A(a=1, a=2)",
    "[a=1]",
    "a, a",
    "*a",
    "*a, *b",
    "[**a]",
    "a | 1",
    "[a] | [b]",
    "1 + 1",
    "'a'.b",
    "a: pass\n    case 1",
  ].map(inCase),
];

export interface Snippet {
  source: string;
  acceptedBy: readonly PythonVersion[];
}

const snippetsOf = (sources, acceptedBy): Snippet[] => sources.map((source) => ({ source: `${source}\n`, acceptedBy }));

export const SNIPPETS = [
  ...PYTHON_VERSIONS.flatMap((version, index) => snippetsOf(SINCE[version], PYTHON_VERSIONS.slice(index))),
  ...snippetsOf(UNTIL_3_13, PYTHON_VERSIONS.slice(0, -1)),
  ...snippetsOf(["from __future__ import annotations\nx: (y := 1)"], ["3.9"]),
  ...snippetsOf(NEVER, []),
];
