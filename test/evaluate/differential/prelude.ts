// What generated programs may use without defining it. A program gets only the parts that it names.
import { blocks } from "../../support/templates.ts";

const MODULES = `abc bisect builtins collections contextlib copy dataclasses enum functools heapq importlib inspect itertools
json math operator os outside random re string sys textwrap types typing`;

const MEMBERS = {
  "agents.basic_agent": "BasicAgent",
  abc: "ABC ABCMeta abstractmethod",
  collections: "OrderedDict defaultdict namedtuple Counter deque ChainMap",
  dataclasses: "dataclass field fields asdict astuple replace is_dataclass InitVar",
  enum: "Enum IntEnum Flag auto unique",
  functools: "cached_property partial wraps",
  typing: `Annotated Any ClassVar Dict Final Generic List Literal NamedTuple Optional Protocol TYPE_CHECKING TypeVar
    TypedDict Union cast final get_args get_origin`,
};

const DEFINITIONS = blocks`
S = "sea"
¦
T = "Tide table"
¦
N = 3
¦
M = -2
¦
L = ["a", "b"]
¦
K = ["c", "a", "d"]
¦
D = {"a": "x", "b": "y"}
¦
E = {"a": "z", "c": "w"}
¦
TREE = {"a": {"a": "leaf", "b": "twig"}, "list": ["p", "q"], "rows": [{"a": "r1"}, {"a": "r2"}], "size": -1.5}
¦
x = "x"
¦
class _Box:
    label = "box"
    shared = ["s"]
    def __init__(self, held=None):
        self.held = held or ["h"]
    def put(self, item):
        self.held.append(item)
        return self.label
¦
B = _Box()
¦
def f(x="f"):
    return x
¦
def g(x="g", *rest, key="k", **more):
    return x + key
`;

const words = (text) => text.match(/\w+/g);

/** `[name, code]`. A part uses only parts before it. */
const PARTS = [
  ...words(MODULES).map((name) => [name, `import ${name}`]),
  ...Object.entries(MEMBERS).flatMap(([module, names]) =>
    words(names).map((name) => [name, `from ${module} import ${name}`]),
  ),
  ...DEFINITIONS.map((code) => [/^(?:class |def )?(\w+)/.exec(code)[1], code]),
];

export function withPrelude(program) {
  const used = new Set(words(program));
  let text = `${program}\n`;
  for (const [name, code] of PARTS.toReversed()) {
    if (!used.has(name)) continue;
    text = `${code}\n${text}`;
    if (DEFINITIONS.includes(code)) for (const word of words(code)) used.add(word);
  }
  return text;
}
