"""`mods check` beside an earlier commit's, each on its own copy of a bundled mod: wall time."""

import shutil
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.harness import ROOT, compare, in_turns
from benchmarks.released import BASELINE, exported, timed_command
from nyango.engine.files.folders import cache_folder

MODS = ("raccoon", "bomb_yarn")
ROUNDS = 3


def check_seconds(source: Path, mod: str) -> list[float]:
    """Times a first check, then a second, which finds the play without the mod in the cache."""
    with tempfile.TemporaryDirectory() as home:
        command = "mods", "check", source / "mods" / mod
        seconds = [timed_command(source, Path(home), *command)[0] for _ in range(2)]
        shutil.rmtree(cache_folder(Path(home)), ignore_errors=True)
    return seconds


def main() -> None:
    with exported() as earlier:
        for mod in MODS:
            sources = {"ours": ROOT, BASELINE: earlier}
            contenders = {name: partial(check_seconds, each, mod) for name, each in sources.items()}
            seconds = in_turns(contenders, ROUNDS)
            for turn, when in enumerate(("the first time", "again")):
                ours, theirs = ([each[turn] for each in seconds[name]] for name in sources)
                compare(f"Checking {mod} {when}, s", ours, BASELINE, theirs, at_most=0.5)
