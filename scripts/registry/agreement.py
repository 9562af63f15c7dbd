"""Sets the verdicts of `check --registry` beside those of RAR's own validators.

    python3.11 scripts/registry/agreement.py RAR_CHECKOUT

This imports three of the checkout's scripts, so read them first. At commit f736f598, the functions that are called
here parse an agent and never run it.
"""

import collections
import contextlib
import io
import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from edits import FAULTS, HARMLESS

CHECKOUT = Path(sys.argv[1]).resolve()
COMMAND = Path(__file__).resolve().parents[2] / "dist/cli/main.js"
FILES_FOR_EACH_EDIT = 5
PASSED_OVER = ["templates", "_sources", "update_agents.py", "d365_base_agent.py"]

sys.path[:0] = [str(CHECKOUT), str(CHECKOUT / "scripts")]
import build_registry
import process_issues
import rapp_sdk


def refusals_of_build(root, path):
    """The build also refuses by leaving a file out without a word."""
    output = io.StringIO()
    with contextlib.chdir(root), contextlib.redirect_stdout(output):
        if build_registry.build_registry() != 0:
            return [line.strip() for line in output.getvalue().splitlines() if line.startswith("  - ")]
        return [] if str(path) in Path("registry.json").read_text() else ["left out"]


def refusals_of_submission(file):
    code = file.read_text(encoding="utf-8")
    manifest = process_issues.extract_manifest_from_code(code)
    user = manifest["name"].split("/")[0].lstrip("@")
    owners = process_issues.BRAND_ALLOWLIST.get(f"@{user.lower()}", [user])
    *_, identity_error = process_issues._normalize_agent_identity(manifest["name"], min(owners))
    return [
        *process_issues.validate_manifest(manifest),
        *process_issues.validate_candidate_contract(code, manifest),
        *filter(None, [identity_error]),
        # The SDK lacks a tier that the submission script takes.
        *(error for error in rapp_sdk.validate_manifest(str(file)) if "'unverified'" not in error),
    ]


def refusals_of_rar(root, path):
    try:
        is_submitted = path.parts[0] == "agents" and path.suffix != ".stub"
        return refusals_of_build(root, path) or (refusals_of_submission(root / path) if is_submitted else [])
    except Exception as error:
        return [f"stops with {type(error).__name__}"]


def our_errors(folder):
    words = ["node", COMMAND, "check", ".", "--registry", "--format", "jsonl"]
    result = subprocess.run(words, cwd=folder, capture_output=True, text=True)
    if result.stderr:
        sys.exit(result.stderr)
    reports = map(json.loads, result.stdout.splitlines())
    return sorted({each["code"] for report in reports for each in report["diagnostics"] if each["severity"] == "error"})


def judge(files):
    """The last of `files` is the one in question."""
    with tempfile.TemporaryDirectory() as folder:
        for path, content in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content if isinstance(content, bytes) else content.encode())
        ours = our_errors(folder)
        return refusals_of_rar(Path(folder), path), ours


def compare(title, cases):
    """Prints each difference and the totals, and returns the cases that both take."""
    totals = collections.Counter()
    taken = []
    for label, files in cases:
        theirs, ours = judge(files)
        totals[f"RAR {'refuses' if theirs else 'takes'}, we {'refuse' if ours else 'take'}"] += 1
        if bool(theirs) != bool(ours):
            print(f"  {label}: RAR {theirs}, we {ours}")
        elif not ours:
            taken.extend(files.items())
    print(title, dict(totals), flush=True)
    return taken


def real_files():
    for file in sorted([*CHECKOUT.glob("agents/**/*.py*"), *CHECKOUT.glob("swarms/**/*.py")]):
        path = file.relative_to(CHECKOUT)
        if not any(part in PASSED_OVER for part in path.parts):
            yield path, {path: file.read_text(encoding="utf-8")}


def edited(edits, originals):
    shuffled = random.Random(1)
    for name, edit in edits.items():
        results = ((path, text, edit(path, text)) for path, text in shuffled.sample(originals, len(originals)))
        changed = ((f"{name} in {path.name}", files) for path, text, files in results if files != {path: text})
        for _ in range(FILES_FOR_EACH_EDIT):
            yield next(changed)


taken = compare("Real files:", real_files())
originals = [(path, text) for path, text in taken if path.name.endswith("_agent.py") and path.parts[0] == "agents"]
compare("With one fault each:", edited(FAULTS, originals))
compare("With one harmless edit each:", edited(HARMLESS, originals))
