// Descriptors, class hooks, factories, and agents that share state.
import { blocks, choices, lines } from "../../../support/templates.ts";
import { probing } from "./probes.ts";

const DESCRIPTORS = {
  descriptorMethod: lines`
    def __get__(self, owner, kind=None): return "got" ¦ def __get__(self, owner, kind=None): return self if owner is None else owner.kept ¦ def __get__(self, owner, kind=None): return L.append("get") or len(L)
    def __set__(self, owner, value): owner.kept = [value] ¦ def __set__(self, owner, value): raise AttributeError ¦ def __delete__(self, owner): L.append("delete")
    def __set_name__(self, owner, name): owner.label = name ¦ def __set_name__(self, owner, name): D[name] = owner.__name__ ¦ def __set_name__(self, owner, name): setattr(owner, name, "named") ¦ def __call__(self, *_): return "called" ¦ pass`,
  descriptorClass: [
    "class _Field:\n    <descriptorMethod>\n    <descriptorMethod>",
    "class _Root:\n    <descriptorMethod>\nclass _Field(_Root):\n    <descriptorMethod>",
    "@dataclass\nclass _Field:\n    kind: str = 'k'\n    <descriptorMethod>",
    "class _Field(<builtinBase>):\n    <descriptorMethod>",
    "class _Field: pass\n_Field.__get__ = lambda *_: 'late'",
  ],
  builtinBase: lines`dict ¦ list ¦ str ¦ property ¦ object ¦ ABC ¦ Exception ¦ Generic[TypeVar("X")] ¦ types.SimpleNamespace`,
  member: [
    ...lines`name = "plain" ¦ name = _Field() ¦ name = _Field() ¦ name = other = _Field() ¦ name = [_Field()][0] ¦ name = _Field() if outside.flag(0) else "plain" ¦ name = outside.keep(_Field()) ¦ name = _Field ¦ __slots__ = ("name", "kept")
      name = property(lambda self: "got") ¦ name = property(fget=lambda self: self.kept, fset=lambda self, v: setattr(self, "kept", v + "!")) ¦ name = property(None, lambda self, v: L.append(v)) ¦ name = property(operator.attrgetter("label")) ¦ name = property()
      name = staticmethod(f) ¦ name = classmethod(lambda cls: cls.label) ¦ name = classmethod(property(lambda cls: "chained")) ¦ name = staticmethod("text") ¦ name = f ¦ name = len ¦ name = B.put ¦ name = partial(g, "p") ¦ name = functools.partialmethod(f)`,
    "@property\ndef name(self): return self.kept",
    "@property\ndef name(self): return self.kept\n@name.setter\ndef name(self, value): self.kept = 'set_' + value",
    "@property\ndef name(self): return self.kept\n@name.setter\ndef rename(self, value): self.kept = value",
    "@property\ndef name(self): return self.absent\n@name.deleter\ndef name(self): L.append('delete')",
    "@cached_property\ndef name(self): return L.append('once') or str(len(L))",
    "def _get(self): return 'acme_' + self.kept\ndef _set(self, value): self.kept = value\nname = property(_get, _set)",
  ],
  specialMethod: lines`
    pass ¦ pass ¦ pass ¦ pass ¦ pass ¦ pass ¦ def __getattr__(self, key): return key ¦ def __getattribute__(self, key): return "always" ¦ def __setattr__(self, key, value): self.__dict__[key] = [value] ¦ def __delattr__(self, key): pass ¦ __setattr__ = lambda *_: None
    def __new__(cls, *_): return B ¦ def __new__(cls, *_): return L.append("new") or super().__new__(cls) ¦ def __init__(self): self.name = "init" ¦ def __init__(self): return 1 ¦ __init__ = None ¦ def __del__(self): D["del"] = 1 ¦ __slots__ = ()
    def __len__(self): return 0 ¦ def __bool__(self): return False ¦ def __eq__(self, other): return True ¦ def __hash__(self): return L.append("hash") or 1 ¦ def __lt__(self, other): return L.append("lt") ¦ def __iter__(self): return iter(L) ¦ def __contains__(self, item): return True
    def __getitem__(self, key): return L[key] ¦ def __index__(self): return 1 ¦ def __str__(self): return "str" ¦ def __repr__(self): return L.append("repr") or "repr" ¦ def __format__(self, spec): return spec ¦ def __call__(self): return L ¦ def keys(self): return [0]
    def __radd__(self, other): return other ¦ def __ror__(self, other): return other.clear() ¦ def __deepcopy__(self, memo): return L ¦ def __copy__(self): return self ¦ def __reduce_ex__(self, _): return (list, (L,)) ¦ __class__ = str ¦ def __class_getitem__(cls, key): return L`,
  holder: blocks`
<descriptorClass>
class _Top:
    label = "top"
    kept = "kept"
    <member>
    <specialMethod>
class _Low(_Top):
    <specialMethod>
V = _Low()
¦
<descriptorClass>
class _Top(<builtinBase>):
    label = "top"
    kept = "kept"
    <specialMethod>
class _Low(_Top):
    <member>
V = _Low()
¦
<descriptorClass>
class _Top:
    label = name = kept = "top"
class _Low(_Top): pass
V = _Low()
V.name = "own"
_Top.name = _Field()
_Field.__set__ = lambda *_: L.append("late set")`,
  holderProbe: lines`
    V.name ¦ V.name ¦ V.name ¦ V.name() ¦ _Low.name ¦ _Low.name() ¦ V.label ¦ V.kept ¦ V.other ¦ super(_Low, V).name ¦ super(_Low, _Low).name ¦ setattr(V, "name", "new") ¦ [setattr(V, "name", "new"), V.name, V.kept] ¦ [delattr(V, "name"), V.name] ¦ [setattr(_Low, "name", "class"), V.name]
    hasattr(V, "name") ¦ getattr(V, "absent", "none") ¦ vars(V) ¦ [V.__dict__.update(name="direct"), V.name] ¦ [object.__setattr__(V, "name", "object"), V.name] ¦ _Low.name.fget(V) ¦ V.name == V.name ¦ V.name is V.name ¦ <useOfInstance> ¦ <useOfInstance> ¦ <useOfInstance> ¦ <useOfInstance>`,
  useOfInstance: lines`
    V ¦ bool(V) ¦ (V or "falsy") == "falsy" ¦ not V ¦ V == 1 ¦ [1] != [V] ¦ 1 in [V] ¦ 1 in V ¦ [1].index(V) ¦ L.remove(V) ¦ D.get(V) ¦ len({V: 1}) ¦ V in D ¦ len(sorted([V, V])) ¦ list(V) ¦ [*V] ¦ {**V} ¦ dict(V) ¦ K.extend(V) ¦ "".join(V) ¦ L[V] ¦ L * V ¦ list(range(V)) ¦ len(V)
    f"{V:spec}" ¦ "%s" % V == "str" ¦ len(str([V])) > 0 ¦ print(V) ¦ V() ¦ callable(V) ¦ (L + V) is L ¦ D | V ¦ sum([V]) ¦ copy.deepcopy([V])[0] is L ¦ copy.copy(V) is V ¦ isinstance(V, str) ¦ isinstance(V, _Top) ¦ type(V).__name__ ¦ V.__class__.__name__ ¦ _Low[1].append(1) ¦ list(filter(None, [V])) == [] ¦ json.dumps(V)`,
};

const AGENTS = {
  description: lines`{"description": "d"} ¦ {"description": S, "tags": L} ¦ D ¦ dict(D) ¦ {"description": <text>}`,
  classChange: lines`
    cls.name = cls.__name__ ¦ cls.name += "!" ¦ cls.metadata = {"description": cls.__doc__} ¦ cls.metadata["by"] = cls.__name__ ¦ cls.metadata = {**cls.metadata, "n": len(L)} ¦ L.append(cls.__name__) ¦ D[cls.__name__] = 1 ¦ K.append(cls)
    setattr(cls, "name", "set") ¦ cls.__init__ = lambda self: setattr(self, "name", "patched") ¦ cls.perform = lambda self: "" ¦ cls.name = "own" if "name" in cls.__dict__ else "inherited" ¦ cls.name = cls.__mro__[1].__name__ ¦ cls.__bases__[0].name = "base" ¦ cls.__module__ = "elsewhere"
    dataclass(cls) ¦ outside.keep(cls) ¦ outside.change(cls.metadata) ¦ pass`,
  subclassHook: [
    "def __init_subclass__(cls, **more):\n    super().__init_subclass__(**more)\n    <classChange>",
    "def __init_subclass__(cls, **more):\n    <classChange>\n    super().__init_subclass__(**more)",
    "def __init_subclass__(cls, tag='none', **more):\n    cls.name = tag",
    "@classmethod\ndef __init_subclass__(cls, **more):\n    <classChange>",
    "__init_subclass__ = classmethod(lambda cls, **more: L.append(cls.__name__))",
    "pass",
  ],
  metaclassMethod: [
    "def __init__(cls, *parts, **more):\n    <classChange>",
    "def __new__(meta, name, bases, body, **more):\n    return super().__new__(meta, name, bases, {**body, 'name': name})",
    "def __call__(cls):\n    made = super().__call__()\n    made.name = 'made'\n    return made",
    "@classmethod\ndef __prepare__(meta, *_, **more):\n    return {'S': 'prepared'}",
    "def __setattr__(cls, key, value): pass",
    "def mro(cls): return [cls, _Other, *type.mro(cls)[1:]]",
    "name = property(lambda cls: 'meta')",
    "pass",
  ],
  classDecorator: lines`# none ¦ # none ¦ # none ¦ # none ¦ @adapt ¦ @adapt ¦ @final ¦ @dataclass ¦ @outside.keep ¦ @(lambda cls: cls) ¦ @(lambda cls: None) ¦ @(lambda cls: type(cls.__name__, (cls,), {"name": "wrapped", "__module__": __name__}))`,
  adapter: [
    "def adapt(cls):\n    <classChange>\n    return cls",
    "def adapt(cls):\n    class Wrapped(cls):\n        name = cls.name + '2'\n    return Wrapped",
  ],
  instanceChange: lines`
    self.name = "Own" ¦ self.name += "2" ¦ self.name = type(self).__name__ ¦ self.metadata["description"] = self.name ¦ self.metadata = dict(self.metadata, own=self.name) ¦ self.metadata = copy.deepcopy(self.metadata) ¦ self.metadata |= {"or": self.name}
    self.metadata.setdefault("tags", []).append(self.name) ¦ type(self).name = "Class" ¦ _Base.metadata = {"description": self.name} ¦ _Base.name += "+" ¦ L.append(self.name) ¦ D.clear() ¦ self.name = f"n{len(L)}" ¦ K.append(self) ¦ K[-1].name = "Renamed" if K[-1] != "d" else 0
    super().__init__() ¦ super().__init__("Given") ¦ super().__init__(metadata=D) ¦ super().__init__(self.name + "3", None) ¦ BasicAgent.__init__(self, name="Direct") ¦ vars(self).update(name="Vars") ¦ self.__class__ = _Base ¦ self.metadata = self.to_tool()
    outside.keep(self.metadata) ¦ outside.poke() ¦ if outside.flag(0): self.metadata["maybe"] = 1 ¦ if outside.flag(1): return`,
  agentBody: [
    ...lines`pass ¦ "Documented." ¦ name = "Named" ¦ name = S ¦ name: str = "Typed" ¦ metadata = <description>`,
    "def __init__(self):\n    <instanceChange>",
    "def __init__(self):\n    <instanceChange>\n    <instanceChange>",
    "name = 'Both'\ndef __init__(self):\n    <instanceChange>\n    <instanceChange>",
    "def __post_init__(self):\n    <instanceChange>",
  ],
  base: [
    "class _Base(BasicAgent):\n    name = 'Base'\n    metadata = <description>\n    <subclassHook>",
    "class _Base(BasicAgent):\n    name = 'Base'\n    metadata = <description>",
    "class _Base(BasicAgent, ABC):\n    name = 'Base'\n    metadata = <description>\n    <agentBody>",
    "class _First(BasicAgent):\n    name = 'First'\n    metadata = <description>\n    <subclassHook>\nclass _Base(_First):\n    <subclassHook>",
    "class _Mixin:\n    <subclassHook>\nclass _Base(BasicAgent, _Mixin):\n    pass\n_Base.name, _Base.metadata = 'Late', <description>",
    "class _Other:\n    name = 'Other'\nclass _Meta(<metaclassBase>):\n    <metaclassMethod>\nclass _Base(BasicAgent, metaclass=_Meta):\n    name = 'Base'\n    metadata = <description>",
    "<descriptorClass>\nclass _Base(BasicAgent):\n    kept = label = 'kept'\n    metadata = <description>\n    <member>",
    "class _Base(BasicAgent):\n    name = 'Base'\n    metadata = <description>\n    <specialMethod>",
    "class _Base(BasicAgent): pass",
  ],
  metaclassBase: lines`type ¦ type ¦ ABCMeta`,
  agentName: lines`Add ¦ Sub ¦ Zip ¦ add ¦ Mid`,
  agentClass: [
    "<classDecorator>\nclass <agentName>(_Base):\n    <agentBody>",
    "class <agentName>(_Base):\n    <agentBody>",
  ],
  factory: [
    "def make(label):\n    class Made(_Base):\n        name = label\n        metadata = {'description': label, 'tags': L}\n    return Made",
    "def make(label):\n    class Made(_Base):\n        def __init__(self):\n            self.name = label\n            <instanceChange>\n    label += '!'\n    return Made",
    "def make(label):\n    return type(label, (_Base,), {'name': label})",
    "def make(label):\n    return types.new_class(label, (_Base,), {}, lambda body: body.update(name=label, __module__=__name__))",
    "def make(label):\n    global Inner\n    class Inner(_Base):\n        name = label\n    return Inner",
  ],
  useOfFactory: [
    ...lines`One = make("one") ¦ One, Two = make("one"), make("two") ¦ One, Two = map(make, "ab") ¦ _hidden = make("hidden") ¦ globals()["One"] = make("one") ¦ globals().update({k: make(k) for k in ("One", "Two")}) ¦ One = outside.keep(make("one"))
      One = make("one") if outside.flag(0) else make("two") ¦ One = next(filter(None, [make("one")])) ¦ One = functools.reduce(lambda _, k: make(k), "ab") ¦ One = make(outside.text()) ¦ exec("One = make('one')")`,
    "for label in ['One', 'Two']:\n    globals()[label] = make(label)",
    "for each in 'ab':\n    Last = make(each)",
    "class Derived(make('one')):\n    <agentBody>",
  ],
  afterClasses: [
    ...lines`pass ¦ pass ¦ pass ¦ _Base.name = "After" ¦ _Base.metadata["after"] = 1 ¦ L.append("after") ¦ S = "after" ¦ outside.poke() ¦ Public = _Base ¦ Add = None ¦ BasicAgent.name = "Root" ¦ _made = _Base() ¦ ABC.register(_Base) ¦ _Base.__init__ = lambda self: None`,
    "for cls in _Base.__subclasses__():\n    <classChange>",
    "for cls in K[3:]:\n    <classChange>",
    "for cls in [v for v in list(globals().values()) if isinstance(v, type) and issubclass(v, _Base)]:\n    <classChange>",
    "class Own(_Base):\n    <agentBody>\nAlias = Own",
    "class Own(_Base):\n    <agentBody>\ndel Own",
    "class Tagged(_Base, tag='t'):\n    <agentBody>",
    "if outside.flag(0):\n    class Add(_Base):\n        <agentBody>",
  ],
};

export const CLASSES = choices({
  ...DESCRIPTORS,
  ...AGENTS,
  objectProgram: probing("<holder>", "<holderProbe>"),
  agentsProgram: [
    '<adapter>\n<base>\n<agentClass>\n<afterClasses>\n__manifest__ = {"L": L, "D": D}',
    "<adapter>\n<base>\n<agentClass>\n<agentClass>\n<afterClasses>",
    "<adapter>\n<base>\n<classDecorator>\nclass Parent(_Base):\n    <agentBody>\nclass Child(Parent):\n    <agentBody>",
    "<base>\n<factory>\n<useOfFactory>\n<afterClasses>",
  ],
});
