// What is known about code outside the file, by its dotted path. Everything else is unknown code.

const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

/** The path of an unknown that is ordinary data, such as a string. */
export const PLAIN = "data()";

export const BUILTIN_NAMES = words(`
  abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile complex
  copyright credits delattr dict dir divmod enumerate eval exec exit filter float format frozenset getattr globals
  hasattr hash help hex id input int isinstance issubclass iter len license list locals map max memoryview min
  next object oct open ord pow print property quit range repr reversed round set setattr slice sorted
  staticmethod str sum super tuple type vars zip Ellipsis NotImplemented __import__ __build_class__ __debug__`);

/** Built-in exception classes, by the class that they derive from. */
const EXCEPTIONS: Record<string, string> = {
  "": "BaseException",
  BaseException: "Exception GeneratorExit KeyboardInterrupt SystemExit BaseExceptionGroup",
  Exception: `ArithmeticError AssertionError AttributeError BufferError EOFError ImportError LookupError MemoryError
    NameError OSError ReferenceError RuntimeError StopAsyncIteration StopIteration SyntaxError SystemError TypeError
    ValueError Warning`,
  ArithmeticError: "FloatingPointError OverflowError ZeroDivisionError",
  ImportError: "ModuleNotFoundError",
  LookupError: "IndexError KeyError",
  NameError: "UnboundLocalError",
  OSError: `BlockingIOError ChildProcessError ConnectionError FileExistsError FileNotFoundError InterruptedError
    IsADirectoryError NotADirectoryError PermissionError ProcessLookupError TimeoutError`,
  ConnectionError: "BrokenPipeError ConnectionAbortedError ConnectionRefusedError ConnectionResetError",
  RuntimeError: "NotImplementedError RecursionError",
  SyntaxError: "IndentationError",
  IndentationError: "TabError",
  ValueError: "UnicodeError",
  UnicodeError: "UnicodeDecodeError UnicodeEncodeError UnicodeTranslateError",
  Warning: `BytesWarning DeprecationWarning EncodingWarning FutureWarning ImportWarning PendingDeprecationWarning
    ResourceWarning RuntimeWarning SyntaxWarning UnicodeWarning UserWarning`,
};

export const EXCEPTION_BASES = new Map(
  Object.entries(EXCEPTIONS).flatMap(([base, names]) => [...words(names)].map((name) => [name, base] as const)),
);

/** Built-in names of which nothing is modelled, some of them on certain systems or versions only. */
export const OTHER_GLOBALS = words(`
  EnvironmentError IOError WindowsError ExceptionGroup PythonFinalizationError
  __file__ __spec__ __loader__ __package__ __cached__ __annotations__ __path__ __module__ __qualname__`);

/** Standard modules whose objects are data: they take no part in attribute access or operators on ours. */
const DATA_MODULES = words(`
  base64 datetime decimal hashlib json logging math os pathlib platform re string sys tempfile textwrap time uuid`);

/** Standard modules that every CPython has. Their classes do not run a subclass's methods when it is defined. */
const STANDARD_MODULES = words(`
  ${[...DATA_MODULES].join(" ")} __future__ abc argparse ast builtins collections contextlib copy csv dataclasses enum
  functools glob html http importlib inspect io itertools random shutil socket socketserver subprocess threading
  traceback types typing unittest urllib warnings`);

const ROOT = /^\w*/;
const rootOf = (path: string): string => ROOT.exec(path)![0];

export const isStandardPath = (path: string | undefined): boolean => STANDARD_MODULES.has(rootOf(path ?? ""));

export const isStandardModule = (path: string): boolean => path === "os.path" || STANDARD_MODULES.has(path);

export const isPlainPath = (path: string | undefined): boolean =>
  path !== undefined && (path.startsWith(PLAIN) || DATA_MODULES.has(rootOf(path)));

const LOG = "(?:debug|info|warning|warn|error|exception|critical|log)";

/** Calls that neither change nor keep their positional arguments. */
export const READS_ARGUMENTS = new RegExp(
  String.raw`^(?:builtins\.(?:abs|all|any|ascii|bin|bool|callable|chr|dir|float|format|hash|hex|id|int|isinstance|` +
    String.raw`issubclass|len|oct|ord|print|range|repr|round|str)|json\.(?:dumps?|loads)|pprint\.p(?:print|format)|` +
    String.raw`logging\.(?:getLogger\(\)\.)?${LOG}|os\.path\.\w+|math\.\w+|textwrap\.\w+|inspect\.cleandoc)$`,
);

/** Calls that do not change their positional arguments, but whose result may contain them. */
export const WRAPS_ARGUMENTS = new RegExp(
  String.raw`^(?:builtins\.(?:dict|enumerate|frozenset|list|max|min|reversed|set|sorted|sum|tuple|vars|zip)|` +
    String.raw`copy\.(?:deep)?copy|collections\.(?:OrderedDict|Counter|deque)|types\.MappingProxyType|` +
    String.raw`os\.(?:environ\.get|getenv)|dataclasses\.dataclass(?:\(\))?|contextlib\.(?:async)?contextmanager|` +
    String.raw`functools\.(?:cache|cached_property|lru_cache(?:\(\))?|partial))$`,
);

/** Of those two kinds, the ones that write to their second argument: a stream, or a memo. */
export const WRITES_TO_SECOND = /^(?:json\.dump|pprint\.pprint|copy\.deepcopy)$/;

/** Methods that do not change a built-in value. */
export const READING_METHODS = words(`
  copy count decode encode endswith find format get index items join keys lower lstrip partition replace rsplit rstrip
  split splitlines startswith strip title upper values`);

/** Context managers that let exceptions through. */
export const PASSES_EXCEPTIONS =
  /^(?:builtins\.open|threading\.R?Lock|(?:pathlib|data\(\)).*\.open|tempfile\.\w+)\(\)$/;

/** Ways to get at the running code's own variables. */
export const REACHES_FRAMES = /^(?:sys\._getframe|inspect\.(?:currentframe|stack|getmodule)|gc\.get_\w+)$/;

/** Ways to get a module by name, which may be this one. */
export const FINDS_MODULE = /^(?:sys\.modules(?:\.get)?|importlib\.import_module|builtins\.__import__)$/;

/** A module that was imported by a call instead of a statement. */
export const IS_LOADED_MODULE = /^(?:importlib\.(?:import_module|util\.module_from_spec)|builtins\.__import__)\(\)$/;
