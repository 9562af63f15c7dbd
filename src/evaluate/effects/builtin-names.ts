// The names that Python gives every module.
import { words } from "../../text/wording.ts";

export const BUILTIN_NAMES = new Set(
  words(`
  abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile complex
  copyright credits delattr dict dir divmod enumerate eval exec exit filter float format frozenset getattr globals
  hasattr hash help hex id input int isinstance issubclass iter len license list locals map max memoryview min
  next object oct open ord pow print property quit range repr reversed round set setattr slice sorted
  staticmethod str sum super tuple type vars zip Ellipsis NotImplemented __import__ __build_class__ __debug__`),
);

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
  Object.entries(EXCEPTIONS).flatMap(([base, names]) => words(names).map((name) => [name, base] as const)),
);

/** Built-in names of which nothing is modelled, some of them on certain systems or versions only. */
export const OTHER_GLOBALS = new Set(
  words(`
  EnvironmentError IOError WindowsError ExceptionGroup PythonFinalizationError
  __file__ __spec__ __loader__ __package__ __cached__ __annotations__ __path__ __module__ __qualname__`),
);
