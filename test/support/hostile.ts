// Files made to exhaust time, memory or the stack. The tests check their results, and the benchmark their cost.
import { spawnSync } from "node:child_process";

const times = (count, piece, separator = "") =>
  Array.from({ length: count }, (_, index) => piece(index)).join(separator);

const agentWith = (setup, probe = "value") => `${setup}
class ProbeAgent(BasicAgent):
    name = "Probe"
    metadata = {"description": "Probes.", "probe": ${probe}}
    def perform(self, **kwargs): pass
`;

/** Just under the limit on a file's size. */
const filledWith = (piece) => piece.repeat(8_300_000 / piece.length);
const inMethod = (lines) => agentWith(`value = 1\ndef unused():\n${lines}`);

const UNKNOWN = { code: "unsupported-expression" };
const REFUSED = { code: "limit-exceeded" };
const BROKEN = { code: "syntax-error" };

/** Each makes its source, and says which `code` check must give or which `value` the probe must have. */
export const HOSTILE = {
  "a huge repeat of a string": [() => agentWith('value = "x" * 10**12'), UNKNOWN],
  "a huge repeat of a list": [() => agentWith("value = [[0] * 100_000] * 100_000"), UNKNOWN],
  "a huge power": [() => agentWith("value = 9 ** 9 ** 9 ** 9"), UNKNOWN],
  "a huge shift": [() => agentWith("value = 1 << 10**12"), UNKNOWN],
  "a huge range": [() => agentWith("value = list(range(10**12))"), UNKNOWN],
  "huge format widths": [
    () =>
      agentWith(
        'value = [f"{1:999999999999}", "%999999999999d" % 1, "x".center(10**12), "{:.999999999f}".format(1.5)]',
      ),
    UNKNOWN,
  ],
  "an endless loop": [() => agentWith("value = []\nwhile len(value) >= 0:\n    value.append(1)"), UNKNOWN],
  "a thousand endless loops": [
    () => agentWith(`value = 0\n${"while value >= 0:\n    value += 1\nvalue = 0\n".repeat(1000)}`),
    REFUSED,
  ],
  "endless recursion": [() => agentWith("def f(n):\n    return f(n + 1) + f(n + 1)\nvalue = f(0)"), UNKNOWN],
  "a list that holds itself": [() => agentWith("value = [1]\nvalue.append(value)"), UNKNOWN],
  "a string that doubles 60 times": [() => agentWith(`value = "x"\n${"value = value + value\n".repeat(60)}`), UNKNOWN],
  "a list that doubles 60 times": [() => agentWith(`value = [1]\n${"value = [value, value]\n".repeat(60)}`), UNKNOWN],
  "a doubled tuple as a key, compared and printed": [
    () => agentWith(`a = b = ()\n${"a = (a, a); b = (b, b)\n".repeat(60)}value = [{a: 1}, a == b, str(a)]`),
    UNKNOWN,
  ],
  "a sum of 50,000 terms": [() => agentWith(`value = ${times(50_000, () => "1", " + ")}`), { value: 50_000 }],
  "a chain of 50,000 attributes": [() => agentWith(`import os\nvalue = os${".a".repeat(50_000)}`), REFUSED],
  "50,000 adjacent strings": [() => agentWith(`value = len(${'"a" '.repeat(50_000)})`), { value: 50_000 }],
  "30,000 comment lines": [
    () => agentWith(`value = [\n${"# remark\n".repeat(30_000)}1]\n${"# remark\n".repeat(30_000)}`),
    { value: [1] },
  ],
  "30,000 continuation lines": [() => agentWith(`value = ${"\\\n".repeat(30_000)} 1`), { value: 1 }],
  "5,000 unknown branches": [
    () =>
      agentWith(`import os\nvalue = {}\n${times(5000, (index) => `if os.getenv("A"):\n    value[${index}] = 1\n`)}`),
    REFUSED,
  ],
  "5,000 agents with a broken constant": [
    () =>
      `M = {"description": [${"true, ".repeat(5000)}]}\n${times(5000, (index) => `class A${index}(BasicAgent):\n    name = "A"\n    metadata = M\n`)}`,
    REFUSED,
  ],
  "5,000 agents and 5,000 failures": [
    () =>
      `${"x = true\n".repeat(5000)}${times(5000, (index) => `class A${index}(BasicAgent):\n    name = "A"\n    metadata = {}\n`)}`,
    { code: "json-literal" },
  ],
  "2,000 classes in a chain": [
    () => `class A0(BasicAgent): pass\n${times(2000, (index) => `class A${index + 1}(A${index}): pass\n`)}`,
    REFUSED,
  ],
  "20,000 invalid properties": [
    () =>
      agentWith(
        "value = 1",
        `1, "parameters": {"type": "object", "properties": {${times(20_000, (index) => `"p${index}": {"type": "int"},\n`)}}}`,
      ),
    { code: "unknown-type" },
  ],
  "20,000 ignored problems in one list": [
    () => agentWith(`value = 1\nflags = [\n${"true,  # agentmeta: ignore[json-literal]\n".repeat(20_000)}]`),
    { value: 1 },
  ],
  "50,000 undefined names": [
    () => inMethod(times(50_000, (index) => `    name${index}\n`)),
    { code: "undefined-name" },
  ],
  "30,000 generic functions": [
    () => inMethod("    def f[T](a: T): pass\n".repeat(30_000)),
    { code: "unsupported-syntax" },
  ],
  "50,000 type aliases on one line": [
    () => inMethod(`    ${"type A = int; ".repeat(50_000)}`),
    { code: "unsupported-syntax" },
  ],
  "a case of 50,000 alternatives": [
    () => inMethod(`    match 1:\n        case ${times(50_000, String, " | ")}: pass`),
    { value: 1 },
  ],
  "150 comprehensions around one long string": [
    () => inMethod(`    ${"[".repeat(150)}"${"a\\n".repeat(1e6)}"${" for a in ()]".repeat(150)}`),
    { value: 1 },
  ],
  "201 nested brackets": [() => agentWith(`value = ${"[".repeat(201)}${"]".repeat(201)}`), REFUSED],
  "101 nested blocks": [
    () => agentWith(`${times(101, (depth) => `${" ".repeat(depth)}if 1:\n`)}${" ".repeat(101)}value = 1`),
    REFUSED,
  ],
  "100,000 unary minuses": [() => agentWith(`value = ${"-".repeat(100_000)}1`), REFUSED],
  "10,000 nested lambdas": [() => agentWith(`value = ${"lambda: ".repeat(10_000)}1`), REFUSED],
  "400 callbacks around one long string": [
    () =>
      agentWith(
        `import outside\nvalue = 1\nf = ${"lambda: ".repeat(400)}"${"a ".repeat(2e6)}"\nfor _ in range(399):\n    outside.keep(f)\n    f = f()`,
      ),
    { value: 1 },
  ],
  "a file of 9 MB": [() => agentWith(`# ${"x".repeat(9_000_000)}`), REFUSED],
  "8 MB in one string": [() => agentWith(`value = 1\ntext = "${filledWith("x")}"`), { value: 1 }],
  "8 MB of ordinary methods": [
    () =>
      inMethod(
        filledWith(
          '    def step(self, rows):\n        """Adds up the amounts that were paid."""\n        paid = [row for row in rows if row["status"] == "paid"]\n        return sum(row["amount"] for row in paid)\n',
        ),
      ),
    { value: 1 },
  ],
  "8 MB of table rows": [
    () =>
      agentWith(
        `value = 1\nROWS = [\n${filledWith('    {"customer": "Northern Lights Ltd", "amount": 1250.5, "status": "paid"},\n')}]`,
      ),
    { value: 1 },
  ],
  "150,000 digits in a list": [() => agentWith(`value = len([${"1,".repeat(150_000)}])`), { value: 150_000 }],
  "800,000 digits in a list": [() => agentWith(`value = [${"1,".repeat(800_000)}]`), REFUSED],
  "490,000 short lines": [() => agentWith("value = 1\n".repeat(490_000)), { value: 1 }],
  "99,000 small functions": [
    () =>
      agentWith(
        `value = 1\n${times(99_000, (index) => `def f${index}(a, b=1):\n for c in a:\n  b += c\n return b\n`)}`,
      ),
    { value: 1 },
  ],
  "240,000 small branches": [
    () => agentWith(`value = 1\n${"if value < 0:\n value = 2\n".repeat(240_000)}`),
    { value: 1 },
  ],
  "800,000 empty dicts": [() => agentWith(`value = [${"{},".repeat(800_000)}]`), REFUSED],
  "400,000 lambdas": [() => agentWith(`value = [${"[lambda: 0],".repeat(400_000)}]`), REFUSED],
  "8 MB of one-letter lines": [() => filledWith("a\n"), REFUSED],
  "8 MB of digits in a list": [() => agentWith(`value = [${filledWith("1,")}]`), REFUSED],
  "8 MB in one sum": [() => agentWith(`value = ${filledWith("1+")}1`), REFUSED],
  "8 MB of f-string fields": [() => agentWith(`value = f"${filledWith("{a}")}"`), REFUSED],
  "8 MB of lines that all differ in shape": [
    () =>
      inMethod(
        times(
          100_000,
          (index) =>
            `    a${[...index.toString(4).padStart(19, "0")].map((digit) => ` ${"+-*/"[digit]} a`).join("")}\n`,
        ),
      ),
    REFUSED,
  ],
  "8 MB of broken lines": [() => filledWith("a b c d e f g h ) (\n"), BROKEN],
  "8 MB of prose": [() => filledWith("This is not Python at all, but a long text in English.\n"), BROKEN],
};

/** What check-hostile.ts says of each, in one new process with a heap of 512 MB. A crash cuts the list short. */
export function checkInSmallHeap(names) {
  const words = ["--max-old-space-size=512", "test/support/check-hostile.ts", ...names];
  const { stdout } = spawnSync(process.execPath, words, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  return stdout
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}
