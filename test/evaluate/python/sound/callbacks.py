# --- a container's reading method gives the callback's default back
import outside
value, table = [], {}
outside.change(lambda _: table.get("absent", value).append(1))
# --- a view of a dict leads back to it
import outside
value = {"a": 1}
held = [value]
outside.change(lambda _: held.copy()[0].clear())
# --- a default that stands in for a missing key is changed
import outside
value, table = [], {"a": 1}
outside.change(lambda _: table.get("b", [value])[0].append(1))
# --- an instance with a method named get
import outside
value = []
class _A:
    def get(self, key): value.append(key)
a = _A()
outside.change(lambda _: a.get("k"))
# --- a module with a function named get
import outside, types
value = []
holder = types.SimpleNamespace(get=value.append)
outside.change(lambda _: holder.get("k"))
# --- an item changed in place
import outside
value = []
table = {"a": value}
def f(_): table["a"] += [1]
outside.change(f)
# --- an attribute changed in place
import outside
value = []
class _A: rows = value
def f(_): _A.rows += [1]
outside.change(f)
# --- an annotated store
import outside
value = {"a": 1}
def f(_): value["a"]: int = 2
outside.change(f)
# --- a store by a handler of a with
import contextlib, outside
value = {"a": 1}
def f(_):
    with contextlib.nullcontext(2) as value["a"]: pass
outside.change(f)
# --- an iterator that is used up
import outside
rows = iter([1, 2])
outside.change(lambda _: [row for row in rows])
value = list(rows)
# --- the middle of a chained comparison
import outside
value = []
class _A:
    def __lt__(self, other): return other.append(1) or True
outside.change(lambda _: _A() < value in [value])
# --- a shadowed getattr
import outside
value = []
def getattr(owner, name): owner.append(name)
outside.change(lambda _: getattr(value, "a"))
# --- a method found by getattr
import outside
value = []
outside.change(lambda _: getattr(value, "append")(1))
# --- a key whose hash runs code
import outside
value = []
class _A:
    def __hash__(self): return value.append(1) or 1
table = {}
outside.change(lambda _: table.get(_A()))
# --- a method that passes its instance to a sibling
import outside
class _A:
    label2 = "a"
    def outer(self, _): self.inner()
    def inner(this): this.label2 = "b"
a = _A()
outside.change(a.outer)
value = a.label2
# --- a method whose closure keeps the instance
import outside
class _A:
    x = 1
    def run(self, _):
        def inner(): self.x = 2
        inner()
a = _A()
outside.change(a.run)
value = a.x
# --- a method whose nested function has a self of its own
import outside
class _A:
    x = 1
    def run(self, _):
        def inner(self=self): self.x = 2
        inner()
a = _A()
outside.change(a.run)
value = a.x
# --- a method that changes its class through the instance
import outside
class _A:
    x = 1
    def run(self, _): self.__class__.x = 2
outside.change(_A().run)
value = _A.x
# --- a method that sets a property
import outside
value = []
class _A:
    @property
    def x(self): return 1
    @x.setter
    def x(self, new): value.append(new)
    def run(self, _): self.x = 2
outside.change(_A().run)
# --- a method that stores a list for later
import outside
class _A:
    def run(self, _): self.rows = self.mine; self.rows.append(1)
a = _A()
a.mine = value = []
outside.change(a.run)
# --- a method that is replaced after it was handed over
import outside
value = []
class _A:
    def run(self, _): self.step()
    def step(self): pass
a = _A()
outside.keep(a.run)
a.step = lambda: value.append(1)
outside.poke()
# --- a decorated method
import outside
def twice(method):
    def wrapper(*arguments): method(*arguments)
    return wrapper
class _A:
    x = 1
    @twice
    def run(self, _): self.x = 2
a = _A()
outside.change(a.run)
value = a.x
# --- a static method reached through the instance
import outside
value = []
class _A:
    @staticmethod
    def add(): value.append(1)
    def run(self, _): self.add()
outside.change(_A().run)
# --- a generator method whose first argument is no instance
value = []
def produce(rows):
    rows.append(1)
    yield
list(produce(value))
# --- a generator that is handed its instance by keyword
class _A:
    x = 1
    def produce(self):
        self.x = 2
        yield
a = _A()
list(_A.produce(self=a))
value = a.x
# --- a generator that gives its instance back
class _A:
    x = 1
    def produce(self): yield self
a = _A()
next(a.produce()).x = 2
value = a.x
# --- a generator that runs later
value = [1]
def produce():
    yield
    value.append(2)
rows = produce()
next(rows)
value = [3]
for _ in rows: pass
# --- a generator expression in unknown hands reads a later variable
import outside
rows = [0]
outside.keep(rows.append(1) for _ in "ab")
rows = value = []
outside.poke()
# --- a callback deletes a variable
import outside
gone = 1
def f(_):
    global gone
    gone = 2
    del gone
outside.change(f)
try:
    value = gone
except NameError:
    value = "gone"
# --- a callback patches the library
import json, outside
dumps = json.dumps
def f(_): json.dumps = lambda _: "patched"
outside.change(f)
value = json.dumps([1])
json.dumps = dumps
# --- a callback's nested default
import outside
value = []
def f(_):
    def inner(value=value): value.append(1)
    inner()
outside.change(f)
# --- a callback's match pattern reads an attribute
import outside
value = []
class _A:
    @property
    def x(self): value.append(1)
a = _A()
def f(_):
    match a:
        case _A(x=1): pass
outside.change(f)
# --- a callback reads a list in a format spec
import outside
value = []
class _A:
    def __format__(self, spec): return value.append(1) or ""
rows = [_A()]
outside.change(lambda _: f"{rows[0]}")
# --- a callback passes a dict's values on as keywords
import outside
value = []
table = {"rows": value}
def add(rows): rows.append(1)
outside.change(lambda _: add(**table))
# --- a callback takes a part of a tuple by a method
import outside
value = []
pair = (value,)
outside.change(lambda _: pair.__getitem__(0).append(1))
# --- a callback reads a key that is set later
import outside
table = {}
outside.keep(lambda _: table.get("a", []).append(1))
table["a"] = value = []
outside.poke()
# --- a callback's class has a hook that is added later
import outside
value = []
class _A: pass
a = _A()
def f(_): a.x = 1
outside.keep(f)
_A.__setattr__ = lambda *_: value.append(1)
outside.poke()
# --- a callback sets an attribute that makes a subclass differ
import outside
class _A: x = 1
class _B(_A): pass
def f(_): _B.x = 2
outside.change(f)
value = [_A.x, _B.x, _B().x]
# --- a callback reaches a class's base
import outside
class _A: x = 1
class _B(_A): pass
def f(_): _B.mro()[1].x = 2
outside.change(f)
value = _A.x
# --- a callback reaches an enum's member
import enum, outside
value = []
class _E(enum.Enum):
    A = 1
    def run(self): value.append(1)
outside.change(lambda _: _E.A.run())
# --- a subclass's hook runs for a class that the library makes
import types
value = []
class _A:
    def __init_subclass__(cls): value.append(1)
types.new_class("B", (_A,))
# --- a function that a library calls for its key
import heapq, statistics
value = []
heapq.nsmallest(1, [1], lambda item: value.append(item) or 0)
# --- a function that a reading call takes by position
import json, textwrap
value = []
def f(line): value.append(line)
textwrap.indent(text="a", prefix=" ", predicate=f)
# --- a two-argument iter
value = [1, 2]
all(iter(value.pop, 1))
# --- a partial that runs later
import functools
value = []
later = functools.partial(lambda: value.append(1))
value = []
later()
# --- a cached function that runs later
import functools
@functools.cache
def add(): value.append(1)
value = []
add()
# --- a cached function that is handed a list
import functools
@functools.lru_cache(maxsize=0)
def add(rows): rows.append(1)
value = []
add(value)
