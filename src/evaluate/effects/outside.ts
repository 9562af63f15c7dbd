// The one table of what code outside the project does. What is not listed may do anything to what it is handed.
// Exact results are a matter for builtins/. This table applies wherever a model is absent or declines.
import { words } from "../../text/wording.ts";
import { isUnknown, type Unknown, type Value } from "../state/values.ts";
import { EXCEPTION_BASES } from "./builtin-names.ts";

export interface Behaviour {
  /** How many leading positional arguments a call only reads. The others are handed over. */
  reads?: number;
  /**
   * What a call gives: fresh `data`; something made of the arguments' `items`; something that `keeps` the arguments
   * themselves; a `decorator` that behaves as this does; or an instance of the class with this qualified name.
   */
  gives?: "data" | "items" | "keeps" | "decorator" | `${string}.${string}`;
  /** It gets at variables without naming them: its caller's module's, all that its caller sees, any module's, or any at all. */
  reaches?: "globals" | "scope" | "modules" | "everything";
  /** It may run any file of the project, unless it is given a name that is known. */
  runsFiles?: true;
  /** It runs no code on what it is combined with, and is no descriptor. */
  isData?: true;
  /** As a context manager, it lets exceptions through. */
  passesExceptions?: true;
  /** A subscript of it is a type, which only keeps what stands between the brackets. */
  isGeneric?: true;
  /** As a base or a metaclass, it changes nothing that is modelled, or else it runs the new class's own methods. */
  asBase?: "inert" | "abstract" | "active";
}

const ALL = Infinity;
const LOG = "debug info warning warn error exception critical log";

/**
 * Each row has an owner, its members and their behaviour. `*` stands for all that lies below the owner and has no row.
 * The owner `any` is for the attributes of an object about which nothing else is known.
 */
const TABLE: [owner: string, members: string, behaviour: Behaviour][] = [
  [
    "any",
    "count decode encode endswith find format index join lower lstrip partition replace",
    { reads: ALL, gives: "data" },
  ],
  ["any", "rsplit rstrip split splitlines startswith strip title upper", { reads: ALL, gives: "data" }],
  ["any", "copy get items keys values", { reads: ALL, gives: "keeps" }],
  ["any", "open", { gives: "io.IOBase" }],
  [
    "any",
    "__annotations__ __globals__ __closure__ __defaults__ __kwdefaults__ __subclasses__ f_globals f_locals _convert_",
    { reaches: "everything" },
  ],
  ["builtins", "abs all any ascii bin callable chr dir format hash hex id len oct ord", { reads: ALL, gives: "data" }],
  ["builtins", "isinstance issubclass print range repr round", { reads: ALL, gives: "data" }],
  ["builtins", "bool bytes complex float int str", { reads: ALL, gives: "data", isData: true }],
  ["builtins", "dict frozenset list set tuple", { reads: ALL, gives: "items", isData: true, isGeneric: true }],
  ["builtins", "max min sorted", { reads: ALL, gives: "items" }],
  ["builtins", "sum", { reads: ALL, gives: "keeps" }],
  ["builtins", "enumerate reversed zip", { reads: 1, gives: "keeps" }],
  ["builtins", [...EXCEPTION_BASES.keys()].join(" "), { reads: ALL, gives: "keeps", isData: true }],
  ["builtins", "object", { asBase: "inert", isData: true, gives: "data" }],
  ["builtins", "type", { isData: true, isGeneric: true }],
  ["builtins", "open", { gives: "io.IOBase" }],
  ["builtins", "globals", { reaches: "globals" }],
  ["builtins", "locals vars", { reaches: "scope", reads: 1, gives: "keeps" }],
  ["builtins", "eval exec", { reaches: "scope" }],
  ["builtins", "__import__", { reaches: "modules", runsFiles: true }],
  ["abc", "ABC ABCMeta", { asBase: "abstract" }],
  ["collections", "Counter OrderedDict deque", { reads: ALL, gives: "items", isData: true, isGeneric: true }],
  ["collections", "defaultdict", { isData: true, isGeneric: true }],
  ["collections.abc", "*", { isData: true, isGeneric: true }],
  ["contextlib", "asynccontextmanager contextmanager", { reads: 1, gives: "keeps" }],
  ["copy", "copy deepcopy", { reads: 1, gives: "keeps" }],
  ["datetime", "date datetime timedelta timezone", { gives: "data", isData: true }],
  ["enum", "*", { asBase: "active" }],
  ["enum", "global_enum", { reaches: "everything" }],
  ["functools", "cache cached_property partial", { reads: ALL, gives: "keeps" }],
  ["functools", "lru_cache", { reads: 1, gives: "decorator" }],
  ["gc", "get_objects get_referrers", { reaches: "everything" }],
  ["heapq", "nlargest nsmallest", { reads: 2, gives: "items" }],
  ["importlib", "import_module reload", { reaches: "modules", runsFiles: true }],
  ["importlib.util", "module_from_spec", { gives: "types.ModuleType", runsFiles: true }],
  ["inspect", "cleandoc", { reads: ALL, gives: "data" }],
  ["inspect", "getmodule", { reaches: "everything" }],
  ["io", "IOBase", { passesExceptions: true }],
  ["itertools", "chain combinations islice permutations product zip_longest", { reads: ALL, gives: "keeps" }],
  ["json", "dump dumps loads", { reads: 1, gives: "data" }],
  ["logging", "getLogger", { gives: "logging.Logger" }],
  ["logging", LOG, { reads: ALL, gives: "data" }],
  ["logging.Logger", LOG, { reads: ALL, gives: "data" }],
  ["os", "getenv", { reads: ALL, gives: "keeps" }],
  ["os.environ", "get", { reads: ALL, gives: "keeps" }],
  ["os.path", "commonprefix", { reads: ALL, gives: "items" }],
  ["pathlib", "Path", { gives: "data", isData: true }],
  ["pprint", "pformat pprint", { reads: 1, gives: "data" }],
  ["random", "choice choices sample", { reads: ALL, gives: "items" }],
  ["random", "randint random randrange uniform", { reads: ALL, gives: "data" }],
  ["re", "compile escape", { reads: ALL, gives: "data" }],
  ["shlex", "join quote split", { reads: ALL, gives: "data" }],
  ["statistics", "*", { reads: ALL, gives: "items" }],
  ["sys", "modules", { reaches: "modules" }],
  ["sys.modules", "*", { reaches: "modules" }],
  ["tempfile", "NamedTemporaryFile TemporaryDirectory TemporaryFile", { gives: "io.IOBase" }],
  ["textwrap", "indent", { reads: 2, gives: "data" }],
  ["threading", "Lock RLock", { gives: "_thread.lock" }],
  ["_thread", "lock", { passesExceptions: true, isData: true }],
  ["types", "GenericAlias", { isData: true, isGeneric: true }],
  ["types", "MappingProxyType", { reads: 1, gives: "keeps" }],
  ["typing", "*", { isData: true, isGeneric: true }],
  ["typing", "Generic", { asBase: "inert", isData: true, isGeneric: true }],
  ["typing", "NewType ParamSpec TypeVar", { reads: ALL, gives: "keeps" }],
  ...words("math os.path textwrap urllib.parse").map((module): (typeof TABLE)[number] => [
    module,
    "*",
    { reads: ALL, gives: "data", isData: true },
  ]),
  ...words("base64 datetime decimal hashlib json logging os pathlib platform re string sys tempfile time uuid").map(
    (module): (typeof TABLE)[number] => [module, "*", { gives: "data", isData: true }],
  ),
];

const BEHAVIOURS = new Map<string, Behaviour>(
  TABLE.flatMap(([owner, members, behaviour]) =>
    words(members).map((name) => [`${owner}.${name}`, behaviour] as const),
  ),
);

const ANYTHING: Behaviour = {};
const OF_DATA: Behaviour = { gives: "data", isData: true };

function behaviourNamed(name: string): Behaviour {
  let found = BEHAVIOURS.get(name);
  for (let end = name.length; !found && end > 0; end = name.lastIndexOf(".", end - 1)) {
    found = BEHAVIOURS.get(`${name.slice(0, end)}.*`);
  }
  return found ?? ANYTHING;
}

/** Whether the member has a row of its own. Only those that every version has get one. */
export const isListed = (name: string): boolean => BEHAVIOURS.has(name);

export const behaviourOfAttribute = (name: string): Behaviour | undefined => BEHAVIOURS.get(`any.${name}`);

export function behaviourOf({ origin }: Unknown): Behaviour {
  switch (origin?.kind) {
    case undefined:
      return ANYTHING;
    case "data":
    case "module-name":
      return OF_DATA;
    case "import":
      return origin.isStandard ? behaviourNamed(origin.name) : ANYTHING;
    case "object": {
      // Calling an instance is not calling its class.
      const { isData, passesExceptions } = behaviourNamed(origin.name);
      return { isData, passesExceptions };
    }
    case "attribute":
      return origin.isOfData ? { ...OF_DATA, ...behaviourOfAttribute(origin.name) } : ANYTHING;
  }
}

/** Whether the value is unknown, and may have code of its own that does anything with an operand or an owner. */
export const isOpaque = (value: Value): value is Unknown => isUnknown(value) && !behaviourOf(value).isData;

/** For judging a function by its text: what is reached through a builtin of this name, or else through a member. */
export function reachOfWord(word: string, isBuiltin: boolean): Behaviour["reaches"] {
  return isBuiltin ? BEHAVIOURS.get(`builtins.${word}`)?.reaches : REACHING_MEMBERS.get(word);
}

const REACHING_MEMBERS = new Map(
  TABLE.filter(([owner, , { reaches }]) => reaches && owner !== "builtins").flatMap(([, members, { reaches }]) =>
    words(members).map((name) => [name, reaches] as const),
  ),
);
