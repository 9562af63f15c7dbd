"""Runs a module and all that it offers, and records each tool definition whenever it is reached."""
import ast
import contextlib
import inspect
import types

import environments
from as_json import as_json
from programs import FILE, within_limits

SCHEMA_KEYS = ("parameters", "input_schema", "inputSchema")
RECORDER = "_record_definition"
MOST_DEPTH = 3


class Recorded(ast.NodeTransformer):
    """Passes each dict or call with a name and a schema through the recorder."""

    def record(self, node, keys):
        self.generic_visit(node)
        if "name" not in keys or not any(key in keys for key in SCHEMA_KEYS):
            return node
        place = [ast.Constant(node.lineno - 1), ast.Constant(node.col_offset)]
        return ast.copy_location(ast.Call(ast.Name(RECORDER, ast.Load()), [node, *place], []), node)

    def visit_Dict(self, node):
        return self.record(node, [key.value for key in node.keys if isinstance(key, ast.Constant)])

    def visit_Call(self, node):
        return self.record(node, [keyword.arg for keyword in node.keywords])


def exercise(value, argument, depth=0):
    """Uses a value as a framework would: calls it, and then uses what that gives. It changes no data."""
    if depth > MOST_DEPTH:
        return
    with contextlib.suppress(Exception):
        if isinstance(value, types.CoroutineType):
            value.send(None)
        elif isinstance(value, types.GeneratorType):
            list(value)
        elif getattr(value, "__module__", None) != "subject":
            return
        elif callable(value):
            # Every other argument value leaves the defaults in place.
            parameters = inspect.signature(value).parameters.values()
            count = sum(1 for each in parameters if each.default is each.empty or argument in "bd")
            exercise(value(*[argument] * count), argument, depth + 1)
        else:
            public = [name for name in dir(value) if not name.startswith("_")]
            for name in public + public:
                exercise(getattr(value, name), argument, depth + 1)


def reach_in(environment, code):
    reached = []

    def record(definition, line, character):
        parts = definition if isinstance(definition, dict) else vars(definition)
        found = {key: as_json(parts[key]) for key in ("name", "description") if key in parts}
        schema = next(parts[key] for key in SCHEMA_KEYS if key in parts)
        reached.append({"line": line, "character": character, **found, "parameters": as_json(schema)})
        return definition

    def run():
        variables = {"__name__": "subject", RECORDER: record}
        exec(code, variables)
        public = [name for name in variables if not name.startswith("_")]
        for name in (public if environment < 2 else public[::-1]) * 2:
            exercise(variables.get(name), "abcd"[environment])
        return {"reached": reached}

    environments.enter(environment)
    return within_limits(run)


def reach(source):
    """For each environment, what the definitions were each time they were reached. None if it does not compile."""
    try:
        code = compile(ast.fix_missing_locations(Recorded().visit(ast.parse(source))), FILE, "exec")
    except SyntaxError:
        return None
    return [reach_in(environment, code) for environment in environments.ALL]
