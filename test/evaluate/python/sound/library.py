# --- a dataclass has no hash
from dataclasses import dataclass
@dataclass
class _A: pass
value = _A.__hash__ is None
# --- a dataclass without eq keeps its base's methods
from dataclasses import dataclass
class _A:
    def __repr__(self): return "base"
@dataclass(repr=False)
class _B(_A): pass
value = _B().__repr__()
# --- a dataclass replaces its own __init__
from dataclasses import dataclass
@dataclass
class _A:
    a: int = 1
    def __init__(self): self.a = 2
value = _A().a
# --- a field that is not in __init__, in a subclass that shadows it
from dataclasses import dataclass, field
@dataclass
class _A:
    a: int = field(default=1, init=False)
class _B(_A):
    a = 2
value = _B().a
# --- a marker under another name
import typing
from dataclasses import dataclass, fields
from typing import ClassVar as Shared
Alias = typing.ClassVar[int]
@dataclass
class _A:
    a: Shared[int] = 1
    b: int = 2
@dataclass
class _B:
    a: Alias = 1
value = [[each.name for each in fields(_A)], [each.name for each in fields(_B)]]
# --- a marker that a function gives
import typing
from dataclasses import dataclass, fields
def shared(): return typing.ClassVar[int]
@dataclass
class _A:
    a: shared() = 1
value = [each.name for each in fields(_A)]
# --- annotations that are changed before the decorator runs
from dataclasses import dataclass, fields
class _A:
    a: int = 1
    b = 2
_A.__annotations__ = {"b": int}
value = [each.name for each in fields(dataclass(_A))]
# --- a field that two dataclasses share
from dataclasses import asdict, dataclass, field
shared = field(default=1)
@dataclass
class _A:
    a: int = shared
@dataclass
class _B:
    b: int = shared
try:
    value = asdict(_A())
except AttributeError:
    value = "confused"
# --- a frozen dataclass cannot be changed
from dataclasses import dataclass
@dataclass(frozen=True)
class _A:
    a: int = 1
a = _A()
try:
    del a.a
    value = "deleted"
except AttributeError:
    value = "refused"
# --- asdict of a named tuple and an OrderedDict
from collections import OrderedDict
from dataclasses import asdict, dataclass
@dataclass
class _A:
    a: object
value = repr(asdict(_A(OrderedDict(k=(1,)))))
# --- asdict copies what two fields share
from dataclasses import asdict, dataclass
@dataclass
class _A:
    a: list
    b: list
rows = []
value = asdict(_A(rows, rows))
value["a"].append(1)
# --- a dataclass in a diamond
from dataclasses import asdict, dataclass
@dataclass
class _A:
    a: int = 1
@dataclass
class _B(_A):
    b: int = 2
@dataclass
class _C(_A):
    a: int = 3
@dataclass
class _D(_B, _C): pass
value = asdict(_D())
# --- a dataclass with slots is a new class
from dataclasses import dataclass
value = []
class _A:
    def __init_subclass__(cls): value.append(cls.__name__)
@dataclass(slots=True)
class _B(_A): pass
# --- a dataclass that is not modelled runs a descriptor
from dataclasses import dataclass
value = []
class _Field:
    def __get__(self, owner, kind): return value.append(1) or 0
@dataclass
class _A:
    a: int = _Field()
# --- an enum's own repr
import enum
class _E(enum.Enum):
    A = 1
    def __repr__(self): return "own"
value = [str(_E.A), repr(_E.A), f"{_E.A}", str([_E.A])]
# --- an enum of strings with its own str
import enum
class _E(str, enum.Enum):
    A = "a"
    def __str__(self): return "own"
value = [f"{_E.A}", "%s" % _E.A, "".join([_E.A]), _E.A + "", _E.A.upper(), {_E.A: 1}]
# --- an enum of strings with a method of a string's name
import enum
class _E(str, enum.Enum):
    A = "a"
    def title(self): return "own"
value = _E.A.title()
# --- an enum's members of equal values and other types
import enum
class _E(enum.Enum):
    A = 1
    B = True
    C = 1.0
    D = (1,)
value = [[each.name for each in _E], _E.B.value, _E(True).name]
# --- an enum's auto that a later member uses
import enum
class _E(enum.Enum):
    A = enum.auto()
    B = A
    C = enum.auto()
value = [_E.B.value, _E.C.value]
# --- an enum's auto that is compared in its body
import enum
class _E(enum.Enum):
    A = enum.auto()
    B = isinstance(A, int)
    C = A is None
value = [[each.name for each in _E], _E.C.value]
# --- an enum's member gets an attribute
import enum
class _E(enum.Enum):
    A = 1
    def label(self): return "class"
_E.A.label = lambda: "own"
value = _E.A.label()
# --- an enum's value is replaced
import enum
class _E(enum.Enum):
    A = 1
_E.A._value_ = 2
value = _E.A.value
# --- an enum that sorts in its own way
import enum
class _E(str, enum.Enum):
    A = "a"
    B = "b"
    def __lt__(self, other): return self.value > other.value
value = [sorted(_E), _E.A < _E.B, min(_E)]
# --- an enum whose member is false
import enum
class _E(enum.IntEnum):
    A = 0
class _F(enum.Enum):
    A = 0
value = [bool(_E.A), bool(_F.A), _E.A or "false", list(filter(None, _E))]
# --- a plain enum's hash is its name's
import enum
class _E(enum.Enum):
    A = "a"
value = [len({_E.A: 1, "a": 2, "A": 3}), _E.A in ["a"], _E.A in {"a": 1}]
# --- a subscripted builtin is not the builtin
try:
    value = isinstance("a", list[str])
except TypeError:
    value = "refused"
# --- a subscripted builtin as a base
class _A(list[str]): pass
value = _A("ab")
# --- a Literal is cached by equal arguments
from typing import Literal, get_args
value = [get_args(Literal["a", "b"]), get_args(Literal["b", "a"]), get_args(Literal[1, 0]), get_args(Literal[True, False])]
# --- a nested Literal is cached by its equal
from typing import Literal, get_args
Literal[Literal["p", "q"], "r"]
value = get_args(Literal[Literal["q", "p"], "r"])
# --- a copy of an OrderedDict
import copy
from collections import OrderedDict
value = [repr(copy.copy(OrderedDict(a=1))), OrderedDict(a=1, b=2) == OrderedDict(b=2, a=1), repr({} | OrderedDict(a=1))]
# --- a sum of lists keeps its start
value = []
sum([], value).append(1)
# --- a sorted copy of a dict's values
value = []
sorted({"a": value}.values(), key=id)[0].append(1)
# --- a dict made of pairs that are unknown in number
import outside
value = []
dict([("a", value)] + [(key, []) for key in outside.items()[1:]])["a"].append(1)
# --- a deque's items
import collections
value = []
collections.deque([value]).pop().append(1)
# --- a deep copy runs a hook
import copy
value = []
class _A:
    def __deepcopy__(self, memo): return value.append(1)
copy.deepcopy([_A()])
# --- a copy of an instance shares its lists
import copy
class _A: pass
a = _A()
a.rows = value = []
copy.copy(a).rows.append(1)
# --- a product keeps its start
import math
value = [1]
math.prod([], start=value).append(2)
# --- a median is one of the items
import statistics
value = [1]
statistics.median_low([value]).append(2)
# --- a mode is one of the items
import statistics
class _A: x = 1
a = _A()
statistics.mode([a]).x = 2
value = a.x
# --- a common prefix is the only item
import os
value = ["a"]
os.path.commonprefix([value]).append("b")
# --- a substitution by a bound method
import re
value = []
re.compile("a").sub(value.append, "a")
value = len(value)
# --- a mapping's update reads from data
import json
value = []
table = json.loads(" {} ", strict=False)
table["a"] = value
table["a"].append(1)
# --- a missing key's default in unknown data
import os
value = []
os.environ.copy().get("ABSENT", value).append(1)
# --- a format field reads a missing key
import collections
table = collections.defaultdict(list)
"{a}".format_map(table)
value = list(table)
# --- a wrapped function's later attributes
import functools
def f(): pass
f.tags = ["a"]
@functools.wraps(f)
def g(): pass
f.tags = ["b"]
value = [g.tags, g.__name__, g.__qualname__]
# --- a property's docstring
class _A:
    @property
    def x(self): "Documented."
value = _A.x.__doc__
# --- an abstract method added after the class is made
import abc
class _A(abc.ABC): pass
_A.run = abc.abstractmethod(lambda self: 1)
value = _A().run()
# --- an abstract method replaced after the class is made
import abc
class _A(abc.ABC):
    @abc.abstractmethod
    def run(self): pass
_A.run = lambda self: 1
try:
    value = _A().run()
except TypeError:
    value = "abstract"
# --- an abstract setter
import abc
class _A(abc.ABC):
    @property
    def x(self): return 1
    @x.setter
    @abc.abstractmethod
    def x(self, new): pass
try:
    value = _A().x
except TypeError:
    value = "abstract"
# --- a registered class is a subclass
import abc
class _A(abc.ABC): pass
class _B(_A): pass
class _C: pass
_B.register(_C)
value = [isinstance(_C(), _A), issubclass(_C, _A), isinstance(_C(), _B)]
# --- a generic class that is subscripted
import typing
class _A(typing.Generic[typing.TypeVar("T")]):
    rows = []
_A[int].rows.append(1)
value = _A.rows
# --- an attribute set on a subscripted class
import typing
class _A(typing.Generic[typing.TypeVar("T")]):
    x = 1
_A[int].x = 2
value = _A.x
# --- a class in a type
import typing
class _A: x = 1
typing.get_args(typing.Optional[_A])[0].x = 2
value = _A.x
# --- a class in an annotation
class _A: x = 1
def f(a: _A): pass
f.__annotations__["a"].x = 2
value = _A.x
# --- next of an iterator that was used in a loop
rows = iter([1, 2, 3])
for first in rows: break
value = [first, next(rows), next(rows, "end")]
# --- an iterator over a dict that grows before it is used
table = {"a": 1}
keys = iter(table)
table["b"] = 2
try:
    value = list(keys)
except RuntimeError:
    value = "changed"
# --- a generator over a dict that grows before it is used
table = {"a": 1}
keys = (key for key in table)
table["b"] = 2
try:
    value = list(keys)
except RuntimeError:
    value = "changed"
# --- an iterator that its own loop advances
rows = iter([1, 2, 3, 4])
value = [row for row in rows if next(rows)]
# --- an iterator that its own loop empties
rows, value = iter([1, 2, 3]), []
for row in rows:
    value.append(row)
    list(rows)
# --- an iterator over a view of a dict that grows before it is used
table = {"a": 1}
items = iter(table.items())
table["b"] = 2
try:
    value = any(items)
except RuntimeError:
    value = "changed"
