"""Plays a check's stages again in a new process, where a deterministic mod does just the same.

That process draws nothing, takes the stages in reverse, and orders sets of text differently. So it
also exposes drawing that changes the state, and state that is kept on a module.
"""

import ast
import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from nyango.engine.files.errors import Origin
from nyango.engine.modding.discovery.mod import Mod
from nyango.testing.mod_under_test import ModUnderTest
from nyango.workbench.check.asset_references import code_trees
from nyango.workbench.check.findings import Findings
from nyango.workbench.check.lenient_reading import salvage
from nyango.workbench.check.playtest import Take

CHANCE, CLOCK = "draw from world.random(NAME)", "go by world.tick"
UNRULY_MODULES = {
    **dict.fromkeys(("random", "secrets", "uuid"), CHANCE),
    **dict.fromkeys(("time", "datetime"), CLOCK),
}
ADVICE = (
    f"{CHANCE}, {CLOCK}, keep what changes in a @state class, sort a set before looping over it, "
    "and change nothing while drawing"
)


def check_determinism(bench: ModUnderTest, takes: list[Take], findings: Findings) -> None:
    mod, suspects = bench.mod, list(_suspects(bench.mod))
    try:
        differences = _in_new_process(bench, takes[::-1])[::-1]
    except subprocess.CalledProcessError as error:
        last_line = error.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        findings.problem(f"failed in a second process: {last_line}", Origin(mod.files[mod.entry]))
        return
    for take, tick in zip(takes, differences, strict=True):
        if tick is not None:
            origin, advice = suspects[0] if suspects else (Origin(mod.files[mod.entry], 1), ADVICE)
            message = f"the same input gave another state by tick {tick} of {take.place}"
            findings.problem(f"the mod is not deterministic: {message}; {advice}", origin)
            return
    # The bot may never have done what sets it off.
    for origin, advice in suspects:
        findings.warn(f"replays will break if a rule depends on this; {advice}", origin)


def _suspects(mod: Mod) -> Iterator[tuple[Origin, str]]:
    for path, tree in code_trees(mod):
        for node in ast.walk(tree):
            match node:
                case ast.Import([ast.alias(name), *_]) | ast.ImportFrom(str(name), _, 0):
                    if name in UNRULY_MODULES:
                        yield Origin(path, node.lineno), UNRULY_MODULES[name]
                case ast.Global():
                    yield Origin(path, node.lineno), "keep what changes in a @state class"


def _in_new_process(bench: ModUnderTest, takes: list[Take]) -> list[int | None]:
    job = bench.path, bench.mod.id, bench.folders, list(bench.switches()), takes
    hash_seed = str(hash("differs from this process's") % 4_000_000_000 + 1)
    with tempfile.TemporaryDirectory() as scratch:
        # Through a file, as the mod may print.
        path = Path(scratch, "job")
        path.write_bytes(pickle.dumps(job))
        subprocess.run(
            [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()", path],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            capture_output=True,
            check=True,
        )
        differences: list[int | None] = pickle.loads(path.read_bytes())
    return differences


def serve() -> None:
    """The new process's side."""
    path = Path(sys.argv[1])
    location, mod_id, folders, enable, takes = pickle.loads(path.read_bytes())
    bench = next(b for b in ModUnderTest.all_at(location, folders, enable) if b.mod.id == mod_id)
    salvage(bench, lambda _: None)
    rules = bench.rules()
    # Even with one take, state on a module must get the chance to carry over.
    takes[0].first_difference(rules)
    path.write_bytes(pickle.dumps([take.first_difference(rules) for take in takes]))
