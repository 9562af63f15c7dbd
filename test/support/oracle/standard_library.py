"""CPython's own modules, as programs that nobody here wrote."""
import contextlib
import importlib
import io
import pkgutil
import re
import sys
import types

from as_json import as_json

# Importing these opens a browser or a window, prints, starts a program, or patches the interpreter.
NOT_HARMLESS = re.compile(
    r"(^|\.)(antigravity|this|idlelib|tkinter|turtle|turtledemo|tests?|lib2to3|site|ensurepip|_pyrepl|__\w+__)(\.|$)"
)


def with_submodules(name):
    if NOT_HARMLESS.search(name):
        return []
    try:
        module = importlib.import_module(name)
    except Exception:
        return []  # It is for another platform, or this build lacks it.
    below = [f"{name}.{each.name}" for each in pkgutil.iter_modules(getattr(module, "__path__", []))]
    return [name, *(each for submodule in below for each in with_submodules(submodule))]


def module_names(_):
    return [each for name in sorted(sys.stdlib_module_names) for each in with_submodules(name)]


def source_of(module):
    path = getattr(module, "__file__", None) or ""
    if not path.endswith(".py"):
        return None
    is_frozen = module.__spec__.origin == "frozen"
    loader = importlib.machinery.SourceFileLoader(module.__name__, path) if is_frozen else module.__loader__
    with contextlib.suppress(ImportError):
        return loader.get_source(module.__name__)


def import_module(name):
    """A module's source and its variables, or None if it has no source of its own.

    It runs afresh, because other modules may have changed the one that was imported.
    """
    imported = importlib.import_module(name)
    source = source_of(imported) if imported.__name__ == name else None
    if source is None:
        return None
    fresh = sys.modules[name] = types.ModuleType(name)
    origins = ("__file__", "__spec__", "__path__", "__package__", "__loader__")
    vars(fresh).update({key: value for key, value in vars(imported).items() if key in origins})
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            exec(compile(source, imported.__file__, "exec"), vars(fresh))
    except Exception:
        return None  # It refuses to run twice.
    finally:
        sys.modules[name] = imported
    variables = {key: as_json(value) for key, value in list(vars(fresh).items()) if key != "__builtins__"}
    return {"source": source, "isPackage": hasattr(imported, "__path__"), "variables": variables}
