// Mistakes that stop a file from loading, although no value that is reported depends on them.
import { expect, test } from "vitest";
import { LOAD_ERRORS } from "../support/agreement.ts";
import { analyzer, codesOf } from "../support/analyzer.ts";
import { startCPython } from "../support/cpython.ts";
import { blocks, lines } from "../support/templates.ts";
import { withPrelude } from "./differential/prelude.ts";

const cpython = await startCPython();

const STATEMENTS = lines`
  L.push("c") ¦ D.append("c") ¦ D.a ¦ L.keys() ¦ S.append("c") ¦ S.length ¦ N.strip() ¦ (1, 2).append(3) ¦ {"a"}.append("b") ¦ None.strip() ¦ B.absent ¦ _Box.absent ¦ f.absent
  D["absent"] ¦ L[5] ¦ L["a"] ¦ S[9] ¦ None["a"] ¦ N[0] ¦ f["a"] ¦ B["a"] ¦ {"a"}[0] ¦ D[L] ¦ {D} ¦ {L: 1}
  None["a"] = 1 ¦ S[0] = "x" ¦ (1, 2)[0] = 3 ¦ L[5] = 1 ¦ L["a"] = 1 ¦ B["a"] = 1 ¦ D.a = 1 ¦ S.a = 1 ¦ None.a = 1
  del D["absent"] ¦ del B.absent ¦ del _Box.absent ¦ del absent
  S + N ¦ N + S ¦ S + None ¦ S + L ¦ L + S ¦ L + (1,) ¦ D + E ¦ D | L ¦ S - T ¦ S * T ¦ N / 0 ¦ N % 0 ¦ -S ¦ S < N ¦ None > 0 ¦ N in S ¦ S in N ¦ S in None ¦ L += N
  ", ".join([1, 2]) ¦ ", ".join(None) ¦ "%s %s" % S ¦ "%d" % S ¦ "{} {}".format(S) ¦ "{port}".format(S) ¦ f"{S:d}" ¦ S.upper(1)
  L.append(1, 2) ¦ L.append() ¦ L.extend(N) ¦ L.remove("absent") ¦ [].pop() ¦ D.pop("absent") ¦ D.update(L) ¦ D.update(N) ¦ D.get() ¦ D.get("a", default=1)
  len(N) ¦ len(None) ¦ len() ¦ int(S) ¦ int(None) ¦ float(S) ¦ list(N) ¦ dict(L) ¦ sorted([1, "a"]) ¦ max([]) ¦ sum(L) ¦ range(S) ¦ next(iter([])) ¦ next(L) ¦ getattr(B, "absent")
  super() ¦ S() ¦ D() ¦ None() ¦ B() ¦ ("a", "b")("c") ¦ f(1, 2) ¦ f(absent=1) ¦ f(*N) ¦ f(**L) ¦ g(1, x=2) ¦ _Box(1, 2) ¦ _Box.put("a")
  a, b = K ¦ a, b = N ¦ a, b = None ¦ [*N] ¦ {**L} ¦ {**None} ¦ for a in None: pass ¦ for a, b in D: pass ¦ with S: pass ¦ with B: pass ¦ assert not L ¦ raise S
  json.loads("{'a': 1}") ¦ json.loads("")
  class _A(_Box, _Box): pass ¦ class _A(object, _Box): pass ¦ class _A(S): pass ¦ class _A(f): pass ¦ class _A(None): pass`;

const BLOCKS = blocks`
import basic_agent
class _A(basic_agent): pass
¦
class _A(_Box): pass
class _B(_Box, _A): pass
¦
class _Unit(Enum):
    A = "a"
_Unit.B
¦
class _Unit(Enum):
    A = "a"
_Unit("b")
¦
@dataclass(frozen=True)
class _Row:
    a: int = 1
_Row().a = 2
¦
@None
def h(): pass`;

test.each([...STATEMENTS, ...BLOCKS])("%s", (mistake) => {
  const source = withPrelude(`${mistake}\nclass Agent(BasicAgent):\n    name, metadata = "Agent", {}`);
  expect(cpython.run([source])[0][0]).toHaveProperty("raises");
  const { diagnostics } = analyzer.extract(source, cpython.options);
  expect(diagnostics.filter(({ code }) => LOAD_ERRORS.includes(code))).not.toEqual([]);
});

test("a guard against old versions is no possible failure, even if no version is stated", () => {
  const source = withPrelude(
    "if sys.version_info < (3, 8): raise RuntimeError\nif sys.version_info[:2] < (3, 9): raise RuntimeError\nclass Agent(BasicAgent):\n    name, metadata = 'Agent', {}",
  );
  expect(codesOf(analyzer.check(source))).not.toContain("possible-failure");
  expect(codesOf(analyzer.check(source.replace("(3, 9)", "(3, 13)")))).toContain("possible-failure");
});

test("an assertion that cannot be decided is not said to fail", () => {
  const source = withPrelude("assert sys.argv\nclass Agent(BasicAgent):\n    name, metadata = 'Agent', {}");
  const { message } = analyzer.check(source).diagnostics.find(({ code }) => code === "possible-failure");
  expect(message).toBe("If `assert sys.argv` fails, loading stops with AssertionError.");
});
