# --- a schema from a signature
import inspect
def run(port: str, days: int = 1): pass
value = {}
for name, parameter in inspect.signature(run).parameters.items():
    value[name] = {"type": {str: "string", int: "integer"}[parameter.annotation]}
# --- a schema from type hints
import typing
class _Args(typing.TypedDict, total=False):
    port: str
value = {name: kind.__name__ for name, kind in typing.get_type_hints(_Args).items()}
# --- actions found by their prefix
class _A:
    def do_add(self): pass
    def do_list(self): pass
value = [name[3:] for name in dir(_A) if name.startswith("do_")]
# --- actions found by a mark that a decorator leaves
def action(function):
    function.is_action = True
    return function
class _A:
    @action
    def add(self): pass
    def helper(self): pass
value = [name for name, member in vars(_A).items() if getattr(member, "is_action", False)]
# --- actions found by inspect
import inspect
value = []
class _A:
    @property
    def size(self): value.append("size")
inspect.getmembers(_A(), inspect.ismethod)
# --- handlers found among the globals
def handle_add(): pass
value = sorted(name for name in globals() if name.startswith("handle_"))
# --- a text filled from the local variables
def describe(port):
    days = 3
    return "{port} for {days} days".format(**locals())
value = describe("Leith")
# --- a deep merge
def merge(into, other):
    for key, item in other.items():
        if isinstance(item, dict): merge(into.setdefault(key, {}), item)
        else: into[key] = item
    return into
base = {"a": {"b": 1}}
merge(dict(base), {"a": {"c": 2}})
value = base
# --- a mutable default that remembers
def field(name, fields={}):
    fields[name] = {"type": "string"}
    return fields
value = field("a")
field("b")
# --- a cached schema that two callers change
import functools
@functools.cache
def schema(): return {"properties": {}}
value = schema()
schema()["properties"]["a"] = 1
# --- a singleton
class _Config:
    instance = None
    def __new__(cls):
        if cls.instance is None:
            cls.instance = super().__new__(cls)
            cls.instance.ports = []
        return cls.instance
_Config().ports.append("leith")
value = _Config().ports
# --- objects that share their state
class _Shared:
    state = {}
    def __init__(self): self.__dict__ = self.state
a, b = _Shared(), _Shared()
a.port = "leith"
b.port = "brest"
value = a.port
# --- a dict with attributes
class _Attributes(dict):
    __getattr__ = dict.get
    __setattr__ = dict.__setitem__
value = _Attributes(a=1)
value.b = 2
# --- a builder
class _Schema:
    def __init__(self): self.fields = {}
    def add(self, name):
        self.fields[name] = {}
        return self
    def __or__(self, name): return self.add(name)
    def __enter__(self): return self
    def __exit__(self, *_): self.add("last")
with _Schema().add("a") | "b" as schema:
    value = schema.fields
# --- a settings file that may be absent
import json
value = {"port": "leith"}
try:
    with open("absent.json") as file:
        value.update(json.load(file))
except OSError:
    value["port"] = "fallback"
# --- a default that the environment replaces
import os
value = {"mode": "a"}
value.update({key: os.environ[key.upper()] for key in value if key.upper() in os.environ})
# --- an environment variable that the file sets itself
import os
os.environ.setdefault("TIDES_PORT", "leith")
value = os.getenv("TIDES_PORT", "brest")
# --- a logger whose handler keeps the records
import logging
value = []
class _Keep(logging.Handler):
    def emit(self, record): value.append(record.msg)
log = logging.Logger("tides")
log.addHandler(_Keep())
log.warning("started")
# --- a logger that formats an object
import io, logging
value = []
class _Lazy:
    def __str__(self): return str(value.append(1))
log = logging.Logger("tides")
log.addHandler(logging.StreamHandler(io.StringIO()))
log.warning("%s", _Lazy())
# --- an output stream of the file's own
import contextlib
value = []
class _Sink:
    def write(self, text): value.append(text)
with contextlib.redirect_stdout(_Sink()):
    value = []
    print("a")
# --- an argument parser's namespace
import argparse
class _Options: port = "leith"
parser = argparse.ArgumentParser(prog="tides")
parser.add_argument("--port")
parser.parse_args(["--port", "brest"], _Options)
value = _Options.port
# --- an encoder of the file's own
import json
class _Encoder(json.JSONEncoder):
    def encode(self, _): return "own"
value = json.dumps([1], cls=_Encoder)
# --- a patched library function
import json
dumps, json.dumps = json.dumps, lambda _: "patched"
value = json.dumps([1])
json.dumps = dumps
# --- a library function patched by setattr
import textwrap
dedent = textwrap.dedent
setattr(textwrap, "dedent", str.upper)
value = textwrap.dedent(" a")
textwrap.dedent = dedent
# --- a wrapper that takes on its function's attributes
import functools
def run(): "Runs."
run.tags = ["a"]
@functools.wraps(run)
def wrapper(): pass
wrapper.tags.append("b")
value = [run.tags, wrapper.__doc__, wrapper.__wrapped__.__name__]
# --- dispatch by type
import functools
@functools.singledispatch
def kind(_): return "string"
@kind.register
def _(_: int): return "integer"
value = kind(1)
# --- a total ordering
import functools
@functools.total_ordering
class _Version:
    def __init__(self, n): self.n = n
    def __eq__(self, other): return self.n == other.n
    def __lt__(self, other): return self.n < other.n
value = [_Version(1) >= _Version(2), max(_Version(1), _Version(2)).n]
# --- a mapping of the file's own
import collections.abc
class _Fields(collections.abc.Mapping):
    def __getitem__(self, key): return {"a": 1}[key]
    def __iter__(self): return iter("a")
    def __len__(self): return 1
value = [dict(_Fields()), _Fields().get("b", 2)]
# --- a class registered with an abstract base
import abc
class _Plugin(abc.ABC): pass
class _A: pass
_Plugin.register(_A)
value = [isinstance(_A(), _Plugin), issubclass(_A, _Plugin)]
# --- an abstract class cannot be made
import abc
class _A(abc.ABC):
    @abc.abstractmethod
    def run(self): pass
try:
    _A()
    value = "made"
except TypeError:
    value = "refused"
# --- a protocol that is checked at run time
import typing
@typing.runtime_checkable
class _Runs(typing.Protocol):
    def run(self): pass
class _A:
    def run(self): pass
value = isinstance(_A(), _Runs)
# --- an exception of the file's own
class _Missing(KeyError):
    def __init__(self, name):
        super().__init__(f"no {name}")
        self.name = name
try:
    raise _Missing("port")
except LookupError as error:
    value = [error.name, str(error), error.args]
# --- a feature test on the version
import sys
value = "new" if sys.version_info >= (3, 12) else "old"
# --- a name that only newer versions have
try:
    from typing import ReadOnly
    value = "new"
except ImportError:
    value = "old"
# --- a name that no version has
try:
    from json import absent
    value = "found"
except ImportError:
    value = "absent"
# --- a flag set around an optional import
try:
    import outside
    outside.risk()
except Exception:
    outside = None
value = ["basic"] + (["extra"] if outside else [])
# --- a weak reference
import weakref
class _A: label = "a"
a = _A()
weakref.ref(a)().label = "b"
value = a.label
# --- a queue
import queue
value, waiting = [], queue.SimpleQueue()
waiting.put(value)
waiting.get().append(1)
# --- a context variable
import contextvars
value = []
current = contextvars.ContextVar("current", default=value)
current.get().append(1)
# --- an attribute kept on another module
import outside
value = []
outside.registry = value
outside.registry.append(1)
# --- a counter of the library
import itertools
numbers = itertools.count(1)
value = [next(numbers), next(numbers)]
# --- a generator that builds the fields
def fields():
    yield "port", {}
    yield from {"day": {}}.items()
value = dict(fields())
# --- a table in text
import csv, io
value = [row["port"] for row in csv.DictReader(io.StringIO("port\nleith\n"))]
# --- a literal in text
import ast
value = ast.literal_eval("{'a': (1, 2)}")
# --- closures made in a loop
value = [make() for make in [lambda: port for port in ("leith", "brest")]]
# --- one dict for every key
value = dict.fromkeys(["a", "b"], {"type": "string"})
value["a"]["description"] = "A."
# --- items removed while they are looped over
value = ["a", "_b", "_c", "d"]
for name in value:
    if name.startswith("_"): value.remove(name)
# --- the error's name is gone after its handler
error = "before"
try:
    1 / 0
except ZeroDivisionError as error:
    pass
try:
    value = error
except NameError:
    value = "gone"
