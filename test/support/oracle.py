"""Tells what CPython makes of the tests' own programs."""
import contextlib
import io
import json
import os
import sys
import types
import warnings

warnings.simplefilter("ignore")
# Pyodide dies of a deep recursion before the default limit is reached.
sys.setrecursionlimit(120)

ENVIRONMENTS = 4
MOST_LINES = 3000
MOST_ITEMS = 2000
NOT_JSON = {"$notJson": True}


class BasicAgent:
    def __init__(self, name=None, metadata=None):
        if name is not None:
            self.name = name
        if metadata is not None:
            self.metadata = metadata


class TooLong(BaseException):
    pass


def module_of(name, **members):
    module = sys.modules[name] = types.ModuleType(name)
    vars(module).update(members)
    return module


def install_outside(environment):
    """Another module, which behaves differently in each environment and changes whatever it is handed."""
    kept = []
    flags = [environment & 1, environment & 2, environment in (1, 2)]

    def change(value, depth=0):
        if not environment or depth > 2:
            return value
        if isinstance(value, (list, tuple, dict)):
            for item in list(value.values() if isinstance(value, dict) else value):
                change(item, depth + 1)
        if isinstance(value, list):
            value.append("changed")
        elif isinstance(value, dict):
            value["a"] = "changed"
        elif isinstance(value, set):
            value.add("changed")
        elif isinstance(value, (types.FunctionType, types.MethodType, types.BuiltinMethodType)):
            with contextlib.suppress(TypeError):
                change(value("changed"), depth + 1)
        elif isinstance(value, types.GeneratorType):
            change(next(value, None), depth + 1)
        elif hasattr(value, "label"):
            value.label = "changed"
            change(dict(vars(value)), depth + 1)
        return value

    def risk():
        if flags[2]:
            raise (KeyError, ValueError)[environment & 1]()

    module_of(
        "outside",
        flag=lambda index: bool(flags[index]),
        text=lambda: "abcd"[environment],
        items=lambda: list("abc"[:environment]),
        change=change,
        keep=lambda value: kept.append(value) or value,
        poke=lambda: [change(value) for value in list(kept)] and None,
        risk=risk,
    )
    os.environ["MODE"] = "abcd"[environment]


def as_json(value, ancestors=()):
    if any(value is each for each in ancestors):
        return NOT_JSON
    ancestors = (*ancestors, value)
    if isinstance(value, (list, tuple)):
        return [as_json(item, ancestors) for item in value]
    try:
        if isinstance(value, dict):
            return json.loads(json.dumps({key: as_json(item, ancestors) for key, item in value.items()}))
        return json.loads(json.dumps(value, allow_nan=False))
    except (TypeError, ValueError):
        return NOT_JSON


def attributes(owner, *names):
    return {name: as_json(getattr(owner, name)) for name in names if name in dir(owner)}


def load(code):
    module = module_of("subject", __file__="subject.py")
    exec(code, vars(module))
    result = attributes(module, "__manifest__")
    result["agents"] = {
        name: attributes(value(), "name", "metadata")
        for name, value in list(vars(module).items())
        if isinstance(value, type) and value is not BasicAgent and name != "BasicAgent" and name[0] != "_"
        if hasattr(value, "perform") or issubclass(value, BasicAgent)
    }
    return result


def run_in(environment, code):
    install_outside(environment)
    lines = 0

    def count(frame, *_):
        nonlocal lines
        if frame.f_code.co_filename != "subject.py":
            return None
        lines += 1
        sized = (value for value in frame.f_globals.values() if type(value) in (str, list))
        if lines > MOST_LINES or any(len(value) > MOST_ITEMS for value in sized):
            lines = MOST_LINES + 1
            raise TooLong
        return count

    # Raising turns the trace off, and an exception in a generator that is being collected stops nothing.
    sys.unraisablehook = lambda _: sys.settrace(count)
    sys.settrace(count)
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            result = load(code)
    except BaseException as error:
        result = {"raises": type(error).__name__}
    finally:
        sys.settrace(None)
        sys.unraisablehook = sys.__unraisablehook__
    return {"raises": "TooLong"} if lines > MOST_LINES else result


def run(source):
    """One result for each environment, or None if the source does not compile."""
    if error_line(source):
        return None
    code = compile(source.encode(), "subject.py", "exec")
    return [run_in(environment, code) for environment in range(ENVIRONMENTS)]


def error_line(source):
    try:
        compile(source.encode(), "subject.py", "exec")
    except (SyntaxError, ValueError) as error:
        return getattr(error, "lineno", None) or 1
    return None


def answer(request):
    request = json.loads(request)
    base = module_of("basic_agent", BasicAgent=BasicAgent)
    sys.modules["agents.basic_agent"] = module_of("agents", basic_agent=base).basic_agent
    sys.modules["openrappter.agents.basic_agent"] = base
    module_of("utils.storage", Store=lambda *_, **__: types.SimpleNamespace())
    return json.dumps([globals()[request["task"]](source) for source in request["sources"]])
