// Generated agents folders. Each is one text, in which a `# file:` line starts the next file.
// Every tool's name has `_ID`, so that one run of the command can serve many folders and still tell their tools apart.
import { blocks, choices, lines, textsOf } from "../support/templates.ts";

/** Picks an odd template about one time in sixteen, so that a folder seldom has a second mistake to hide the first. */
function mostly(usual, odd) {
  const copies = Math.ceil((15 * odd.length) / usual.length);
  return [...Array.from({ length: copies }, () => usual).flat(), ...odd];
}

const BASE_IMPORTS = {
  baseImport: mostly(
    [
      ...lines`from agents.basic_agent import BasicAgent ¦ from basic_agent import BasicAgent ¦ from openrappter.agents.basic_agent import BasicAgent ¦ from basic_agent import *`,
      "from agents import basic_agent\nBasicAgent = basic_agent.BasicAgent",
      "import agents.basic_agent\nBasicAgent = agents.basic_agent.BasicAgent",
      "try:\n    from .basic_agent import BasicAgent\nexcept ImportError:\n    from basic_agent import BasicAgent",
      "try:\n    from agents.basic_agent import BasicAgent\nexcept ImportError:\n    class BasicAgent: pass",
    ],
    [
      ...lines`from .basic_agent import BasicAgent ¦ from basic_agent import BasicAgent, Helper ¦ from agents import BasicAgent ¦ from openrappter.basic_agent import BasicAgent ¦ from utils.basic_agent import BasicAgent ¦ from agents.base import BasicAgent ¦ import basic_agent as BasicAgent`,
      "try:\n    from agents.base import BasicAgent\nexcept ImportError:\n    class BasicAgent:\n        def __init__(self, name=None, metadata=None): self.name, self.metadata = name, metadata",
      "class BasicAgent:\n    def __init__(self, *_, **__): pass",
    ],
  ),
  /** The host reaches one file under each of these names, and runs it once for each. */
  package: ["", "", "agents.", "agents.", "openrappter.agents."],
};

const SIBLINGS = {
  commonImport: mostly(
    [
      ...lines`from <package>common import FIELDS, PORTS, text ¦ from <package>common import FIELDS, PORTS, text ¦ from <package>common import * ¦ from <package>kit import FIELDS, PORTS, text ¦ from <package>kit.parts import *`,
      "import <package>common as common\nFIELDS, PORTS, text = common.FIELDS, common.PORTS, common.text",
      "from agents import common\nFIELDS, PORTS, text = common.FIELDS, common.PORTS, common.text",
      "import agents.kit.parts\nFIELDS, PORTS, text = agents.kit.parts.FIELDS, agents.kit.PORTS, agents.kit.text",
      "try:\n    from <package>common import FIELDS, PORTS, text\nexcept Exception:\n    FIELDS, PORTS, text = {}, ['fallback'], lambda about: {'type': 'string'}",
      "import importlib\ncommon = importlib.import_module('<package>common')\nFIELDS, PORTS, text = common.FIELDS, common.PORTS, common.text",
      "from <package>common import FIELDS, text\nfrom above import PORTS",
      "FIELDS, PORTS = {}, ['own']\ndef text(about): return {'type': 'string', 'description': about}",
    ],
    lines`from .common import FIELDS, PORTS, text ¦ from . import common ¦ from common import FIELDS, PORTS, text, absent ¦ from agents.absent import FIELDS, PORTS, text ¦ from common.deeper import FIELDS, PORTS, text ¦ from kit.absent import * ¦ import common ¦ import agents.common`,
  ),
  commonExtra: mostly(
    [
      ...lines`pass ¦ pass ¦ pass ¦ PORTS.append("vigo") ¦ FIELDS["days"] = {"type": "integer"} ¦ PORTS = [__name__] ¦ __all__ = ["FIELDS", "PORTS", "text"] ¦ import <package>bases ¦ from <package>bases import Base ¦ if __name__ == "__main__": PORTS.clear()`,
      "from dataclasses import dataclass\n@dataclass\nclass Row:\n    height: 'int' = 0",
      "import sys\nsys.modules[__name__].PORTS = ['by module']",
      "def text(about):\n    PORTS.append(f'p{len(PORTS)}')\n    return {'type': 'string', 'description': about}",
    ],
    [
      ...lines`__all__ = ["FIELDS", "text"] ¦ __all__ = ["FIELDS", "PORTS", "text", "absent"] ¦ del PORTS ¦ raise RuntimeError ¦ undefined ¦ PORTS = [ ¦ from . import bases ¦ import a_agent ¦ from a_agent import First_ID ¦ def late(rows: List[str]): pass ¦ type Height = float ¦ return`,
      "import outside\nPORTS.append(outside.text())",
      "import outside\noutside.keep(PORTS)",
      "del PORTS\ndef __getattr__(name):\n    if name != 'PORTS': raise AttributeError(name)\n    return ['lazy']",
      "def unused():\n    return 1 +",
      "import basic_agent\nbasic_agent.BasicAgent.to_tool = lambda self: {'type': 'function', 'function': {'name': self.name, 'description': 'Patched.', 'parameters': {'type': 'object', 'properties': {}}}}",
    ],
  ),
  kitStart: mostly(
    lines`from .parts import * ¦ from .parts import FIELDS, PORTS, text ¦ from <package>kit.parts import FIELDS, PORTS, text ¦ from . import parts; FIELDS, PORTS, text = parts.FIELDS, ["kit"], parts.text ¦ from .parts import *; PORTS = PORTS + parts.PORTS[:0] + ["kit"]`,
    lines`pass ¦ from parts import * ¦ from ..common import * ¦ from .parts import *; parts = None ¦ __all__ = ["parts"]`,
  ),
  kitParts: [
    ...lines`from <package>common import FIELDS, PORTS, text`,
    "FIELDS = {'depth': {'type': 'number'}}\nPORTS = ['part']\ndef text(about): return {'type': 'string', 'description': about + '!'}",
  ],
  baseChange: lines`
    pass ¦ pass ¦ metadata["parameters"]["properties"]["region"] = {"type": "string"} ¦ name = "acme_" + name ¦ metadata = {**metadata, "description": self.label} ¦ Base.count += 1; name += str(Base.count) ¦ self.cache = {}`,
  basesExtra: mostly(
    lines`pass ¦ pass ¦ import <package>common`,
    lines`from <package>common import PORTS ¦ from <package>common import * ¦ Base.to_tool = None ¦ del Mixin`,
  ),
  shadow: mostly(
    ["# file: agents/notes.txt"],
    [
      "# file: agents/common/__init__.py\nFIELDS, PORTS, text = {}, ['package'], lambda about: {'type': 'string'}",
      "# file: agents/common/data.py",
      "# file: common.py\nFIELDS, PORTS, text = {}, ['above'], lambda about: {'type': 'string'}",
      "# file: agents/above.py\nPORTS = ['beside']",
      "# file: agents/copy.py\ndef deepcopy(value): return {}",
      "# file: agents/__init__.py\nraise RuntimeError",
      "# file: agents/basic_agent.py\nclass BasicAgent:\n    def __init__(self, name=None, metadata=None): self.name = 'Local_ID'\n    def perform(self, **kwargs): pass",
      "# file: agents/disabled_agents/a_agent.py\n<start>\n<first>",
      "# file: agents/helper.py\n<start>\n<first>",
      "# file: agents/test_a_agent.py\n<start>\n<second>",
    ],
  ),
  siblings: blocks`
# file: above.py
PORTS = ["above"]
# file: agents/common.py
FIELDS = {"port": {"type": "string"}}
PORTS = ["leith", "brest"]
def text(about):
    return {"type": "string", "description": about}
<commonExtra>
# file: agents/kit/__init__.py
<kitStart>
# file: agents/kit/parts.py
<kitParts>
# file: agents/bases.py
from basic_agent import BasicAgent
class Base(BasicAgent):
    label = "From the base."
    count = 0
    metadata = {"description": "Shared."}
    def __init__(self, name=None, metadata=None):
        if name and metadata:
            <baseChange>
        super().__init__(name, metadata)
class Mixin:
    <override>
<basesExtra>
<shadow>`,
};

const AGENTS = {
  header: mostly(
    [
      ...lines`pass ¦ pass ¦ pass ¦ from typing import List, Optional ¦ import outside ¦ from utils.azure_file_storage import AzureFileStorageManager`,
      "from dataclasses import dataclass\n@dataclass\nclass Row:\n    height: int = 0",
      "try:\n    import absent\nexcept ImportError:\n    absent = None",
    ],
    [
      ...lines`def helper(rows: List[str]): pass ¦ def helper() -> "List[str]": pass ¦ ROWS: List[str] = [] ¦ def helper(row: "str" | None): pass ¦ import utils.absent ¦ import openrappter.absent ¦ def helper[X](): pass ¦ NOTE = f"{"nested"}" ¦ raise SystemExit`,
      "import sys\nSELF = sys.modules[__name__]",
      "from dataclasses import dataclass\n@dataclass\nclass Row:\n    height: 'int' = 0",
      "from dataclasses import dataclass\n@dataclass\nclass Row:\n    rows: list = []",
      "from dataclasses import dataclass\n@dataclass\nclass Row:\n    a: int = 0\n    b: int",
      "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    from common import Row\ndef helper(row: Row): pass",
      "class Helper:\n    def __init__(self, needed): pass\n    def perform(self, **kwargs): pass",
      "import abc\nclass Abstract(abc.ABC):\n    @abc.abstractmethod\n    def perform(self, **kwargs): pass",
    ],
  ),
  future: ["", "", "", "", "", "from __future__ import annotations"],
  sharedChange: mostly(
    ["pass"],
    [
      ...lines`PORTS.append("added") ¦ FIELDS["added"] = {"type": "integer"} ¦ FIELDS.clear() ¦ PORTS = PORTS + ["own"] ¦ Base.label = "Changed." ¦ Base.metadata["description"] = "Changed." ¦ BasicAgent.metadata = {"description": "On the root."} ¦ del Mixin.to_tool ¦ list(map(PORTS.append, ["mapped"]))`,
      "import <package>common as shared\nshared.PORTS = ['rebound']",
      "import <package>common as shared\nshared.text = lambda about: {'type': 'integer'}",
      "import outside\noutside.change(FIELDS.get('port'))",
      "import outside\noutside.poke()",
      "BasicAgent.to_tool = lambda self: 1 / 0",
    ],
  ),
  start: [
    "<future>\nimport copy\n<baseImport>\n<commonImport>\nfrom <package>bases import Base, Mixin\n<header>\n<sharedChange>",
  ],
  properties: mostly(
    lines`{} ¦ FIELDS ¦ dict(FIELDS) ¦ copy.deepcopy(FIELDS) ¦ {"port": text("A port.")} ¦ {**FIELDS, "port": {"type": "string", "enum": PORTS}} ¦ {"port": {"type": "string", "enum": sorted(PORTS)}}`,
    lines`[] ¦ {"port": "string"} ¦ {1: {"type": "string"}} ¦ {"port": {"type": ("string",)}} ¦ {"port": {"type": "string", "description": None}} ¦ {"port": {"anyOf": []}} ¦ {"port": True} ¦ {"port": {"type": "string", "default": {1}}} ¦ {"port": {"type": "number", "maximum": 1e999}} ¦ {"port": {"type": "string", "enum": tuple(PORTS)}}`,
  ),
  metadata: mostly(
    lines`{"description": "Lists tides.", "parameters": {"type": "object", "properties": <properties>}}`,
    lines`{"description": "No schema."} ¦ {"description": None} ¦ {"description": "d", "parameters": None} ¦ {"description": "d", "parameters": {}} ¦ {"description": "d", "extra": {1}} ¦ {"name": "Other_ID", "description": "d"} ¦ {} ¦ None ¦ "text"`,
  ),
  name: mostly(
    lines`type(self).__name__ ¦ self.__class__.__name__.replace("s", "z") ¦ "tool-" + type(self).__name__`,
    lines`"Twice_ID" ¦ "Twice_ID" ¦ "Twice_ID" ¦ "Twice_ID" ¦ "Twice_ID" ¦ "Twice_ID" ¦ "Two words_ID" ¦ "Line_ID\n" ¦ "é_ID" ¦ None ¦ ("Comma_ID",)`,
  ),
  construction: mostly(
    [
      "super().__init__(<name>, <metadata>)",
      "self.name = <name>\nself.metadata = <metadata>\nsuper().__init__(name=self.name, metadata=self.metadata)",
      "self.name = <name>\nself.metadata = <metadata>",
      "self.name, self.metadata = <name>, <metadata>\nsuper().__init__()",
      "super().__init__(<name>)\nself.metadata['description'] = 'Changed in place.'",
    ],
    [
      ...lines`super().__init__() ¦ super().__init__(<name>) ¦ super().__init__(metadata=<metadata>) ¦ super().__init__(<name>, <metadata>, 3) ¦ super().__init__(name=<name>, description="d") ¦ self.name = <name> ¦ BasicAgent.__init__(<name>, <metadata>)`,
      "super().__init__(<name>, <metadata>)\nraise ValueError",
      "super().__init__(<name>, <metadata>)\nPORTS.append(self.name)",
      "super().__init__(<name>, <metadata>)\nself.to_tool = dict",
      "super().__init__(<name>, <metadata>)\nimport <package>common as late\nlate.FIELDS['late'] = {'type': 'string'}",
      "super().__init__(<name>, <metadata>)\nfrom . import common",
      "super().__init__(<name>, <metadata>)\nreturn self",
    ],
  ),
  toolChange: mostly(
    lines`pass ¦ tool["function"]["description"] += " More." ¦ tool["function"]["name"] += "_2" ¦ tool["function"]["parameters"] = {"type": "object", "properties": {"day": {"type": "string"}}} ¦ tool["function"]["parameters"]["additionalProperties"] = False`,
    lines`tool["function"]["strict"] = True ¦ tool = tool["function"] ¦ tool = None ¦ tool["type"] = "custom" ¦ del tool["function"]["parameters"] ¦ del tool["function"]["description"] ¦ tool["function"]["name"] = "Twice_ID" ¦ tool["extra"] = {1} ¦ raise KeyError ¦ import common; common.PORTS.append("sent") ¦ import outside; outside.change(tool["function"]["parameters"])`,
  ),
  override: mostly(
    ["pass", "pass", "def to_tool(self):\n    tool = super().to_tool()\n    <toolChange>\n    return tool"],
    [
      ...lines`to_tool = None ¦ def to_tool(self, needed): pass ¦ async def to_tool(self): pass ¦ def to_tool(): pass ¦ __slots__ = ()`,
      "@property\ndef to_tool(self): return super().to_tool()",
      "@staticmethod\ndef to_tool(): return {'type': 'function', 'function': dict(zip(('name', 'description', 'parameters'), ('Static_ID', 'd', {'type': 'object', 'properties': {}})))}",
      "reads = 0\n@property\ndef metadata(self):\n    self.reads += 1\n    return {'description': f'Read {self.reads} times.'}\n@metadata.setter\ndef metadata(self, _): pass",
    ],
  ),
  bases: mostly(
    lines`BasicAgent ¦ BasicAgent ¦ Base ¦ Mixin, BasicAgent ¦ Mixin, Base ¦ BasicAgent, Mixin`,
    lines`object ¦ Mixin ¦ BasicAgent, Base ¦ Base, Base ¦ Absent`,
  ),
  constructor: mostly(["self"], ["self, needed", "self, *, needed", "self, optional=None", ""]),
  body: [
    "def __init__(<constructor>):\n    <construction>\n<override>\ndef perform(self, **kwargs):\n    return str(kwargs)",
  ],
  first: ["class First_ID(<bases>):\n    <body>"],
  second: ["class Second_ID(<bases>):\n    <body>"],
  neighbour: mostly(
    [
      "pass",
      "pass",
      "pass",
      "class Another_ID(<bases>):\n    <body>",
      "class Later_ID(<bases>):\n    <body>",
      "class _Hidden_ID(<bases>):\n    <body>",
    ],
    [
      "Alias = First_ID",
      "import random\nChosen = random.choice([First_ID, None][:1])",
      "class Child_ID(First_ID): pass",
      "class Child_ID(Base): pass",
      "_First, First_ID = First_ID, None",
      "First_ID.__module__ = 'other'",
      "from <package>b_agent import *",
    ],
  ),
  secondFile: [
    "<start>\n<second>",
    "<start>\n<second>",
    "<start>\nfrom <package>a_agent import First_ID\nclass Second_ID(First_ID):\n    def __init__(self):\n        super().__init__()\n        self.name = <name>\n    <override>",
    "from <package>a_agent import *\n<second>",
  ],
};

const GRAMMAR = choices({
  ...BASE_IMPORTS,
  ...SIBLINGS,
  ...AGENTS,
  folder: [
    "<siblings>\n# file: agents/a_agent.py\n<start>\n<first>\n<neighbour>\n",
    "<siblings>\n# file: agents/a_agent.py\n<start>\n<first>\n<neighbour>\n# file: agents/b_agent.py\n<secondFile>\n",
  ],
});

export const FOLDERS = textsOf(GRAMMAR, "folder", { depth: 0, wildness: 0 });

/** The files of a folder, by path. */
export function filesOf(folder) {
  const [, ...parts] = folder.split(/^# file: (.*)\n/m);
  return Object.fromEntries(parts.flatMap((path, index) => (index % 2 === 0 ? [[path, parts[index + 1]]] : [])));
}
