# --- an enum's members
from enum import Enum
class _Unit(Enum):
    METRE = "m"
    METER = "m"
    FOOT = "ft"
    def describe(self): return self.name.lower()
value = [[unit.value for unit in _Unit], _Unit.FOOT.name, _Unit("m").name, _Unit["FOOT"].value, len(_Unit), _Unit.FOOT.describe()]
# --- an enum of strings, as JSON and as text
import enum
class _Port(str, enum.Enum):
    LEITH = "leith"
    BREST = "brest"
value = [list(_Port), ", ".join(port.value for port in _Port), {port.name: port.value for port in _Port}]
# --- an enum that counts for itself
from enum import Enum, IntEnum, auto
class _Level(IntEnum):
    LOW = auto()
    HIGH = auto()
value = [level.value for level in _Level]
# --- a dataclass as a dict
from dataclasses import asdict, dataclass, field
@dataclass
class _Param:
    type: str
    description: str = ""
    enum: list = field(default_factory=list)
value = [asdict(_Param("string", enum=["a"])), asdict(_Param(description="d", type="integer"))]
# --- a dataclass with a method and a hook
import dataclasses
@dataclasses.dataclass
class _Param:
    name: str
    required: bool = True
    def __post_init__(self): self.title = self.name.title()
    def schema(self): return {"type": "string", "title": self.title}
params = [_Param("port"), _Param("day", False)]
value = [{each.name: each.schema() for each in params}, [each.name for each in params if each.required]]
# --- JSON read and written
import json
schema = json.loads('{"type": "object", "properties": {"a": {"default": null, "minimum": 1.5}}}')
schema["required"] = ["a"]
value = [schema, json.dumps({"port": "Léith", "days": [1, 2.0]}), json.dumps(schema, indent=2, sort_keys=True)]
# --- the arguments of a Literal
import typing
Port = typing.Literal["leith", "brest", "leith"]
value = list(typing.get_args(Port))
# --- an OrderedDict
from collections import OrderedDict
fields = OrderedDict([("b", 1), ("a", 2)])
fields["c"] = 3
value = [fields, list(fields), dict(fields)]
# --- a method's docstring
import inspect
class _A:
    def run(self):
        """Lists tides.

        At any port.
        """
    def short(self): "One line."
value = [_A().short.__doc__, _A.run.__doc__.splitlines()[0], inspect.cleandoc(_A.run.__doc__)]
# --- a star import from typing
names = ["a"]
from typing import *
def f(rows: List[str]) -> Optional[str]: pass
value = names
# --- code for type checkers only
from typing import TYPE_CHECKING
value = "running"
if TYPE_CHECKING:
    value = "checking"
# --- filter and next
rows = [{"id": "a"}, {"id": "b", "default": True}]
value = [list(filter(None, ["", "a"])), next(row["id"] for row in rows if row.get("default")), next(iter([]), "none")]
# --- calls that only read a constant
import random, re
value = ["a.b", "c"]
lucky = random.choice(value)
pattern = re.compile("|".join(map(re.escape, value)))
# --- tests of the version
import sys
value = [sys.version_info < (3, 8), sys.version_info >= (3, 12), sys.version_info[0], sys.version_info.major, sys.version_info[:2] == (3, 7)]
