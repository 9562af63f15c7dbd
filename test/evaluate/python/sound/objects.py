# --- __setattr__
class _A:
    def __setattr__(self, k, v): object.__setattr__(self, k, v + 1)
a = _A()
a.x = 1
value = a.x
# --- __setattr__ added later
class _A: pass
a = _A()
_A.__setattr__ = lambda self, k, v: object.__setattr__(self, k, v + 1)
a.x = 1
value = a.x
# --- __dict__
class _A: pass
a = _A()
a.x = 1
a.__dict__["x"] = 2
value = a.x
# --- a changed class
class _A: x = 1
class _B: x = 2
a = _A()
a.__class__ = _B
value = a.x
# --- a metaclass
class _M(type):
    def __new__(m, n, b, d): return super().__new__(m, n, b, {**d, "x": 2})
class _A(metaclass=_M): x = 1
value = _A.x
# --- a metaclass that prepares the body
class _M(type):
    @classmethod
    def __prepare__(m, n, b): return {"x": "prepared"}
x, value = "module", []
class _A(metaclass=_M):
    value.append(x)
# --- a descriptor
class _D:
    def __get__(self, o, t): return 2
    def __set__(self, o, v): pass
class _A: x = _D()
a = _A()
a.x = 1
value = a.x
# --- a subclass of dict
class _D(dict):
    def __missing__(self, k): return 2
value = [_D()["a"], _D(a=1)]
# --- a subclass of str
class _S(str):
    def __format__(self, s): return "other"
value = f"{_S('a')}"
# --- an enum
import enum
class _E(str, enum.Enum): A = "a"
value = [f"{_E.A}", [e.value for e in _E], _E.A]
# --- a callable instance
value = []
class _A:
    def __call__(self): value.append(1)
_A()()
# --- a finalizer
value = []
class _A:
    def __del__(self): value.append(1)
_A()
# --- a renamed class
class _A: pass
_A.__name__ = "B"
value = _A.__name__
# --- a property that raises AttributeError
class _A:
    @property
    def x(self): return self.absent
    def __getattr__(self, k): return k
value = _A().x
# --- a getter that replaces another
class _A:
    @property
    def x(self): return 1
    @x.getter
    def x(self): return 2
value = _A().x
# --- a cached property
from functools import cached_property
class _A:
    @cached_property
    def x(self): return []
a = _A()
a.x.append(1)
value = a.x
# --- the subclasses of a class
class _A: pass
class _B(_A): x = 1
_A.__subclasses__()[0].x = 2
value = _B.x
# --- a method's instance
class _A:
    x = 1
    def f(self): pass
a = _A()
a.f.__self__.x = 2
value = a.x
# --- the class by its implicit name
class _A:
    x = 1
    def f(self): __class__.x = 2
_A().f()
value = _A.x
# --- a class made by type()
value = type("A", (), {"x": 1}).x
# --- a class attribute's own name
class _A:
    x = __qualname__
value = _A.x
# --- type parameters
T = "module"
def f[T](): return str(T)
value = f()
# --- an attribute of a base, changed from outside
import outside
class _A: label = "a"
class _B(_A): pass
b = _B()
outside.change(_A)
value = b.label
# --- a property put on the class from afar
class _A: pass
a = _A()
a.x = 1
setattr(_A, "".join(reversed("x")).center(1), property(lambda self: 2))
value = a.x
# --- a class that can be subscripted
value = []
class _A:
    def __class_getitem__(cls, k): value.append(k)
_A[1]
# --- __set_name__
class _D:
    def __set_name__(self, owner, name): owner.y = name
class _A:
    y = 1
    x = _D()
value = _A.y
# --- a class keyword
class _A:
    def __init_subclass__(cls, tag): cls.tag = tag
class _B(_A, tag=2): tag = 1
value = _B.tag
# --- __new__ gives something else
class _A:
    def __new__(cls): return [1]
value = _A()
# --- a property's own function
class _A:
    @property
    def x(self): value.append(1)
value = []
_A.x.fget(None)
# --- a static method called in its class body
class _A:
    @staticmethod
    def f(): return 1
    x = f()
value = _A.x
# --- an __init__ on the instance's class only
class _A:
    x = 1
    def __getattr__(self, k): return lambda: None
value = _A().x
# --- a named tuple
from typing import NamedTuple
class _P(NamedTuple):
    x: list = [1]
value = [_P().x, str(_P.x)[:3]]
# --- the docstring of an instance, and of a subclass
class _A: "a"
class _B(_A): pass
value = [_A().__doc__, _B.__doc__, _B().__doc__]
# --- the base's own attributes
class _A(BasicAgent): pass
BasicAgent.name = "set"
value = _A().name
# --- a deleted attribute
class _A: x = 1
a = _A()
a.x = 2
delattr(a, "x")
value = a.x
# --- an enum with an alias
import enum
class _Unit(enum.Enum):
    METRE = "m"
    METER = "m"
    FOOT = "ft"
value = [unit.value for unit in _Unit]
# --- a named tuple's default, read on the class
from typing import NamedTuple
class _Config(NamedTuple):
    limit: int = 10
value = _Config.limit
# --- a class that changes its name
class _A: pass
a = _A()
_A.__name__ = "B"
value = type(a).__name__
# --- a class with a name attribute of its own
class _A:
    __name__ = "own"
value = [_A.__name__, _A().__name__]
# --- an instance that claims another class
class _A:
    __class__ = str
value = [type(_A()).__name__, _A().__class__ is str, isinstance(_A(), str)]
# --- an __init__ that is an instance's only after it is made
class _A:
    def __getattr__(self, name): return lambda: None
    x = 1
value = _A().x
# --- a hook added to a class that has instances
class _A: x = 1
a = _A()
_A.__getattribute__ = lambda self, name: 2
value = a.x
# --- a property without a setter is deleted
class _A:
    @property
    def x(self): return 1
try:
    del _A().x
    value = "deleted"
except AttributeError:
    value = "refused"
# --- a property on some runs
import outside
class _A: pass
a = _A()
a.x = 1
if outside.flag(0): _A.x = property(lambda self: 2)
value = a.x
# --- a class method that wraps a static one
class _A:
    f = classmethod(staticmethod(lambda *given: len(given)))
value = _A.f()
# --- a method's attribute is its function's
class _A:
    def f(self): pass
    f.tags = []
_A().f.tags.append(1)
value = _A.f.tags
# --- a renamed function's method
class _A:
    def f(self): pass
_A.f.__name__ = "g"
value = _A().f.__name__
# --- super in a nested function
class _A:
    def f(self): return "a"
class _B(_A):
    def f(self):
        def inner(this): return super().f()
        return inner(self)
value = _B().f()
# --- super after self is rebound
class _A:
    def f(self): return self.x
class _B(_A):
    x = 1
    def f(self):
        self = _B()
        self.x = 2
        return super().f()
value = _B().f()
# --- super of a class reads a property
class _A:
    @property
    def x(self): return 1
class _B(_A):
    @classmethod
    def f(cls): return isinstance(super().x, int)
value = _B.f()
# --- a base that is replaced by another
class _A: x = 1
class _Stand:
    def __mro_entries__(self, bases): return (_A,)
class _B(_Stand()): pass
_B.mro()[1].x = 2
value = _A.x
# --- changed bases
class _A: x = 1
class _B: x = 2
class _C(_A): pass
c = _C()
_C.__bases__ = (_B,)
value = c.x
# --- a subclass of an exception runs its own __init__
value = []
class _Error(Exception):
    def __init__(self): value.append(1)
try:
    raise _Error
except Exception:
    pass
# --- a raised class that is held in a variable
kind = ValueError
def pick():
    global kind
    kind = KeyError
try:
    raise kind(pick())
except ValueError:
    value = "value"
except KeyError:
    value = "key"
# --- a descriptor of the library names itself
import functools
class _A:
    @functools.cached_property
    def x(self):
        self.y = 2
    y = 1
a = _A()
a.x
value = a.y
# --- a function held by data is bound
import os
class _A:
    y = 1
    f = os.environ.get("ABSENT", lambda self: setattr(self, "y", 2))
a = _A()
a.f()
value = a.y
# --- a library's function as a method
import operator, string, os
class _A:
    y = 1
    f = functools_set = lambda self: None
    def __fspath__(self):
        self.y = 2
        return "a"
    base = os.path.basename
a = _A()
a.base()
value = a.y
