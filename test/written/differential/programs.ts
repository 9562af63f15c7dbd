// Modules that write tool definitions out as data, beside code that may change what those are made of.
import { withPrelude } from "../../evaluate/differential/prelude.ts";
import { blocks, choices, lines, textsOf } from "../../support/templates.ts";

const GRAMMAR = choices({
  /** `argument`, `about` and `rows` are module-level variables too, which some places shadow. */
  description: lines`"Lists tides." ¦ S ¦ f"About {S} in {len(L)}." ¦ ", ".join(L) ¦ about ¦ about ¦ str(argument) ¦ f() ¦ B.label ¦ Settings.about ¦ Unit.A.value ¦ D["a"] ¦ str(_count())`,
  members: lines`["a"] ¦ L ¦ list(L) ¦ sorted(D) ¦ rows ¦ rows ¦ [argument] ¦ B.held ¦ TREE["list"] ¦ Settings.ports ¦ [unit.value for unit in Unit] ¦ _remembered() ¦ [y for y in L if y != argument]`,
  schema: lines`
    {"type": "object", "properties": {}} ¦ SCHEMA ¦ copy.deepcopy(SCHEMA) ¦ {**SCHEMA, "required": <members>} ¦ schema_of(<members>)
    {"type": "object", "properties": {"port": {"type": "string", "enum": <members>}}} ¦ {"type": "object", "properties": {"port": {"type": "string", "description": <description>}}}`,
  definition: lines`
    {"name": "tides", "description": <description>, "parameters": <schema>} ¦ {"name": "tides_" + S, "description": <description>, "input_schema": <schema>}
    {"type": "function", "function": {"name": "tides", "description": <description>, "parameters": <schema>}} ¦ outside.Tool(name="tides", description=<description>, inputSchema=<schema>)
    dict(name="tides", description=<description>, parameters=<schema>) ¦ {"name": "tides", "description": <description>, "parameters": <schema>, **OVERRIDES}`,
  change: [
    ...lines`
      pass ¦ L.append("more") ¦ D["a"] = "changed" ¦ SCHEMA["properties"]["more"] = {} ¦ SCHEMA["properties"].clear() ¦ B.put("more") ¦ B.label = "changed" ¦ Settings.about = "changed" ¦ Settings.ports.pop() ¦ setattr(Settings, "about", "set")
      TREE.get("list").append("more") ¦ rows.append("more") ¦ _remembered().append("more") ¦ OVERRIDES["description"] = "over" ¦ _grow(L) ¦ _grow(rows) ¦ _grow(Settings.ports) ¦ outside.change(L) ¦ outside.change(SCHEMA) ¦ outside.keep(rows) ¦ outside.poke()
      globals()["S"] = "reflected" ¦ schema_of([])["properties"]["more"] = {} ¦ [row.append("each") for row in (L, rows)] ¦ print(L, SCHEMA) ¦ json.dumps(SCHEMA) ¦ len(rows) ¦ list.append(L, "unbound") ¦ Settings().ports.append("instance")`,
    "alias = L\nalias += ['alias']",
    "for each in SCHEMA['properties'].values():\n    each['title'] = 'each'",
    "if argument == 'b':\n    L.reverse()",
  ],
  rebinding: [
    "global S\nS = 'rebound'",
    "global L\nL = ['rebound']",
    "global f\nf = lambda: 'rebound'",
    "global about\nabout += '!'",
  ],
  local: [
    ...lines`pass ¦ pass ¦ about = "Local." ¦ rows = ["local"] ¦ rows = L ¦ rows = list(L) ¦ about, rows = S, [S] ¦ about = argument ¦ about = argument or "Default." ¦ <change> ¦ <change>`,
    "rows = ['local']\n<change>",
    "about = 'First.'\nif argument == 'a':\n    about = 'Second.'",
    "about = 'First.'\ntry:\n    outside.risk()\n    about = 'Second.'\nexcept Exception:\n    pass",
    "rows = []\nfor each in argument:\n    rows.append(each)",
    "with contextlib.nullcontext('With.') as about:\n    pass",
  ],
  afterwards: lines`pass ¦ pass ¦ about = "Later." ¦ rows.append("later") ¦ <change>`,
  place: blocks`
<local>
TOOLS = [<definition>]
¦
TOOLS = [<definition> for about in ("One.", "Two.")]
¦
for about in ("One.", "Two."):
    TOOL = <definition>
    <change>
¦
class Holder:
    about = "Of the class."
    TOOL = <definition>
    def tools(self):
        return [<definition>]
¦
class Holder:
    about = "Of the class."
    ports = ["class"]
    def __init__(self):
        self.own = ["own"]
    def tools(self):
        about, rows = self.about, self.<attribute>
        return [<definition>]
    def update(self):
        <instanceChange>
class Special(Holder):
    <subclassBody>
¦
def tools():
    <local>
    return [<definition>]
¦
def tools(argument, about="Default.", rows=["default"]):
    <local>
    found = [<definition>]
    <afterwards>
    return found
¦
def tools(argument):
    <local>
    for _ in "ab":
        yield <definition>
        <afterwards>
¦
def tools(argument):
    about, rows, turns = "Start.", [], 0
    while turns < 2:
        turns += 1
        found = <definition>
        <afterwards>
¦
def create_server(argument):
    <local>
    @outside.route
    async def list_tools():
        <local>
        return [<definition>]
    <afterwards>
    return list_tools
¦
def create_server(argument):
    about, rows = "Outer.", ["outer"]
    def list_tools():
        found = [<definition>]
        bump()
        return found
    def bump():
        nonlocal about
        <afterwards>
    list_tools()
    return list_tools
¦
def _tool(about, rows):
    return <definition>
TOOLS = [_tool("One.", L), _tool("Two.", [])]
¦
def tools():
    return [<definition>]
EARLY = tools()
S, about = "late", "Late."
¦
tools = lambda argument: <definition>`,
  trigger: lines`ARMED ¦ _is_armed() ¦ hasattr(Settings, "armed")`,
  arming: lines`pass ¦ ARMED.append(1) ¦ Settings.armed = True`,
  attribute: lines`ports ¦ own`,
  instanceChange: lines`pass ¦ self.about = "Of the instance." ¦ self.ports.append("more") ¦ self.own.append("more") ¦ type(self).about = "Changed."`,
  subclassBody: lines`pass ¦ about = "Of the subclass."`,
  otherCode: blocks`
pass
¦
pass
¦
<change>
¦
def handle(argument):
    <change>
¦
def handle(argument):
    <rebinding>
¦
async def handle():
    <change>
¦
def _unused():
    <change>
¦
def _helper():
    <change>
def handle():
    _helper()
¦
class Handler:
    def handle(self, argument):
        <change>
¦
class Handler:
    def __init__(self):
        self.held = L
    def handle(self):
        self.held.append("held")
¦
def handle(held=L):
    held.append("default")
¦
def _pick():
    return <members>
def handle():
    _pick().append("picked")
¦
def _callback(argument):
    if <trigger>:
        <change>
outside.keep(_callback)
<arming>
outside.poke()`,
  module: blocks`
argument, about, rows, OVERRIDES = "module", "Of the module.", ["module"], {}
SCHEMA = {"type": "object", "properties": {"port": {"type": "string"}}}
class Settings:
    about = "Of the settings."
    ports = ["settings"]
class Unit(Enum):
    A = "a"
def schema_of(members):
    return {"type": "object", "properties": {"port": {"type": "string", "enum": members}}}
def _remembered(memory=[]):
    return memory
def _count(calls=[]):
    calls.append(1)
    return len(calls)
ARMED = []
def _is_armed():
    return bool(ARMED)
def _grow(items):
    items.append("grown")
<otherCode>
<place>
<otherCode>`,
});

export const MODULES = textsOf(GRAMMAR, "module", { depth: 0, wildness: 0 }).map(withPrelude);
