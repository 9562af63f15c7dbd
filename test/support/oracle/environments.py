"""The module `outside`, which stands for all code that agentmeta cannot see."""
import contextlib
import os
import random
import re
import types

from brainstem import add_module

ALL = range(4)


def told_apart_by(source):
    """The four environments, or one if the source has no way to notice the difference."""
    return ALL if re.search(r"outside|MODE|random", source) else ALL[:1]


def enter(environment):
    """`outside` behaves differently in each environment, and in all but the first it changes whatever it is handed."""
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

    add_module(
        "outside",
        flag=lambda index: bool(flags[index]),
        text=lambda: "abcd"[environment],
        items=lambda: list("abc"[:environment]),
        change=change,
        keep=lambda value: kept.append(value) or value,
        poke=lambda: [change(value) for value in list(kept)] and None,
        risk=risk,
        Tool=types.SimpleNamespace,
        route=lambda function: function,
    )
    os.environ["MODE"] = "abcd"[environment]
    random.seed(environment)
