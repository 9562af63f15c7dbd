"""The parts of the brainstem that an agent file meets: its base class, its modules and its loader."""
import sys
import types

STORAGE_MODULES = ("utils.azure_file_storage", "utils.dynamics_storage", "utils.storage_factory")


def new_base():
    """A new class for each run, because a program may change it."""

    class BasicAgent:
        def __init__(self, name=None, metadata=None):
            if name is not None:
                self.name = name
            elif not hasattr(self, "name"):
                self.name = "BasicAgent"
            if metadata is not None:
                self.metadata = metadata
            elif not hasattr(self, "metadata"):
                self.metadata = {
                    "name": self.name,
                    "description": "Base agent -- override this.",
                    "parameters": {"type": "object", "properties": {}, "required": []},
                }

        def perform(self, **kwargs):
            return ""

        def system_context(self):
            return None

        def to_tool(self):
            function = {
                "name": self.name,
                "description": self.metadata.get("description", ""),
                "parameters": self.metadata.get("parameters", {"type": "object", "properties": {}}),
            }
            return {"type": "function", "function": function}

    BasicAgent.__qualname__ = "BasicAgent"
    return BasicAgent


def add_module(name, **members):
    module = sys.modules[name] = types.ModuleType(name)
    vars(module).update(members)
    return module


def new_storage(*_, **__):
    return types.SimpleNamespace()


def supply_modules(folder=None):
    """The host's packages, which also reach the files of the agents folder."""
    base = add_module("basic_agent", BasicAgent=new_base())
    for package in ("agents", "openrappter.agents"):
        add_module(package, __path__=[folder] if folder else [], basic_agent=base)
        sys.modules[f"{package}.basic_agent"] = base
    add_module("openrappter", __path__=[], agents=sys.modules["openrappter.agents"])
    add_module("utils", __path__=[])
    for name in STORAGE_MODULES:
        add_module(name, AzureFileStorageManager=new_storage, get_storage_manager=new_storage)


def agent_classes(module):
    """The classes that the host makes, in the order of their variables' names."""
    return [
        value
        for name, value in sorted(vars(module).items())
        if isinstance(value, type) and value.__module__ == module.__name__ and hasattr(value, "perform")
        if name != "BasicAgent" and not name.startswith("_")
    ]
