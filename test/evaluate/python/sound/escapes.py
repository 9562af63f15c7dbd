# --- handed over, then changed
import outside
value = {"a": [1]}
outside.keep(value["a"])
outside.poke()
# --- put in a shared list afterwards
import outside
shared, value = [], [1]
outside.keep(shared)
shared.append(value)
outside.poke()
# --- changed in one of three arms
import outside
value = [1]
if outside.flag(0):
    pass
elif outside.flag(1):
    value.append(2)
# --- changed by a loop over unknown items
import outside
value = [1]
for row in (value, value)[outside.flag(0):]:
    row.append(2)
# --- a callback
import outside
value = []
outside.change(lambda x: value.append(x))
# --- a callback that calls a later function
import outside
value = []
outside.keep(lambda x: later())
def later():
    value.append(1)
outside.poke()
# --- a cached function
import functools
value = 0
@functools.lru_cache
def f(x):
    global value
    value += 1
f(1)
# --- a generator
value = []
def f():
    value.append(1)
    yield
list(f())
# --- a half-used iterator
items = (x for x in [1, 2, 3])
next(items)
value = list(items)
# --- a library function that changes its argument
import bisect, heapq, operator, random
value = [[3, 1], [1], {"a": 1}]
heapq.heapify(value[0]); bisect.insort(value[1], 0); operator.setitem(value[2], "a", 2)
# --- a view that is changed later
import collections, types
base = {"a": 1}
chain = collections.ChainMap(base)
chain["a"] = 2
value = base
# --- an unbound method
value = [1]
list.append(value, 2)
# --- a method from an unknown name
import outside
value = [1, 2]
getattr(value, "reverse" if outside.flag(0) else "copy")()
# --- an exception carries it
value = []
try:
    raise ValueError(value)
except ValueError as error:
    error.args[0].append(1)
# --- a namespace holds it
from types import SimpleNamespace
value = []
SimpleNamespace(a=value).a.append(1)
# --- a dataclass holds it
from dataclasses import dataclass
@dataclass
class _A:
    items: list
    def __post_init__(self):
        self.items.append(1)
value = []
_A(value)
# --- a dataclass's hook reaches it
import dataclasses
value = []
@dataclasses.dataclass(frozen=True)
class _A:
    def __post_init__(self):
        value.append(1)
_A()
# --- a context manager
import contextlib
value = []
@contextlib.contextmanager
def f():
    value.append(1)
    yield
    value.append(2)
with f():
    pass
# --- a default of json.dumps
import json
value = []
json.dumps({1j}, default=lambda x: value.append(1))
# --- a replacement function
import re
value = []
re.sub("a", lambda m: value.append(1) or "", "a")
# --- a defaultdict
from collections import defaultdict
value = []
defaultdict(lambda: value)["a"].append(1)
# --- a shallow copy by a library
from collections import OrderedDict
value = []
OrderedDict(a=value)["a"].append(1)
# --- a copy of unknown data
import outside
value = []
(outside.items() + [value]).copy()[-1].append(1)
# --- a method of a list of unknown length
import outside
value, rows = [], outside.items()
rows.append(value)
rows[-1].append(1)
# --- an alias that may be either
import outside
value, other = [], []
either = value if outside.flag(0) else other
either += [1]
# --- a printed object
import io
value = []
class _Sink:
    def write(self, text): value.append(text)
print("a", file=_Sink())
# --- an object that json.dump writes to
import json
value = []
class _Sink:
    def write(self, text): value.append(text)
json.dump(1, _Sink())
# --- a coroutine
value = []
async def f():
    value.append(1)
try:
    f().send(None)
except StopIteration:
    pass
# --- a function held in a dict of unknown keys
import outside
value = []
{outside.text(): lambda: value.append(1)}.get(outside.text())()
# --- max with a default
value = []
max([], default=value).append(1)
# --- a method named like a reading one
import outside
value = []
class _A:
    def get(self): value.append(1)
[[_A()]][outside.flag(0) * 0][0].get()
# --- an object among the arguments of a library's reading call
import os
value = []
class _Path:
    def __fspath__(self):
        value.append(1)
        return "a"
os.path.basename(_Path())
# --- a hook of a class in a list of unknown length
import outside
value = []
class _A:
    def __repr__(self):
        value.append(1)
        return "a"
str(outside.items() + [_A()])
# --- a format field that runs a property
value = []
class _A:
    @property
    def p(self): value.append(1)
"{0.p}".format(_A())
# --- a default that an unknown key gives back
import outside
value = []
{"a": []}.get(outside.text(), value).append(1)
# --- a default that a library gives back
import os
value = []
os.getenv("ABSENT", default=value).append(1)
# --- a default that getattr gives back
import os
value = []
getattr(os, "absent", value).append(1)
# --- setdefault with an unknown key
import outside
value = []
{}.setdefault(outside.text(), value).append(1)
# --- a sorted list of unknown order
import outside
value = []
sorted([value], key=lambda x: outside.text())[0].append(1)
# --- an operator on the items of a view
value = []
[*({"a": 1}.keys() | {"b"}), value][-1].append(1)
# --- a callback's closure
import outside
def make():
    held = []
    outside.keep(lambda x: held.append(x))
    return held
value = make()
outside.poke()
# --- a callback that rebinds, twice
import outside
def f(x):
    global value
    value = "callback"
outside.keep(f)
outside.poke()
value = "mine"
outside.poke()
# --- a callback that returns it
import outside
value = []
outside.change(lambda x: value)
# --- a callback's default
import outside
value = []
outside.change(lambda x, y=value: y.append(1))
# --- a callback that makes an instance
import outside
value = []
class _A:
    def __init__(self): value.append(1)
outside.change(lambda x: _A())
# --- a callback that uses super
import outside
value = []
class _A:
    def f(self): value.append(1)
class _B(_A):
    def f(self, x): super().f()
outside.change(_B().f)
# --- a callback's comprehension has a variable of the same name
import outside
value = []
outside.change(lambda x: [value.append(1), [value for value in "a"]])
# --- a callback's class body reads the module's name
import outside
value = []
def f(x):
    class A:
        value = value
    A.value.append(1)
outside.change(f)
# --- a decorator from outside
import outside
value = []
@outside.change
def f(x): value.append(x)
# --- an unknown number of arguments
import outside
value = []
def f(*a): a[-1].append(1)
f(*outside.items(), value)
# --- a partial
from functools import partial
value = []
partial(list.append, value)(1)
# --- reduce
import functools, operator
value = []
functools.reduce(operator.iadd, [[1]], value)
# --- a deep copy's memo
import copy
value = {}
copy.deepcopy([[]], value)
value = len(value) > 0 and value and 1
# --- a tuple's item, in place
value = ([],)
try:
    value[0] += [1]
except TypeError:
    pass
# --- an item of an unknown index, in place
import outside
value = []
rows = [value]
rows[outside.flag(0) * 0] += [1]
# --- a callback that spells a name in other letters
import functools
file = value = [1]
functools.reduce(lambda a, b: ﬁle.append(b), [2, 3])
# --- a callback that uses a private name
import functools
_Owner__kept = value = [1]
class Owner:
    def add(a, b):
        __kept.append(b)
functools.reduce(Owner.add, [2, 3])
# --- a callback that changes it within an f-string
import functools
value = [1]
def add(a, b):
    return f"\n{value.append(b)}"
functools.reduce(add, [2, 3])
# --- a callback whose variable is bound later
import outside
later = 0
outside.keep(lambda x: later.append(1))
later = value = []
outside.poke()
# --- a callback that changes a table which nothing has read
import functools
table = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
def add(a, b):
    table.append(b)
functools.reduce(add, [2, 3])
value = table
# --- a shallow copy by dict
value = {"inner": {"a": 1}}
dict(value)["inner"]["a"] = 2
# --- a decorator that registers its function
actions = {}
def action(function):
    actions[function.__name__] = function
    return function
@action
def high(): pass
value = list(actions)
# --- a predicate of textwrap.indent
import textwrap
value = []
textwrap.indent("a", " ", lambda line: value.append(line))
# --- an alias of a library's list, in place
import json
value = {"description": "old"}
items = alias = json.loads("[]")
items += [value]
alias[0]["description"] = "new"
# --- an alias of an unknown list, in place
import outside
value = {"description": "old"}
items = alias = outside.items()
items += [value]
alias[-1]["description"] = "new"
