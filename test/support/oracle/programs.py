"""Runs one agent file, and gives its manifest and each agent's name and metadata."""
import contextlib
import io
import re
import sys
import types

import brainstem
import environments
from as_json import as_json

FILE = "subject.py"
MOST_LINES = 3000
MOST_ITEMS = 2000
# Pyodide dies of a deep recursion before the default limit is reached.
MOST_FRAMES = 120
USES_OWN_MODULE = re.compile(r"modules|import_|getmodule|dataclass")


class TooLong(BaseException):
    pass


def attributes(owner, *names):
    found = {}
    for name in names:
        try:
            found[name] = as_json(getattr(owner, name))
        except AttributeError:
            if hasattr(type(owner), name):
                raise  # It is a property that fails, and not an attribute that is absent.
    return found


def load(code, is_imported):
    module = types.ModuleType("subject")
    module.__file__ = FILE
    sys.modules.pop("subject", None)
    if is_imported:
        sys.modules["subject"] = module
    exec(code, vars(module))
    manifest = attributes(module, "__manifest__")
    # One agent's constructor may change another's metadata, so all are made before any is read.
    agents = [(each.__name__, each()) for each in brainstem.agent_classes(module)]
    described = [{"className": name, **attributes(agent, "name", "metadata")} for name, agent in agents]
    return {**manifest, "agents": described}


def within_limits(action):
    """What the action gives, or the name of what it raises."""
    lines = 0

    def count(frame, *_):
        nonlocal lines
        if frame.f_code.co_filename != FILE:
            return None
        lines += 1
        sized = (value for value in frame.f_globals.values() if type(value) in (str, list))
        if lines > MOST_LINES or any(len(value) > MOST_ITEMS for value in sized):
            lines = MOST_LINES + 1
            raise TooLong
        return count

    usual_frames = sys.getrecursionlimit()
    sys.setrecursionlimit(MOST_FRAMES)
    # Raising turns the trace off, and an exception in a generator that is being collected stops nothing.
    sys.unraisablehook = lambda _: sys.settrace(count)
    sys.settrace(count)
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            result = action()
    except BaseException as error:
        result = {"raises": type(error).__name__}
    finally:
        sys.settrace(None)
        sys.unraisablehook = sys.__unraisablehook__
        sys.setrecursionlimit(usual_frames)
    return {"raises": "TooLong"} if lines > MOST_LINES else result


def run_in(environment, code, is_imported=False):
    brainstem.supply_modules()
    environments.enter(environment)
    return within_limits(lambda: load(code, is_imported))


def run(source):
    """One result for each environment that the source can tell apart, or None if it does not compile.

    The host leaves the module out of `sys.modules`. A file that may have failed for that is run again as an
    ordinary import, and that result is marked `needsImport`.
    """
    try:
        code = compile(source.encode(), FILE, "exec")
    except (SyntaxError, ValueError):
        return None
    results = []
    for environment in environments.told_apart_by(source):
        result = run_in(environment, code)
        if "raises" in result and USES_OWN_MODULE.search(source):
            result = {**run_in(environment, code, is_imported=True), "needsImport": True}
        results.append(result)
    return results


def error_line(source):
    try:
        compile(source.encode(), FILE, "exec")
    except (SyntaxError, ValueError) as error:
        return getattr(error, "lineno", None) or 1
    return None
