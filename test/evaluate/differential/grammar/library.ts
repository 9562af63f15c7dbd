// The standard library as authors use it, and misuse it.
import { blocks, choices, lines } from "../../../support/templates.ts";
import { probing } from "./probes.ts";

const ENUMS = {
  enumBases: lines`Enum ¦ Enum ¦ Enum ¦ str, Enum ¦ str, Enum ¦ str, enum.Enum ¦ IntEnum ¦ int, Enum ¦ enum.StrEnum ¦ Flag ¦ enum.IntFlag ¦ float, Enum ¦ tuple, Enum`,
  enumValue: lines`"a" ¦ "b" ¦ "c" ¦ S ¦ 1 ¦ 2 ¦ "7" ¦ auto() ¦ auto() ¦ <oddEnumValue>`,
  oddEnumValue: lines`True ¦ 1.0 ¦ None ¦ L ¦ D ¦ ("a", 1) ¦ ("a",) ¦ () ¦ f ¦ _Box ¦ 0 ¦ "" ¦ -1 ¦ 10 ¦ (auto(), 1) ¦ outside.text() ¦ property(f)`,
  enumMembers: [
    'A = "a"\nB_ = "b"',
    'A = "a"\nB_ = "b"\nC = <enumValue>',
    "A = 1\nB_ = 2\nC = <enumValue>",
    "A = auto()\nB_ = auto()\nC = <enumValue>",
    "A = <enumValue>\nB_ = <enumValue>",
    "A = B_ = <enumValue>\nC = A",
    "A, B_ = <enumValue>, <enumValue>",
    "A: str = <enumValue>\nB_: str\nC = A * 2",
  ],
  enumExtra: [
    ...lines`pass ¦ pass ¦ pass ¦ pass ¦ pass ¦ pass ¦ A = "again" ¦ _hidden = "h" ¦ __private = "p" ¦ __dunder__ = "d" ¦ _sunder_ = "s" ¦ _ignore_ = ["C"] ¦ _order_ = "B_ A"
      name = "n" ¦ value = "v" ¦ mro = "m" ¦ upper = "u" ¦ del A ¦ for each in "z": pass ¦ class Inner: pass ¦ import os
      def __str__(self): return self.name.lower() ¦ def __bool__(self): return False ¦ def __eq__(self, other): return True ¦ def describe(self): return self.name + str(self.value)
      def __init__(self, *parts): L.append(len(parts)) ¦ def _generate_next_value_(name, *_): return name`,
    "@property\ndef label(self): return self.name.title()",
    "@property\ndef value(self): return 'own'",
    "@classmethod\ndef values(cls): return [each.value for each in cls]",
    "@classmethod\ndef _missing_(cls, value): return cls.A",
    "def __new__(cls, *parts):\n    member = object.__new__(cls)\n    member._value_ = len(cls.__members__)\n    return member",
  ],
  enumDefinition: [
    ...Array(5).fill("class Unit(<enumBases>):\n    <enumMembers>\n    <enumExtra>"),
    "class Unit(<enumBases>):\n    <enumExtra>\n    <enumMembers>",
    "@unique\nclass Unit(<enumBases>):\n    <enumMembers>",
    "class _Kind(<enumBases>):\n    <enumExtra>\nclass Unit(_Kind):\n    <enumMembers>",
    "class _Mixin:\n    <enumExtra>\nclass Unit(_Mixin, Enum):\n    <enumMembers>",
    ...lines`Unit = Enum("Unit", "A B_ C") ¦ Unit = Enum("Unit", {"A": <enumValue>, "B_": <enumValue>}) ¦ Unit = IntEnum("Unit", ["A", "B_"], start=5)`,
  ],
  enumMember: lines`Unit.A ¦ Unit.A ¦ Unit.A ¦ Unit.B_ ¦ Unit.B_ ¦ Unit.C ¦ Unit["A"] ¦ Unit(<enumValue>) ¦ Unit(Unit.A) ¦ list(Unit)[-1] ¦ Unit.A.B_ ¦ next(iter(Unit))`,
  enumProbe: lines`
    <enumMember> ¦ <enumMember>.value ¦ <enumMember>.value ¦ <enumMember>.name ¦ <enumMember>._value_ ¦ str(<enumMember>) ¦ repr(<enumMember>) ¦ f"{<enumMember>}" ¦ f"{<enumMember>:>8}"
    "%s" % <enumMember> ¦ "{}".format(<enumMember>) ¦ str([<enumMember>]) ¦ [u.value for u in Unit] ¦ [u.name for u in Unit] ¦ list(Unit) ¦ len(Unit) ¦ bool(Unit) ¦ list(Unit.__members__)
    {k: u.value for k, u in Unit.__members__.items()} ¦ [u.name for u in reversed(Unit)] ¦ sorted(Unit) ¦ ", ".join(Unit) ¦ {<enumMember>: 1} ¦ {u: u.name for u in Unit} ¦ {"a": 1, 1: 2}[<enumMember>]
    <enumMember> == <enumValue> ¦ <enumMember> is <enumMember> ¦ <enumMember> == <enumMember> ¦ <enumMember> < <enumMember> ¦ <enumValue> in Unit ¦ <enumMember> in Unit ¦ <enumMember> in ("a", 1) ¦ bool(<enumMember>)
    <enumMember> + <enumMember> ¦ <enumMember> * 2 ¦ (Unit.A | Unit.B_).value ¦ <enumMember>.upper() ¦ len(<enumMember>) ¦ int(<enumMember>) ¦ list(<enumMember>) ¦ <enumMember>[0] ¦ isinstance(<enumMember>, (str, int)) ¦ isinstance(<enumMember>, Unit)
    type(<enumMember>).__name__ ¦ json.dumps(<enumMember>) ¦ json.dumps({<enumMember>: 1}) ¦ <enumMember>.label ¦ <enumMember>.describe() ¦ Unit.values() ¦ Unit._hidden ¦ Unit.__doc__ ¦ <enumMember>.__doc__ ¦ Unit.name ¦ Unit.value
    hasattr(Unit, "C") ¦ getattr(Unit, "Z", 0) ¦ Unit["Z"] ¦ Unit() ¦ setattr(Unit, "A", 1) ¦ setattr(<enumMember>, "value", 1) ¦ setattr(Unit.A, "_value_", 9) ¦ setattr(Unit, "Z", 1) ¦ <enumMember>.value.append(1) ¦ copy.deepcopy(<enumMember>) is Unit.A
    len({Unit.A, Unit.B_, "a"}) ¦ list(Unit._value2member_map_) ¦ Unit._member_names_ ¦ get_args(Literal[Unit.A, "a"]) ¦ [outside.change(Unit.A.value), Unit.A.value][1]`,
};

const DATACLASSES = {
  dataclassDecorator: lines`
    @dataclass ¦ @dataclass ¦ @dataclass ¦ @dataclass() ¦ @dataclasses.dataclass(frozen=True) ¦ @dataclass(frozen=True) ¦ @dataclass(order=True) ¦ @dataclass(eq=False) ¦ @dataclass(init=False) ¦ @dataclass(repr=False)
    @dataclass(slots=True) ¦ @dataclass(kw_only=True) ¦ @dataclass(unsafe_hash=True) ¦ @dataclass(frozen=outside.flag(0)) ¦ @dataclass(order=True, eq=False) ¦ @dataclass(wrong=1) ¦ # none`,
  fieldType: lines`str ¦ str ¦ list ¦ int ¦ Optional[str] ¦ List[str] ¦ "str" ¦ Any ¦ <oddFieldType>`,
  oddFieldType: lines`ClassVar ¦ ClassVar[int] ¦ typing.ClassVar[list] ¦ "ClassVar[int]" ¦ InitVar[int] ¦ InitVar ¦ Final[int] ¦ dataclasses.KW_ONLY ¦ 5 ¦ [ClassVar][0] ¦ Annotated[int, L]`,
  fieldDefault: lines`"d" ¦ 1 ¦ None ¦ S ¦ field(default="d") ¦ field(default_factory=list) ¦ field(default_factory=lambda: L) ¦ field(default_factory=dict) ¦ <oddFieldDefault> ¦ <oddFieldDefault>`,
  oddFieldDefault: lines`
    L ¦ {} ¦ (L,) ¦ B ¦ f ¦ field() ¦ field(init=False) ¦ field(default=2, init=False) ¦ field(default_factory=list, init=False) ¦ field(default=2, repr=False) ¦ field(default=2, compare=False) ¦ field(default=2, kw_only=True)
    field(default=L) ¦ field(default=1, default_factory=list) ¦ field(default_factory=L.pop) ¦ field(default_factory=None) ¦ field(default=1, metadata=D) ¦ field(1) ¦ property(lambda self: "p") ¦ outside.text() ¦ dataclasses.MISSING`,
  dataclassExtra: [
    ...lines`pass ¦ pass ¦ pass ¦ pass ¦ plain = 1 ¦ plain = field(default=1) ¦ last: int ¦ a: int = 9 ¦ a = "later" ¦ (b): int = 4 ¦ __secret: int = 5 ¦ self: int = 6 ¦ if N: c: int = 7 ¦ if not N: c: int = 7 ¦ del b ¦ "text"
      def __post_init__(self): self.b = [self.a] ¦ def __post_init__(self, *more): L.append(len(more)) ¦ def __post_init__(self): object.__setattr__(self, "a", "set")
      def __init__(self, *_): self.a = "own" ¦ def __repr__(self): return "own" ¦ def __eq__(self, other): return True ¦ def __setattr__(self, k, v): L.append(k) ¦ def b(self): return 1 ¦ def schema(self): return {"type": self.a}`,
    "@property\ndef b(self): return 'p'",
  ],
  dataclassBody: [
    "a: str\nb: <fieldType> = <fieldDefault>\n<dataclassExtra>",
    "a: str\nb: <fieldType> = <fieldDefault>",
    "a: <fieldType> = <fieldDefault>\nb: <fieldType> = <fieldDefault>\n<dataclassExtra>",
  ],
  dataclassDefinition: [
    ...Array(4).fill("<dataclassDecorator>\nclass Row:\n    <dataclassBody>"),
    "<dataclassDecorator>\nclass _Top:\n    <dataclassBody>\n<dataclassDecorator>\nclass Row(_Top):\n    c: <fieldType> = <fieldDefault>\n    <dataclassExtra>",
    "class _Top:\n    a = 'top'\n    z: int = 0\n    <dataclassExtra>\n<dataclassDecorator>\nclass Row(_Top):\n    <dataclassBody>",
    "class Row:\n    <dataclassBody>\ndataclass(Row)",
    "class Row:\n    <dataclassBody>\nRow.b = <fieldDefault>\nRow = dataclass(dataclass(Row))",
    "@dataclass\nclass Row:\n    <dataclassBody>\nRow.b = 'changed'\nRow.__post_init__ = lambda self: L.append('late')",
    "class Row(NamedTuple):\n    <dataclassBody>",
    "class Row(TypedDict):\n    <dataclassBody>",
    ...lines`Row = namedtuple("Row", "a b", defaults=[L]) ¦ Row = dataclasses.make_dataclass("Row", ["a", ("b", int, 1)])`,
  ],
  row: lines`Row("r") ¦ Row("r") ¦ Row("r") ¦ Row(a="r") ¦ Row("r", L) ¦ Row(b=D, a=1) ¦ Row() ¦ Row(Row("in"), [Row("list")]) ¦ Row(1, 2, 3) ¦ Row("r", a="twice") ¦ Row(**D) ¦ Row(*L) ¦ Row(("t", L), {"k": Row(1)})`,
  dataclassProbe: lines`
    <row> ¦ <row>.a ¦ <row>.b ¦ <row>.b ¦ <row>.c ¦ Row.a ¦ Row.b ¦ hasattr(Row, "b") ¦ asdict(<row>) ¦ asdict(<row>) ¦ astuple(<row>) ¦ vars(<row>) ¦ <row>.__dict__ ¦ repr(<row>) ¦ f"{<row>}" ¦ <row>.schema() ¦ bool(<row>)
    <row> == <row> ¦ <row> != <row> ¦ <row> < <row> ¦ <row> in [<row>] ¦ [<row>].count(<row>) ¦ len({<row>, <row>}) ¦ {<row>: 1}.get(<row>) ¦ <row>.b is <row>.b ¦ <row>.b.append(1) ¦ asdict(<row>)["b"].append(1) ¦ asdict(Row) ¦ asdict(D)
    asdict(<row>, dict_factory=list) ¦ [each.name for each in fields(Row)] ¦ [each.default for each in fields(<row>)] ¦ [each.type is str for each in fields(Row)] ¦ [dict(each.metadata) for each in fields(Row)] ¦ list(Row.__dataclass_fields__) ¦ list(Row.__annotations__)
    replace(<row>, a="new").a ¦ replace(<row>, z=1).b ¦ asdict(replace(<row>)) ¦ is_dataclass(Row) ¦ is_dataclass(<row>) ¦ setattr(<row>, "a", 1) ¦ setattr(<row>, "new", 1) ¦ delattr(<row>, "a") ¦ Row.__doc__ ¦ Row.__match_args__ ¦ Row.__hash__ is None
    copy.deepcopy(<row>).b ¦ copy.copy(<row>).b is L ¦ <row>._asdict() ¦ Row._fields ¦ <row>._replace(a=2) ¦ list(<row>) ¦ <row>[0] ¦ isinstance(<row>, (tuple, dict)) ¦ [Row.__init__(B, 1), B.a][1]`,
};

const JSON_TEXTS = {
  jsonText: lines`
    '{"a": <jsonValue>, "b": <jsonValue>}' ¦ '[<jsonValue>, <jsonValue>]' ¦ r'<jsonValue>' ¦ r' {"a": <jsonValue>} ' ¦ r'{"a": 1, "b": 2, "a": <jsonValue>}' ¦ '{"2": 0, "1": 0, "z": 0}' ¦ '{"__proto__": 1}'
    '{"a": 1,}' ¦ "{'a': 1}" ¦ "" ¦ "[1] x" ¦ '\ufeff{}' ¦ '\x0c1' ¦ '\xa01' ¦ '"a\nb"' ¦ b'[1]' ¦ None ¦ D ¦ json.dumps(<jsonable>)`,
  jsonValue: lines`1 ¦ 1.0 ¦ -0 ¦ -0.0 ¦ 1e2 ¦ 1E400 ¦ 1e-7 ¦ 12345678901234567890 ¦ 9007199254740993 ¦ 01 ¦ 1. ¦ +1 ¦ NaN ¦ -Infinity ¦ true ¦ null ¦ True ¦ "é" ¦ "\\u00e9" ¦ "\ud83c\udf0a" ¦ "\ud83c" ¦ "\/" ¦ "\x41" ¦ [] ¦ {} ¦ [[1.50]]`,
  jsonable: lines`
    D ¦ L ¦ TREE ¦ <any> ¦ <any> ¦ "é🌊\x7f\x1f\u2028\"\\/" ¦ [[], {}, [[]], ()] ¦ {"b": 1, "a": {"d": 1, "c": []}} ¦ {2: 0, 1: 0, 10: 0} ¦ {1: 0, "a": 0} ¦ {1: 0, "1": 1} ¦ {None: 0, True: 1, 1.5: 2} ¦ {(1,): 0} ¦ {"🌊": 0, "\uffff": 1}
    [1.0, 1e16, 1e-7, -0.0, 2 ** 70] ¦ float("nan") ¦ [float("-inf")] ¦ {"a"} ¦ b"a" ¦ B ¦ range(2) ¦ D.keys() ¦ OrderedDict(b=1, a=2) ¦ [L.append(L), L]`,
  dumpOption: lines`
    indent=2 ¦ indent=0 ¦ indent=-1 ¦ indent="\t" ¦ indent="" ¦ indent=None ¦ indent=True ¦ indent=1.5 ¦ sort_keys=True ¦ sort_keys=1 ¦ ensure_ascii=False ¦ separators=(",", ":") ¦ separators=[" ; ", "="] ¦ separators=",:" ¦ separators=(",",)
    default=str ¦ default=list ¦ default=L.append ¦ allow_nan=False ¦ skipkeys=True ¦ cls=None ¦ wrong=1`,
  loadOption: lines`strict=False ¦ parse_int=str ¦ parse_float=L.append ¦ object_hook=len ¦ object_pairs_hook=OrderedDict ¦ object_hook=lambda found: D ¦ wrong=1`,
  jsonProbe: lines`
    json.loads(<jsonText>) ¦ json.loads(<jsonText>) ¦ repr(json.loads(<jsonText>)) ¦ repr(json.loads(<jsonText>)) ¦ json.loads(<jsonText>, <loadOption>) ¦ json.loads(s=<jsonText>) ¦ json.loads(<jsonText>) is json.loads(<jsonText>)
    json.dumps(<jsonable>) ¦ json.dumps(<jsonable>) ¦ json.dumps(<jsonable>, <dumpOption>) ¦ json.dumps(<jsonable>, <dumpOption>) ¦ json.dumps(<jsonable>, **dict(<dumpOption>) | dict(<dumpOption>)) ¦ json.dumps(<jsonable>, 2) ¦ json.dumps()`,
};

const TYPING = {
  literalItem: lines`"a" ¦ "b" ¦ "a" ¦ 1 ¦ True ¦ 1.0 ¦ 0 ¦ False ¦ None ¦ S ¦ ("a", "b") ¦ () ¦ L ¦ b"a" ¦ Literal["a", "z"] ¦ Literal[1] ¦ tuple(K) ¦ outside.text()`,
  hint: lines`
    Literal["a", "b"] ¦ Literal[<literalItem>] ¦ Literal[<literalItem>, <literalItem>] ¦ typing.Literal[<literalItem>, <literalItem>, <literalItem>] ¦ Literal ¦ Optional[Literal["a"]] ¦ Union[str, int, str] ¦ Literal["a"] | Literal["b"] ¦ Literal["a"] | None
    List[str] ¦ list[str] ¦ dict[str, L] ¦ Dict[str] ¦ Optional[str, int] ¦ Annotated[str, "note", D] ¦ Annotated[Literal["a"], 1] ¦ str ¦ "text" ¦ None ¦ str | None ¦ "str" | None ¦ Final[Literal["a"]] ¦ Optional[L] ¦ int[0]`,
  typingSetup: [
    ...lines`Hint = <hint> ¦ Hint = <hint> ¦ Hint: typing.TypeAlias = <hint> ¦ Hint = str if TYPE_CHECKING else <hint>`,
    "from typing import *\nHint = <hint>",
    "Text = List = S\nfrom typing import *\nHint = <hint>\nS = Text is S",
    "Hint = <hint>\nif TYPE_CHECKING:\n    S = 'checking'\nelif not typing.TYPE_CHECKING:\n    L.append('running')",
    "def h(p: <hint> = 1, *q: L.append('annotation')) -> <hint>: pass\nHint = <hint>",
    "class _Holder:\n    a: <hint> = L.append('value')\n    b: L.append('annotation')\nHint = <hint>",
    "def h():\n    a: L.append('annotation') = 1\n    D['k']: L.append('item') = 2\nh()\nv: D.pop('a')\nHint = <hint>",
  ],
  typingProbe: lines`
    get_args(Hint) ¦ get_args(Hint) ¦ list(get_args(Hint)) ¦ repr(get_args(Hint)) ¦ typing.get_args(<hint>) ¦ len(get_args(Hint)) ¦ Hint.__args__ ¦ get_args(get_args(Hint)[0]) ¦ get_origin(Hint) is Literal ¦ str(Hint) ¦ Hint == <hint> ¦ Hint is None ¦ bool(Hint)
    get_args(Hint)[-1].clear() ¦ Hint.__metadata__ ¦ isinstance("a", Hint) ¦ Hint() ¦ Hint ¦ get_args() ¦ cast(Hint, L) ¦ cast(L) ¦ cast(typ=str, val=D) ¦ final(f)("z") ¦ typing.NewType("Id", str)(L).append(1) ¦ typing.overload(f)() ¦ TYPE_CHECKING`,
};

const COLLECTIONS = {
  mapping: lines`
    OrderedDict(D) ¦ OrderedDict(b="y", a="x") ¦ OrderedDict([("a", L), ("b", 2)]) ¦ collections.OrderedDict() ¦ OrderedDict.fromkeys("ab", L) ¦ OrderedDict(L) ¦ OrderedDict(D, E) ¦ defaultdict(list) ¦ defaultdict(lambda: L, D) ¦ defaultdict(None, D)
    Counter("abca") ¦ ChainMap(D, E) ¦ types.MappingProxyType(D) ¦ dict(D) ¦ D`,
  mappingProbe: lines`
    V ¦ V ¦ list(V) ¦ repr(V) ¦ f"{V}" ¦ str([V.keys(), V.items()]) ¦ V == <mapping> ¦ [V] != [<mapping>] ¦ V["z"] ¦ V["a"] ¦ V.get("z") ¦ "z" in V ¦ V.move_to_end("a") ¦ V.move_to_end("b", last=False) ¦ V.popitem() ¦ V.popitem(last=False) ¦ V.popitem(False)
    V.pop("z", default=1) ¦ V.setdefault("z", default=L) ¦ V.update(z=1) ¦ V["z"].append(1) ¦ repr(V.copy()) ¦ repr(V | D) ¦ repr(D | V) ¦ repr(copy.deepcopy(V)) ¦ repr(dict(V)) ¦ {**V} ¦ type(V).__name__ ¦ type(V) is dict ¦ isinstance(V, dict) ¦ isinstance(V, OrderedDict)
    isinstance(D, OrderedDict) ¦ list(reversed(V)) ¦ json.dumps(V) ¦ D.update(z=1) ¦ setattr(V, "note", 1) ¦ hasattr(V, "move_to_end") ¦ "%(z)s" % V ¦ "{z}".format_map(V) ¦ V.most_common(1) ¦ [V.pop(k) for k in V]`,
};

const ITERATORS = {
  iterator: lines`
    iter(L) ¦ iter(D) ¦ iter(<iterable>) ¦ filter(None, [0, "a", "", L, None]) ¦ filter(lambda y: y != "a", <iterable>) ¦ filter(L.append, "ab") ¦ filter(str.isalpha, L) ¦ filter(None, 1) ¦ filter(1, L) ¦ map(str.upper, L) ¦ map(re.escape, L) ¦ map(L.append, "ab")
    map(g, L, K) ¦ (y + S for y in L) ¦ (D.pop(y) for y in "abz") ¦ zip(L, K) ¦ zip(L, K, strict=True) ¦ zip(*[iter(K)] * 2) ¦ enumerate(L) ¦ reversed(L) ¦ iter(D.items()) ¦ iter(L.pop, "a") ¦ iter({"a", "b"}) ¦ iter("") ¦ L ¦ range(2) ¦ D.keys()
    itertools.chain(L, K) ¦ itertools.chain.from_iterable([L, K]) ¦ itertools.islice(iter(K), 2) ¦ itertools.product(L, "x") ¦ map(next, [iter(L), iter(""), iter(K)])`,
  iteratorProbe: lines`
    next(V) ¦ next(V) ¦ next(V, "end") ¦ next(V, default=1) ¦ list(V) ¦ list(V) ¦ [*V, *V] ¦ "a" in V ¦ any(V) ¦ all(V) ¦ bool(V) ¦ len(V) ¦ V[0] ¦ V ¦ iter(V) is V ¦ next(iter(V)) ¦ list(zip(V, "z")) ¦ list(zip("z", V)) ¦ sorted(V) ¦ max(V, default=L) ¦ dict(V)
    list(reversed(V)) ¦ list(copy.copy(V)) ¦ V.__next__() ¦ L.append("n") ¦ L.clear() ¦ L.insert(0, "i") ¦ D.update(n=1) ¦ D.update(b=1) ¦ (S := "later") ¦ next(<iterator>, None) ¦ list(<iterator>) ¦ outside.change(V) and 0 ¦ outside.flag(0) and next(V) ¦ next((y for y in V if y), None)`,
};

const FUNCTIONS = {
  subject: lines`L ¦ L ¦ D ¦ S ¦ [L] ¦ [D, E] ¦ (L, K) ¦ {"a": L} ¦ TREE ¦ [] ¦ <text> ¦ <list> ¦ N ¦ None`,
  reader: lines`
    random.choice ¦ random.choices ¦ random.shuffle ¦ (lambda v: random.sample(v, 1)) ¦ (lambda v: random.choice(v).append(1)) ¦ (lambda v: random.sample(v, 1)[0].clear()) ¦ (lambda v: random.choices(v)[0].clear()) ¦ re.escape ¦ re.compile
    (lambda v: "|".join(map(re.escape, v))) ¦ (lambda v: os.path.join(*v)) ¦ os.path.basename ¦ os.fspath ¦ heapq.heapify ¦ (lambda v: heapq.nsmallest(1, v)[0].clear()) ¦ (lambda v: bisect.insort(v, "aa")) ¦ (lambda v: deque(v)[0].clear()) ¦ Counter
    (lambda v: next(itertools.chain(v)).clear()) ¦ (lambda v: operator.itemgetter(0)(v).clear()) ¦ (lambda v: types.SimpleNamespace(v=v).v.clear()) ¦ (lambda v: min(v).clear()) ¦ (lambda v: sum(v, L)) ¦ (lambda v: sum([], v).clear()) ¦ (lambda v: math.prod([], start=v).clear())
    (lambda v: os.getenv("NONE", v).clear()) ¦ (lambda v: copy.copy(v)[0].clear()) ¦ (lambda v: contextlib.nullcontext(v).__enter__().clear()) ¦ (lambda v: string.Template("$a").substitute(v)) ¦ (lambda v: slice(v).stop.clear()) ¦ (lambda v: KeyError(v).args[0].clear())
    textwrap.dedent ¦ textwrap.fill ¦ (lambda v: textwrap.indent(v, "> ")) ¦ (lambda v: textwrap.shorten(v, 9)) ¦ inspect.cleandoc ¦ string.capwords ¦ math.floor ¦ math.sqrt ¦ callable ¦ hash ¦ hex ¦ oct ¦ bin ¦ ord ¦ bytes ¦ frozenset ¦ print ¦ dir ¦ (lambda v: id(v) == id(L))
    (lambda v: divmod(v, -2)) ¦ (lambda v: pow(v, -1)) ¦ (lambda v: pow(v, 2, 5)) ¦ (lambda v: int(v, 36)) ¦ (lambda v: v.index("a")) ¦ (lambda v: v.count("a")) ¦ (lambda v: v.popitem()) ¦ (lambda v: issubclass(type(v), (dict, str))) ¦ (lambda v: v.__class__.__name__) ¦ (lambda v: v.__len__())`,
  textMethod: lines`
    find("a") ¦ rfind("") ¦ find("", 9) ¦ index("a", -2) ¦ count("") ¦ count("a", 1, -1) ¦ center(8, "*") ¦ center(7) ¦ casefold() ¦ swapcase() ¦ expandtabs(3) ¦ isdigit() ¦ isalpha() ¦ isalnum() ¦ isupper() ¦ islower() ¦ isspace() ¦ istitle() ¦ isidentifier() ¦ isascii() ¦ isprintable()
    encode().decode() ¦ encode("ascii", "ignore").decode() ¦ encode().hex() ¦ translate({97: "b", 98: None}) ¦ translate(str.maketrans("ab", "ba")) ¦ splitlines(True) ¦ split(None, 1) ¦ split(sep="a", maxsplit=0) ¦ rsplit(maxsplit=1) ¦ split("") ¦ replace("", "-", 2) ¦ replace("a", "b", count=1)
    startswith("", 9) ¦ endswith("a", 0, 1) ¦ startswith(["a"]) ¦ strip(None) ¦ strip(chars="a") ¦ partition("") ¦ format_map(D) ¦ ljust(9, "ab") ¦ zfill(width=4) ¦ join([1]) ¦ join("ab")`,
  functionProbe: lines`
    <reader>(<subject>) ¦ <reader>(<subject>) ¦ <reader>(<subject>) ¦ <text>.<textMethod> ¦ <text>.<textMethod> ¦ string.ascii_lowercase[:3] ¦ math.pi ¦ os.sep ¦ sys.version_info >= (3, 12) ¦ sys.version_info[0] ¦ sys.version_info[:2] ¦ sys.version_info[1:] < (12, 1) ¦ sys.version_info == (3, 11) ¦ (1 if outside.flag(0) else 2.5) < <subject> ¦ re.I | re.M ¦ re.sub("a", "b", <text>)`,
};

const DOCSTRINGS = {
  docstring: [
    ...lines`"One line." ¦ """ padded """ ¦ "a" 'b' ¦ ("in brackets") ¦ f"formatted" ¦ b"bytes" ¦ "a" + "b" ¦ "a", ¦ "" ¦ pass ¦ "first"; "second" ¦ "tab\tbed" ¦ r"raw\n" ¦ __doc__ = "assigned" ¦ "  a\n  b\n\tc"`,
    '"""First.\n\n  Deeper.\nLast.\n"""',
    '"""\nOn the next line.\n  \n"""',
  ],
  documentDecorator: lines`# none ¦ # none ¦ # none ¦ @staticmethod ¦ @classmethod ¦ @property ¦ @abstractmethod ¦ @wraps(_Top.run) ¦ @functools.lru_cache ¦ @(lambda h: lambda self: h) ¦ @(lambda h: setattr(h, "__doc__", "set") or h) ¦ @outside.keep`,
  documented: blocks`
class _Top:
    <docstring>
    def run(self):
        <docstring>
class _Low(_Top):
    <docstring>
    <documentDecorator>
    def run(self):
        <docstring>`,
  documentOwner: lines`_Top ¦ _Low ¦ _Low() ¦ _Top.run ¦ _Low.run ¦ _Low().run ¦ _Low().run ¦ super(_Low, _Low()).run ¦ _Low.__init__ ¦ f ¦ (lambda: "text") ¦ L ¦ partial(_Top.run)`,
  docstringProbe: lines`
    <documentOwner>.__doc__ ¦ <documentOwner>.__doc__ ¦ inspect.getdoc(<documentOwner>) ¦ inspect.cleandoc(<documentOwner>.__doc__) ¦ textwrap.dedent(<documentOwner>.__doc__) ¦ <documentOwner>.__doc__.strip().splitlines()[0] ¦ <documentOwner>.__doc__.split()
    <documentOwner>.__name__ ¦ <documentOwner>.__qualname__ ¦ setattr(<documentOwner>, "__doc__", "new") ¦ setattr(<documentOwner>, "__name__", "new") ¦ __doc__`,
};

export const LIBRARY = choices({
  ...ENUMS,
  ...DATACLASSES,
  ...JSON_TEXTS,
  ...TYPING,
  ...COLLECTIONS,
  ...ITERATORS,
  ...FUNCTIONS,
  ...DOCSTRINGS,
  libraryProgram: [
    ...probing("<enumDefinition>", "<enumProbe>"),
    ...probing("<dataclassDefinition>", "<dataclassProbe>"),
    ...probing("pass", "<jsonProbe>"),
    ...probing("<typingSetup>", "<typingProbe>"),
    ...probing("V = <mapping>", "<mappingProbe>"),
    ...probing("V = <iterator>", "<iteratorProbe>"),
    ...probing("pass", "<functionProbe>"),
    ...probing("<documented>", "<docstringProbe>"),
  ],
});
