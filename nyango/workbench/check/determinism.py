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
from nyango.engine.files.messages import tr
from nyango.engine.modding.discovery.mod import Mod
from nyango.testing.mod_under_test import ModUnderTest
from nyango.workbench.check.asset_references import code_trees
from nyango.workbench.check.findings import Findings
from nyango.workbench.check.lenient_reading import read_leniently
from nyango.workbench.check.playtest import PlayedStage

CHANCE, CLOCK = tr("draw from world.random(NAME)"), tr("go by world.tick")
NONDETERMINISTIC_MODULES = {
    **dict.fromkeys(("random", "secrets", "uuid"), CHANCE),
    **dict.fromkeys(("time", "datetime"), CLOCK),
}
ADVICE = tr(
    "draw from world.random(NAME), go by world.tick, keep what changes in a @state class, sort a "
    "set before looping over it, and change nothing while drawing"
)


def check_determinism(
    under_test: ModUnderTest, attempts: list[PlayedStage], findings: Findings
) -> None:
    mod, suspects = under_test.mod, list(_suspects(under_test.mod))
    try:
        differences = _in_new_process(under_test, attempts[::-1])[::-1]
    except subprocess.CalledProcessError as error:
        last_line = error.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        findings.problem(
            tr("failed in a second process: {last_line}", last_line=last_line),
            Origin(mod.files[mod.entry]),
        )
        return
    for attempt, tick in zip(attempts, differences, strict=True):
        if tick is not None:
            origin, advice = suspects[0] if suspects else (Origin(mod.files[mod.entry], 1), ADVICE)
            message = tr(
                "the same input gave another state by tick {tick} of {place}",
                tick=tick,
                place=attempt.place,
            )
            findings.problem(
                tr(
                    "the mod is not deterministic: {difference}; {advice}",
                    difference=message,
                    advice=advice,
                ),
                origin,
            )
            return
    # The bot may never have done what sets it off.
    for origin, advice in suspects:
        findings.warn(
            tr("replays will break if a rule depends on this; {advice}", advice=advice), origin
        )


def _suspects(mod: Mod) -> Iterator[tuple[Origin, str]]:
    for path, tree in code_trees(mod):
        for node in ast.walk(tree):
            match node:
                case ast.Import([ast.alias(name), *_]) | ast.ImportFrom(str(name), _, 0):
                    if name in NONDETERMINISTIC_MODULES:
                        yield Origin(path, node.lineno), NONDETERMINISTIC_MODULES[name]
                case ast.Global():
                    yield Origin(path, node.lineno), tr("keep what changes in a @state class")


def _in_new_process(under_test: ModUnderTest, attempts: list[PlayedStage]) -> list[int | None]:
    enable = list(under_test.switches())
    job = under_test.path, under_test.mod.id, under_test.folders, enable, attempts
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
    """Replays the pickled stages and writes back the differences. The new process runs it."""
    path = Path(sys.argv[1])
    location, mod_id, folders, enable, attempts = pickle.loads(path.read_bytes())
    found = ModUnderTest.all_at(location, folders, enable)
    under_test = next(each for each in found if each.mod.id == mod_id)
    read_leniently(under_test, lambda _: None)
    rules = under_test.rules()
    # Even with one take, state on a module must get the chance to carry over.
    attempts[0].first_difference(rules)
    path.write_bytes(pickle.dumps([attempt.first_difference(rules) for attempt in attempts]))
