"""Edits to a real agent. Each takes its path and text, and gives the files to judge, with the one in question last."""

import re
from pathlib import Path

# Some agents write other agents, and have the same line in a template.
NAME = r'self\.name = "(\w+)"(?=\n +self\.metadata = \{\n)'
PUBLISHER = r"@[\w-]+/"
SWARM = """
__swarm__ = {"schema": "rapp-swarm/1.0", "id": "s", "display_name": "S", "summary": "S.", "category": "general",
             "publisher": "@acme", "produced_by": {"method": "manual"}}
"""
SOURCE = '__source__ = {"schema": "rapp-source/1.0", "type": "github_public", "repo": "a/b", "path": "a.py"}\n'
MANIFEST = re.compile(r"^__manifest__ = \{.*?^\}\n", re.M | re.S)


def replacing(pattern, replacement):
    return lambda path, text: {path: re.sub(pattern, replacement, text, count=1, flags=re.M)}


def appending(lines):
    return lambda path, text: {path: f"{text}\n{lines}\n"}


def in_manifest(text, pattern, replacement):
    return MANIFEST.sub(lambda found: re.sub(pattern, replacement, found[0], count=1), text, count=1)


def setting(key, value):
    return lambda path, text: {path: in_manifest(text, rf'(?<=\n    )"{key}": .*,\n', f'"{key}": {value},\n')}


def without(key):
    return lambda path, text: {path: in_manifest(text, rf'\n    "{key}": .*,(?=\n)', "")}


def as_swarm(block):
    return lambda path, text: {Path("swarms/@acme") / path.name: text + block}


def as_stub(source):
    return lambda path, text: {path.with_suffix(".py.stub"): "".join(MANIFEST.findall(text)[:1]) + source}


def copied_to_another_publisher(path, text, display_name=None):
    copy = in_manifest(text, PUBLISHER, "@zed/")
    if display_name:
        copy = in_manifest(copy, r'"display_name": .*', f'"display_name": "{display_name}",')
    return {path: text, Path("agents/@zed") / path.name: copy}


def beside_a_swarm(path, text):
    return {path: text, **as_swarm(SWARM)(path, in_manifest(text, PUBLISHER, "@acme/"))}


def beside_an_old_file(path, text):
    return {path.with_name(path.name.replace("_agent.py", ".py")): text + "\n# os.system()\n", path: text}


FAULTS = {
    "os.system": appending("def _run(os):\n    os.system('date')"),
    "os.system in a comment": appending("# os.system (command)"),
    "open of /etc": appending("def _read():\n    return open('/etc/hosts')"),
    "open with os.environ": appending("def _read(os):\n    return open(os.environ['LOG'])"),
    "a token": appending("_token = 'not-a-real-one'"),
    "an API key": appending("def _call(f):\n    f(apikey='not-a-real-one')"),
    "an f-string for the name": replacing(NAME, r'self.name = f"\1"'),
    "a sum for the name": replacing(NAME, r'self.name = "\1" + ""'),
    "an annotated name": replacing(NAME, r'self.name: str = "\1"'),
    "a space in the name": replacing(NAME, r'self.name = "\1 two"'),
    "a local variable called name": replacing(NAME, r'name = "a b"; \g<0>'),
    "another name in the metadata": replacing(r'"name": self\.name,', '"name": "Other",'),
    "a kernel agent's name": replacing(NAME, 'self.name = "LearnNew"'),
    "no base class": replacing(r"^(class \w+)\(BasicAgent\):", r"\1:"),
    "no perform": replacing(r"def perform\(self, \*\*", "def run(self, **"),
    "no manifest": replacing("^__manifest__ = ", "MANIFEST = "),
    "an annotated manifest": replacing("^__manifest__ = ", "__manifest__: dict = "),
    "a computed field": setting("author", '"A".lower()'),
    "no author": without("author"),
    "no display name": without("display_name"),
    "no publisher": setting("name", '"tides"'),
    "a dash in the slug": setting("name", '"@acme/tide-table"'),
    "a capital in the slug": setting("name", '"@acme/Tides"'),
    "a short version": setting("version", '"1.0"'),
    "tags as a tuple": setting("tags", '("sea",)'),
    "a number among the tags": setting("tags", '["sea", 1]'),
    "an unknown category": setting("category", '"sea"'),
    "an unknown tier": setting("quality_tier", '"gold"'),
    "a dash in a dependency": setting("dependencies", '["@rapp/basic-agent"]'),
    "a syntax error": appending("def broken(:"),
    "a late __future__": appending("from __future__ import annotations"),
    "a byte order mark": lambda path, text: {path: "\ufeff" + text},
    "Latin-1": lambda path, text: {path: f"# coding: latin-1\n# é\n{text}".encode("latin-1", "replace")},
    "a dash in the file's name": lambda path, text: {path.with_name(f"a-{path.name}"): text},
    "a computed card": lambda path, text: {path.with_suffix(".py.card"): text + "\n__card__ = dict(power=1)\n"},
    "a swarm with no block": as_swarm(""),
    "a computed swarm": as_swarm(SWARM.replace('"s"', '"S".lower()')),
    "a computed source": as_stub(SOURCE.replace('"a/b"', '"a/" + "b"')),
    "code in a stub": as_stub(f"import os\n{SOURCE}"),
    "one display name twice": copied_to_another_publisher,
}

HARMLESS = {
    "the tier unverified": setting("quality_tier", '"unverified"'),
    "a short password": appending("_password = 'short'"),
    "a stub": as_stub(SOURCE),
    "a swarm with an agent's names": beside_a_swarm,
    "one tool name twice": lambda path, text: copied_to_another_publisher(path, text, "Another"),
    "an old x.py": beside_an_old_file,
    "CRLF": lambda path, text: {path: text.replace("\n", "\r\n")},
    "the name from a local variable": replacing(NAME, r'label = "\1"; self.name = label'),
}
