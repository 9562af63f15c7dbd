// Each way to change a variable, plainly or by reflection, run directly and through each kind of callback.
import { blocks, choices, lines } from "../../../support/templates.ts";

const EFFECTS = {
  plainEffect: [
    ...lines`L.append("e") ¦ D["a"] = "e" ¦ B.label = "e" ¦ _Box.label = "e" ¦ B.put("e") ¦ TREE["list"].clear() ¦ later() ¦ pick().append("e") ¦ HOLDER["list"].append("e") ¦ HOLDER["change"]() ¦ type(B).label = "e" ¦ _Box(L).put("e") ¦ f"{L.pop()}"
      [row.clear() for row in (L, K)] ¦ (lambda row=L: row.pop())() ¦ ALIAS.append("e") ¦ del D["b"] ¦ for D["a"] in "e": pass ¦ Agent.name = "e" ¦ Agent.metadata["e"] = 1 ¦ outside.poke() ¦ outside.change(L)`,
    "global S\nS = 'e'",
    "global S\nimport os as S",
    "global S\ndef S(): pass",
    "global L\nL += ['e']",
    "global S\n[S := 'e' for _ in 'a']",
    "global len\nlen = lambda _: 'shadowed'",
    "row = L\nrow *= 2",
    "class Inner:\n    L.append('e')",
    "match L:\n    case [*_] as row: row.clear()",
    "with contextlib.nullcontext(L) as row: row.clear()",
    "try: raise KeyError(L)\nexcept KeyError as error: error.args[0].clear()",
  ],
  variables: lines`
    globals() ¦ globals() ¦ f.__globals__ ¦ (lambda: 0).__globals__ ¦ B.put.__func__.__globals__ ¦ B.put.__globals__ ¦ getattr(f, "__glob" + "als__") ¦ operator.attrgetter("__globals__")(f) ¦ sys._getframe().f_globals ¦ inspect.currentframe().f_globals ¦ inspect.stack(0)[0].frame.f_globals
    eval("globals()") ¦ builtins.globals() ¦ getattr(builtins, "globals")() ¦ REFLECT() ¦ vars(<ownModule>) ¦ <ownModule>.__dict__ ¦ (y for y in "").gi_frame.f_globals ¦ dict(inspect.getmembers(f))["__globals__"] ¦ vars() ¦ locals() ¦ __import__("builtins").globals() ¦ __builtins__["globals"]()`,
  ownModule: lines`sys.modules[__name__] ¦ sys.modules.get(__name__) ¦ importlib.import_module(__name__) ¦ __import__(__name__) ¦ sys.modules[f.__module__] ¦ inspect.getmodule(_Box)`,
  reflectiveEffect: [
    ...lines`
      <variables>["S"] = "r" ¦ <variables>["S"] = "r" ¦ <variables>.update(S="r") ¦ <variables>.get("L", []).append("r") ¦ <variables>["len"] = lambda _: "shadowed" ¦ <variables>.setdefault("__manifest__", {}).update(r=1) ¦ <ownModule>.S = "r" ¦ setattr(<ownModule>, "S", "r") ¦ <ownModule>.L.append("r")
      exec("L.append('r')") ¦ exec("global S; S = 'r'") ¦ exec("S = 'r'", <variables>) ¦ eval("D.clear()") ¦ eval(compile("L.pop()", "text", "eval")) ¦ builtins.exec("L.pop()") ¦ types.FunctionType(later.__code__, <variables>)()
      f.__defaults__ = ("r",) ¦ f.__code__ = (lambda x=0: "r").__code__ ¦ setattr(f, "__defaults__", ("r",)) ¦ g.__kwdefaults__["key"] = "r" ¦ pick.__defaults__[0].append("r") ¦ inspect.signature(pick).parameters["row"].default.append("r") ¦ COUNT.__closure__[0].cell_contents = "r"
      inspect.getclosurevars(later).globals["L"].append("r") ¦ vars(B)["label"] = "r" ¦ B.__dict__ = {"label": "r", "held": []} ¦ B.__class__ = type("Other", (), {"label": "r"}) ¦ B.put.__self__.held.clear() ¦ L.append.__self__.clear() ¦ type.__setattr__(_Box, "label", "r")
      BasicAgent.__subclasses__()[-1].name = "r" ¦ Agent.__mro__[0].name = "r" ¦ Agent.__dict__["metadata"]["r"] = 1 ¦ BasicAgent.__init__ = lambda self: setattr(self, "name", "r") ¦ operator.methodcaller("append", "r")(L) ¦ L.__iter__().__reduce__()[1][0].clear()`,
    "try: raise KeyError\nexcept KeyError as error: error.__traceback__.tb_frame.f_globals['S'] = 'r'",
    "try: raise KeyError\nexcept KeyError: sys.exc_info()[2].tb_frame.f_globals['S'] = 'r'",
    "try: B.absent\nexcept AttributeError as error: error.obj.label = 'r'",
    "from sys import _getframe as frame\nframe().f_globals['S'] = 'r'",
    "from importlib import import_module as load\nload(__name__).S = 'r'",
  ],
  effect: lines`<plainEffect> ¦ <reflectiveEffect>`,
};

const CALLBACKS = {
  /** Each defines `callback`, which takes any arguments. */
  callback: blocks`
def callback(*_, **__):
    <effect>
¦
def callback(*_, **__):
    <effect>
¦
def act():
    <effect>
callback = lambda *_, **__: act()
¦
def outer():
    def inner(*_, **__):
        <effect>
    return inner
callback = outer()
¦
class _Actor:
    def act(self, *_, **__):
        <effect>
callback = _Actor().act
¦
class _Actor:
    def __call__(self, *_, **__):
        <effect>
callback = _Actor()
¦
class callback:
    def __init__(self, *_, **__):
        <effect>
¦
def act(*_, **__):
    <effect>
callback = <wrapper>(act)
¦
def produce():
    <effect>
    yield
callback = lambda *_, **__: next(produce())`,
  wrapper: lines`partial ¦ functools.lru_cache(None) ¦ staticmethod ¦ outside.keep ¦ wraps(f) ¦ functools.singledispatch ¦ final ¦ copy.copy ¦ (lambda h: [h][outside.flag(0) * 0]) ¦ (lambda h: h if outside.flag(0) else str) ¦ (lambda h: h.__call__) ¦ (lambda h: types.MethodType(h, 1))`,
  call: [
    ...lines`
      callback(1) ¦ outside.change(callback) ¦ outside.change([{"k": callback}]) ¦ outside.change(lambda _: callback) ¦ outside.poke() ¦ list(map(callback, "a")) ¦ list(filter(callback, "a")) ¦ next(filter(callback, "a"), None) ¦ sorted("a", key=callback) ¦ ["a"].sort(key=callback) ¦ max("a", key=callback)
      functools.reduce(callback, "ab") ¦ re.sub("a", lambda _: callback(1) and "", "a") ¦ re.compile("a").sub(lambda _: callback(1) and "", "a") ¦ textwrap.indent("a", " ", callback) ¦ json.dumps(1j, default=lambda _: callback(1) and 0) ¦ json.loads("{}", object_hook=callback) ¦ defaultdict(partial(callback, 1))["k"]
      list(itertools.starmap(callback, ["a"])) ¦ list(itertools.groupby("a", callback)) ¦ heapq.nsmallest(1, "a", key=callback) ¦ any(callback(y) for y in "a") ¦ next(iter(partial(callback, 1), 0)) ¦ property(callback).fget(1) ¦ list(map(callback, outside.items())) ¦ sorted(outside.items(), key=callback)
      print(*map(callback, "a")) ¦ Counter(callback(y) and 0 for y in "a") ¦ os.path.join(*(callback(y) and "" or "" for y in "a")) ¦ outside.flag(0) and callback(1) ¦ [callback(y) for y in outside.items()] ¦ {"a": callback}.get(outside.text(), str)(1) ¦ callback(*outside.items(), 1) ¦ map(callback, "a") ¦ pass`,
    "@callback\ndef decorated(): pass",
    "@callback\nclass _Decorated: pass",
    "class _Made(metaclass=lambda *_: callback(1)): pass",
    "with contextlib.ExitStack() as stack:\n    stack.callback(callback, 1)",
    "for _ in outside.items():\n    callback(1)",
    "try:\n    outside.risk()\nexcept Exception:\n    callback(1)",
    "@dataclass\nclass _Row:\n    a: int = field(default_factory=partial(callback, 1))\n_Row()",
    "class _Text:\n    def __str__(self): return callback(1) and '' or ''\n<useOfText>",
    "async def run(): callback(1)\nwith contextlib.suppress(StopIteration): run().send(None)",
  ],
  useOfText: lines`print(_Text()) ¦ f"{_Text()}" ¦ json.dumps(_Text(), default=str) ¦ string.Template("$a").substitute(a=_Text()) ¦ str(KeyError(_Text()).args[0]) ¦ outside.text().format(_Text()) ¦ ("%s" + outside.text()) % _Text() ¦ ("{}" + outside.text()).format(_Text())`,
  handOver: lines`pass ¦ pass ¦ pass ¦ outside.keep(callback) ¦ outside.keep([callback]) ¦ PENDING = map(callback, "a")`,
  meanwhile: lines`pass ¦ pass ¦ S = "mine" ¦ L = ["mine"] ¦ L.append(K) ¦ D = {"a": 1, "b": 2} ¦ B = _Box() ¦ ALIAS = K ¦ HOLDER["list"] = K ¦ def later(): K.clear() ¦ outside.poke()`,
};

const SHARED = `class Agent(BasicAgent):
    name = "Agent"
    metadata = {"description": "d"}
def later(): L.append("later")
def pick(row=K): return row
def counter(start): return lambda: start
ALIAS, HOLDER, REFLECT, COUNT, PENDING = L, {"list": L, "change": later}, globals, counter("c"), ()`;

const SHOWN = `__manifest__ = {
    "S": S,
    "L": L,
    "K": K,
    "D": D,
    "tree": TREE["list"],
    "box": [B.label, B.held],
    "functions": [f(), g(), COUNT(), len("ab")],
}`;

export const REFLECTION_AND_CALLBACKS = choices({
  ...EFFECTS,
  ...CALLBACKS,
  callbackProgram: [
    `${SHARED}\n<reflectiveEffect>\n<meanwhile>\n${SHOWN}`,
    `${SHARED}\n<callback>\n<call>\n${SHOWN}`,
    `${SHARED}\n<callback>\n<handOver>\n<meanwhile>\n<call>\n${SHOWN}`,
    `${SHARED}\n<callback>\n<handOver>\n<call>\n<meanwhile>\nlist(PENDING)\n<call>\n${SHOWN}`,
  ],
});
