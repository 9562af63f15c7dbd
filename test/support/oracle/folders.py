"""Loads an agents folder as the brainstem does, and gives the tools that it would send."""
import contextlib
import importlib.util
import io
import json
import re
import sys
import tempfile
from pathlib import Path

import brainstem
import environments


def is_list_of(is_item, value):
    return isinstance(value, list) and all(is_item(item) for item in value)


def is_text(value):
    return isinstance(value, str)


def is_schema(value):
    return isinstance(value, dict) and all(fits(value[key]) for key, fits in KEYWORDS.items() if key in value)


def is_choice(value):
    return is_list_of(is_schema, value) and len(value) > 0


KEYWORDS = {
    "type": lambda value: is_text(value) or (is_list_of(is_text, value) and len(value) > 0),
    "description": is_text,
    "required": lambda value: is_list_of(is_text, value),
    "properties": lambda value: isinstance(value, dict) and all(is_text(k) and is_schema(v) for k, v in value.items()),
    "additionalProperties": lambda value: isinstance(value, bool) or is_schema(value),
    "items": is_schema,
    "not": is_schema,
    "allOf": is_choice,
    "anyOf": is_choice,
    "oneOf": is_choice,
}


def is_admitted(agent):
    name, metadata = getattr(agent, "name", None), getattr(agent, "metadata", None)
    if not is_text(name) or not re.match(r"[\w-]+$", name, re.ASCII) or not isinstance(metadata, dict):
        return False
    parameters = metadata.get("parameters", {"type": "object"})
    return is_text(metadata.get("description", "")) and is_schema(parameters) and parameters.get("type") == "object"


def load_file(path, refuse):
    """The file's agents by name. Those made before a failure stay, and one name twice drops both."""
    made = []
    try:
        spec = importlib.util.spec_from_file_location(f"loaded_{path.stem}", path)
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        for each in brainstem.agent_classes(module):
            agent = each()
            if is_admitted(agent):
                made.append((agent.name, agent))
            else:
                refuse(path, f"{each.__name__} is not admitted")
    except BaseException as error:
        refuse(path, repr(error))
    names = [name for name, _ in made]
    if len(set(names)) < len(names):
        refuse(path, "one name twice")
    return [(name, agent) for name, agent in made if names.count(name) == 1]


def load_folder(folder):
    agents, tools, refusals = {}, [], []

    def refuse(path, reason):
        refusals.append({"file": path.name, "reason": reason})

    for path in sorted(folder.glob("[!.]*_agent.py")):
        for name, agent in load_file(path, refuse) if path.name != "basic_agent.py" else []:
            if name in agents:
                refuse(path, f"{name} is taken")
            agents.setdefault(name, (path, agent))
    for path, agent in agents.values():
        try:
            tools.append(json.loads(json.dumps(agent.to_tool(), allow_nan=False)))
        except Exception as error:
            refuse(path, f"to_tool: {error!r}")
    return {"tools": tools, "refusals": refusals}


def is_from(root, module):
    places = [getattr(module, "__file__", None) or "", *getattr(module, "__dict__", {}).get("__path__", [])]
    return any(place.startswith(str(root)) for place in places)


def serve_in(environment, root):
    folder = root / "agents"
    brainstem.supply_modules(str(folder))
    environments.enter(environment)
    usual_path, usual_modules = sys.path[:], set(sys.modules)
    sys.path[:0] = [str(folder), str(root)]
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            return load_folder(folder)
    finally:
        for name in [name for name in set(sys.modules) - usual_modules if is_from(root, sys.modules[name])]:
            del sys.modules[name]
        for place in [place for place in sys.path_importer_cache if place.startswith(str(root))]:
            del sys.path_importer_cache[place]
        sys.path[:] = usual_path


def serve(files):
    """`files` maps paths to texts, and the host loads `agents/`. One result for each environment that matters."""
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        for path, text in files.items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_bytes(text.encode())
        return [serve_in(environment, root) for environment in environments.told_apart_by("".join(files.values()))]
