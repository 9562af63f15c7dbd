// Python's expressions and statements, nested at random around one agent.
import { blocks, lines } from "../../../support/templates.ts";

export const CORE = {
  key: { leaves: lines`"a" ¦ "a" ¦ 'b' ¦ "c" ¦ "new"`, tame: lines`<text> ¦ <key>` },
  text: {
    leaves: lines`
      S ¦ T ¦ x ¦ S ¦ "" ¦ "a" ¦ 'it\'s' ¦ "Two  words " ¦ "a,b,,c" ¦ "é\u00df" ¦ "🌊\U0001F30A" ¦ "\t\n\x41\101\18\q" ¦ r"\\" ¦ r'\'\n'
      """a"b""" ¦ ("a" 'b' f"") ¦ u"ǅİ" ¦ "{}" ¦ "%s" ¦ " \x1c\xa0pad\u3000" ¦ "\0\x7f\u200b" ¦ "-12" ¦ "o'neil mcX 3rd" ¦ B.label`,
    tame: lines`
      (<text> + <text>) ¦ (<text> * <small>) ¦ <text>[<small>:] ¦ <text>[:<small>] ¦ <text>[::-1] ¦ <text>[<small>:<small>:2]
      <text>.<recase>() ¦ <text>.<trim>() ¦ <text>.<trim>(<text>) ¦ <text>.replace(<text>, <text>) ¦ <text>.<pad>(7) ¦ <text>.<pad>(<small>)
      <text>.removeprefix(<key>) ¦ <text>.removesuffix(<text>) ¦ <text>.partition(",")[2] ¦ <text>.rpartition("a")[0]
      <text>.join(map(str, <list>)) ¦ ", ".join(str(x) for x in <dict>) ¦ str(<any>) ¦ repr(<any>) ¦ ascii(<text>)
      f"{<any> }" ¦ f"a{{{<any> !r}}}b" ¦ f"{<text> !a:<textSpec>}" ¦ f"{<text>:<textSpec>}" ¦ f"{<int>:<intSpec>}" ¦ f"{<float>:<floatSpec>}"
      f"{N=} {S = !s:>{N}}" ¦ format(<int>, "<floatSpec>") ¦ "{} {k!r}".format(<any>, k=<text>) ¦ "{1}{0:<intSpec>}".format(<int>, <text>)
      ("<percentText>" % (<any>,)) ¦ ("<percentNumber>" % <float>) ¦ ("<percentNumber>%%" % <int>) ¦ ("%(a)s" % {"a": <any>})
      (<text> if <test> else <text>) ¦ (<text> or <text>) ¦ (<text> and <text>) ¦ f(<text>) ¦ f() ¦ g(<text>, 1, key=<text>) ¦ g(*<list>[:0], **{"key": <text>})
      str(<dict>.get(<key>, "none")) ¦ str(<dict>.pop(<key>, "none")) ¦ str(<dict>.setdefault(<key>, <text>)) ¦ (lambda y, z=<text>: y + z)(<text>)
      B.put(<text>) ¦ getattr(B, "label", <text>) ¦ getattr(B, "absent", <text>) ¦ textwrap.dedent(<text>) ¦ max(<text>, <text>) ¦ chr(<small> + 70) ¦ f.__name__`,
    wild: lines`
      outside.text() ¦ os.environ["MODE"] ¦ os.getenv("NONE", <text>) ¦ "\N{BULLET}" ¦ json.dumps(<list>, default=str) ¦ <text>.center(9) ¦ <text>.swapcase()
      str(outside.change(<any>)) ¦ <text>.encode().decode() ¦ eval("S") ¦ globals()["T"] ¦ next(iter(<dict>), "none") ¦ functools.partial(f, <text>)()
      str(outside.poke()) ¦ "{0.label}".format(B)`,
  },
  recase: { leaves: lines`upper ¦ lower ¦ title ¦ capitalize` },
  trim: { leaves: lines`strip ¦ lstrip ¦ rstrip` },
  pad: { leaves: lines`ljust ¦ rjust ¦ zfill` },
  textSpec: { leaves: lines`>8 ¦ *^9 ¦ .2 ¦ <6.3s ¦ 08 ¦ é>5` },
  intSpec: { leaves: lines`d ¦ , ¦ +05d ¦ x ¦ #x ¦ _b ¦ >6 ¦ *=+7, ¦ 010, ¦ X ¦ <04 ¦ ^ 6o ¦ n` },
  floatSpec: { leaves: lines`.2f ¦ ,.1f ¦ .0f ¦ .1% ¦ +08.3f ¦ 10 ¦ , ¦ e ¦ .3g ¦ f ¦ .20f ¦ _.0%` },
  percentText: { leaves: lines`%s ¦ %r ¦ %-6s. ¦ %5.2s ¦ %05s ¦ %+s ¦ %a` },
  percentNumber: { leaves: lines`%d ¦ %5.1f ¦ %+i ¦ %03d ¦ %-4d. ¦ %f ¦ %.3d ¦ %g ¦ %08.2f ¦ %s` },
  small: { leaves: lines`0 ¦ 1 ¦ 2 ¦ -1 ¦ -3 ¦ 3 ¦ True` },
  int: {
    leaves: lines`N ¦ M ¦ 0 ¦ 7 ¦ 1_000 ¦ 0xFF ¦ 0b11 ¦ 0o17 ¦ 00 ¦ 1234567 ¦ 9007199254740993 ¦ True`,
    tame: lines`
      (<int> <arithmetic> <int>) ¦ (<int> <arithmetic> <int> <arithmetic> <int>) ¦ (<int> // -3) ¦ (<int> % -3) ¦ (<int> % 5) ¦ (-<int>) ¦ (~<int>) ¦ (-<small> ** 2)
      (<int> << 3) ¦ (<int> >> 1) ¦ len(<text>) ¦ len(<list>) ¦ len(<dict>) ¦ len(<set>) ¦ abs(<int>) ¦ int(<float>) ¦ round(<float>) ¦ int(" -42 ")
      min(<int>, <int>) ¦ sum([<int>, <int>]) ¦ <text>.count("a") ¦ (<int> if <test> else <int>) ¦ sum(1 for x in <list> if <test>)`,
    wild: lines`len(outside.items()) ¦ <text>.find("a") ¦ divmod(<int>, 3)[0] ¦ <list>.count("a")`,
  },
  arithmetic: { leaves: lines`+ ¦ - ¦ * ¦ & ¦ | ¦ ^` },
  float: {
    leaves: lines`0.1 ¦ 2.5 ¦ 1e16 ¦ 1e-5 ¦ .5 ¦ 3. ¦ (-0.0) ¦ 1234.5678 ¦ 0.125 ¦ 2.675 ¦ 1e22 ¦ (-0.004)`,
    tame: lines`
      (<float> + <float>) ¦ (<float> * <int>) ¦ (<int> / 7) ¦ (<float> - <int>) ¦ (<float> // 0.3) ¦ (<float> % 0.7) ¦ (-<float>)
      round(<float>, 2) ¦ float(<int>) ¦ float("1.50") ¦ abs(<float>) ¦ max(<float>, <int>)`,
    wild: lines`(abs(<float>) ** 0.5)`,
  },
  test: {
    leaves: lines`True ¦ False ¦ S ¦ N ¦ L ¦ (__name__ == "__main__")`,
    tame: lines`
      (not <any>) ¦ (<any> == <any>) ¦ (<list> != <list>) ¦ (<int> < <float> <= <int>) ¦ (<text> >= <text>) ¦ (<key> in <dict>) ¦ (<text> not in <list>)
      (<text> in <text>) ¦ (<key> in <set>) ¦ (<list> is <list>) ¦ (<any> is None) ¦ (<test> and <test>) ¦ (<test> or <test>) ¦ bool(<any>)
      isinstance(<any>, (str, int)) ¦ isinstance(<any>, dict) ¦ <text>.startswith(("a", "s")) ¦ any(x == "a" for x in <list>) ¦ all(<list>) ¦ hasattr(B, "extra")`,
    wild: lines`outside.flag(0) ¦ outside.flag(1) ¦ outside.flag(2) ¦ outside.flag(0) ¦ outside.flag(1) ¦ (outside.text() == "b")`,
  },
  list: {
    leaves: lines`L ¦ K ¦ L ¦ K ¦ [] ¦ ["b", "a"] ¦ TREE["list"] ¦ B.held ¦ B.shared`,
    tame: lines`
      [<text>, <text>] ¦ [<any>] ¦ [*<list>, <text>] ¦ (<list> + <list>) ¦ (<list> * <small>) ¦ <list>[<small>:] ¦ <list>[::-1] ¦ <list>.copy() ¦ list(<iterable>)
      sorted(<dict>) ¦ sorted(<set>) ¦ sorted(<list>, key=str, reverse=True) ¦ sorted(<iterable>, key=lambda x: len(str(x))) ¦ <text>.split() ¦ <text>.split(",", <small>)
      <text>.rsplit("a", 1) ¦ <text>.splitlines() ¦ [<text> for x in map(str, <iterable>) if <test>] ¦ [[x, y] for x in <dict> for y in <iterable>]
      (<list> if <test> else <list>) ¦ (<list> or <list>) ¦ copy.deepcopy(<list>) ¦ copy.copy(<list>) ¦ (lambda *a: a[0])(<list>) ¦ [<list>, <list>][<small> % 2]
      {"k": <list>}.get("k") ¦ _Box(<list>).held ¦ [h() for h in [lambda: x for x in "ab"]]`,
    wild: lines`
      outside.items() ¦ outside.keep(<list>) ¦ outside.change(<list>) ¦ list(filter(None, <list>)) ¦ list(<set>) ¦ next(iter([<list>])) ¦ [L, K][outside.flag(0)]
      max(<list>, <list>, key=len) ¦ vars(B)["held"] ¦ globals()["L"] ¦ sum([<list>], []) ¦ dict(a=<list>).popitem()[1] ¦ os.environ.get("NONE", <list>)`,
  },
  iterable: {
    leaves: lines`L ¦ D ¦ "ab" ¦ range(3) ¦ ("p", "q") ¦ range(5, 0, -2)`,
    tame: lines`
      <list> ¦ <list> ¦ <dict> ¦ <dict>.keys() ¦ <dict>.values() ¦ <dict>.items() ¦ enumerate(<list>, 1) ¦ zip(<list>, <list>) ¦ reversed(<list>)
      (<any> for _ in <list>) ¦ tuple(<list>) ¦ map(f, <dict>)`,
    wild: lines`outside.items() ¦ iter(<list>) ¦ <set> ¦ outside.keep(<text> for _ in "abc")`,
  },
  dict: {
    leaves: lines`D ¦ E ¦ D ¦ E ¦ {} ¦ TREE["a"] ¦ TREE["rows"][1]`,
    tame: lines`
      {<key>: <any>, <key>: <any>} ¦ {**<dict>, <key>: <any>} ¦ {<key>: <text>, **<dict>} ¦ (<dict> | <dict>) ¦ dict(<dict>, a=<any>) ¦ <dict>.copy()
      dict(zip("ab", <list>)) ¦ dict.fromkeys(<dict>, <any>) ¦ {str(k): <any> for k in <iterable> if <test>} ¦ {k: v for k, v in <dict>.items()}
      (<dict> if <test> else <dict>) ¦ copy.deepcopy(<dict>) ¦ (lambda **k: k)(**<dict>) ¦ dict([(<key>, <any>)])`,
    wild: lines`outside.keep(<dict>) ¦ outside.change(<dict>) ¦ json.loads('{"a": 1}') ¦ [D, E][outside.flag(1)] ¦ dict(filter(None, <dict>.items()))`,
  },
  set: {
    leaves: lines`{"a"} ¦ {"b", "a"} ¦ set()`,
    tame: lines`set(<dict>) ¦ {<text>, <text>} ¦ (<set> | <set>) ¦ (<set> - <set>) ¦ (<set> & <set>) ¦ {str(x) for x in <list>}`,
  },
  any: {
    leaves: lines`None ¦ S ¦ N ¦ L ¦ D ¦ 1.0`,
    tame: lines`<text> ¦ <text> ¦ <text> ¦ <int> ¦ <float> ¦ <test> ¦ <list> ¦ <list> ¦ <dict> ¦ (<any>,) ¦ (<any>, <any>) ¦ {1: "a", True: <any>, 1.5: 0, None: 0} ¦ <dict>.get(<key>)`,
    wild: lines`<set> ¦ b"a" ¦ 1e999 ¦ B ¦ f ¦ 2j`,
  },
  block: { leaves: lines`<simple>`, tame: ["<statement>", "<statement>\n<statement>", "<statement>\n<block>"] },
  statement: { leaves: lines`<simple>`, tame: lines`<simple> ¦ <simple> ¦ <compound>` },
  simple: {
    leaves: lines`L.append("z") ¦ K = L ¦ E = D ¦ D["b"] = "set" ¦ S = "new" ¦ N += 1`,
    tame: lines`
      S = <text> ¦ T = S = <text> ¦ S += <text> ¦ N = <int> ¦ M -= <int> ¦ L = <list> ¦ K = <list> ¦ D = <dict> ¦ E = <dict> ¦ L += <list> ¦ K *= 2 ¦ D |= <dict>
      S, T = T, <text> ¦ L, K = K, L ¦ [S, *K] = [<text>, *<list>] ¦ (S := <text>) ¦ <any> ¦ print(<any>) ¦ N = 1; M = N + 1
      <list>.append(<any>) ¦ <list>.append(<text>) ¦ <list>.extend(list(<iterable>)) ¦ <list>.insert(<small>, <text>) ¦ <list>.reverse() ¦ <list>.sort(key=str) ¦ <list>.clear()
      <dict>[<key>] = <any> ¦ <dict>.update(<dict>) ¦ <dict>.update(b=<any>) ¦ <dict>.pop(<key>, None) ¦ <dict>.setdefault("new", <list>) ¦ TREE["list"] = <list> ¦ TREE["a"] = <dict>
      TREE["list"] += [<text>] ¦ B.label = <text> ¦ _Box.label = <text> ¦ B.held = <list> ¦ B.extra = 1 ¦ B = _Box(<list>) ¦ setattr(B, "label", <text>) ¦ f(<text>) ¦ B.put(<text>)`,
    wild: lines`
      outside.change(<any>) ¦ outside.change(<list>) ¦ outside.keep(<any>) ¦ outside.keep(f) ¦ outside.poke() ¦ outside.poke() ¦ outside.change(B.put) ¦ outside.keep(<list>.append)
      outside.change(lambda y: <list>.append(y)) ¦ outside.change(lambda y: <dict>) ¦ outside.change(TREE) ¦ outside.keep(B) ¦ <list>[:1] = <list> ¦ del <list>[:1]
      globals()["S"] = <text> ¦ globals().update(L=<list>) ¦ exec("L.append(1)") ¦ list.append(<list>, <text>) ¦ dict.update(<dict>, a=1) ¦ <list>.__iadd__(["i"])
      B.__dict__["label"] = <text> ¦ vars().update(T=<text>) ¦ list(map(<list>.append, "ab")) ¦ type(B).shared.append("t") ¦ getattr(<list>, "append")(1)
      f.__globals__["S"] = "via f" ¦ functools.partial(<list>.append, "p")() ¦ sorted("ab", key=<list>.append and f) ¦ json.dumps([B], default=lambda y: <text>) ¦ object.__setattr__(B, "label", "o")`,
  },
  risky: {
    leaves: lines`raise KeyError("k") ¦ raise ValueError ¦ S = D["c"] + "" ¦ del E["a"] ¦ L.remove("a") ¦ K.pop() ¦ L[2] = "i" ¦ N = 1 // (N - 3) ¦ N = int(S) ¦ assert <test> ¦ undefined ¦ B.extra`,
    tame: lines`<risky> ¦ S = <text> + <any> ¦ T, S = map(str, <iterable>) ¦ sorted([<any>, <any>]) ¦ {<any>: 1} ¦ <any>[<any>] ¦ len(<any>) ¦ f"{<any> :<intSpec>}" ¦ f(1, 2) ¦ <any>.upper() ¦ dict(<any>) ¦ {*<any>} ¦ <any>() ¦ -<any>`,
    wild: lines`outside.risk() ¦ outside.risk() ¦ import absent ¦ from outside import absent`,
  },
  error: {
    leaves: lines`Exception ¦ Exception ¦ Exception ¦ BaseException ¦ LookupError ¦ (ValueError, TypeError) ¦ Exception as error`,
  },
  jump: { leaves: lines`break ¦ continue` },
  compound: {
    leaves: ["if <test>:\n    <simple>"],
    tame: blocks`
if <test>:
    <block>
¦
if <test>:
    <block>
elif <test>:
    <block>
else:
    <block>
¦
for x in map(str, list(<iterable>)[:3]):
    <block>
¦
for i, item in enumerate(<iterable>):
    if i > 2: break
    if <test>:
        <jump>
    <block>
else:
    <simple>
¦
for row in [<list>, <list>]:
    row.append(<text>)
¦
turns = 0
while turns < 3 and <test>:
    turns += 1
    <simple>
¦
try:
    <statement>
    <risky>
    <simple>
except <error>:
    <block>
except:
    <simple>
else:
    <simple>
¦
for _ in "ab":
    try:
        <risky>
        if <test>: <jump>
    except Exception:
        <simple>
    finally:
        <simple>
¦
<decorator>
def f(x="f", memory=[]):
    <globals>
    memory.append(x)
    <block>
    if <test>:
        return str(len(memory))
    return <text>
¦
def g(x="g", *rest, key="k", held=<list>, **more):
    try:
        held.append(x)
        <risky>
        return key
    except Exception:
        return x
    finally:
        held.append(len(rest))
¦
def make(start):
    def step(x="s"):
        nonlocal start
        start = start + [x]
        return str(start)
    return step
f = make(<list>)
¦
class _Crate(_Box):
    S = <text>
    label = S + T
    shared = [S for _ in "ab"]
    @property
    def size(self):
        return len(self.held)
    @classmethod
    def new(cls, *held):
        return cls(*held)
    def put(self, item):
        return super().put(item) + str(self.size)
B = _Crate.new(<list>)`,
    wild: blocks`
for x in outside.items():
    <block>
¦
for row in (<list>, <list>)[outside.flag(0):]:
    row.append(<text>)
¦
with contextlib.suppress(Exception):
    <simple>
    <risky>
    <simple>
¦
match <any>:
    case [first, *K]:
        <simple>
    case {"a": str(S)} if <test>:
        <simple>
    case list() as L:
        L.append("m")
¦
def produce():
    <globals>
    <simple>
    yield <list>
    <simple>
for row in produce():
    row.append("y")
¦
class _Hook:
    def __str__(self):
        L.append("str")
        return "hook"
    def __bool__(self):
        D["a"] = "bool"
        return True
    def __radd__(self, other):
        other.append("add")
        return other
    def __enter__(self):
        return K
    def __exit__(self, *_):
        K.append("exit")
<useOfHook>`,
  },
  useOfHook: {
    leaves: [
      ...lines`S = f"{_Hook()}" ¦ N = 1 if _Hook() else 2 ¦ <list> + _Hook() ¦ print(_Hook()) ¦ S = "%s" % _Hook() ¦ any([_Hook()])`,
      "with _Hook() as L:\n    <simple>",
    ],
  },
  globals: { leaves: lines`global S, T, N, M, L, K, D, E, B, f, g` },
  decorator: {
    leaves: lines`# plain ¦ # plain ¦ @(lambda h: h) ¦ @(lambda h: functools.wraps(h)(lambda *a: h(*a) + "!"))`,
    wild: lines`@outside.keep ¦ @functools.lru_cache`,
  },
  metadata: {
    leaves: blocks`
{
    "description": <text>,
    "one": <any>,
    "two": <any>,
    "S": S, "T": T, "N": N,
    "L": L, "K": K,
    "D": D, "E": E,
    "held": B.held, "tree": TREE,
}`,
  },
  change: {
    leaves: lines`pass ¦ self.metadata["late"] = <any> ¦ self.name += <text> ¦ self.metadata.update(<dict>) ¦ <list>.append(self.name) ¦ self.label = self.name`,
    wild: lines`outside.change(self.metadata["L"]) ¦ outside.change(self) ¦ outside.poke() ¦ self.__dict__.update(name="n") ¦ outside.keep(self.metadata)`,
  },
  agent: {
    leaves: blocks`
class Agent(BasicAgent):
    def __init__(self):
        <globals>
        self.name = <text>
        <block>
        self.metadata = <metadata>
        <change>
        super().__init__(name=self.name, metadata=self.metadata)
¦
class Agent(BasicAgent):
    name = T
    metadata = {"S": S, "L": L, "D": D, "K": K, "E": E, "N": N}
    def perform(self, **kwargs):
        L.append("never")
<statement>
¦
class _Base(BasicAgent):
    kind = "base"
    def __init__(self, name, **extra):
        super().__init__(name, {**self.describe(), **extra})
        if <test>:
            <change>
    def describe(self):
        return <metadata>
class _Mixin:
    def describe(self):
        return super().describe() | {"kind": self.kind}
class Agent(_Mixin, _Base):
    kind = <text>
    def __init__(self):
        super().__init__(<text>, extra=<any>)
¦
class Agent:
    name = <text>
    @property
    def metadata(self):
        return <metadata>
    def perform(self): pass`,
  },
  program: { leaves: ['<block>\n<statement>\n__manifest__ = {"tags": <list>, "S": S}\n<agent>'] },
};
