"""`mods check` beside an earlier commit's, each on its own copy of a bundled mod: wall time."""

import tempfile
from functools import partial
from pathlib import Path

from benchmarks.harness import ROOT, compare, in_turns
from benchmarks.released import BASELINE, exported, timed_command

MODS = ("raccoon", "bomb_yarn")
ROUNDS = 3


def check_seconds(source: Path, home: Path, mod: str) -> float:
    return timed_command(source, home, "mods", "check", source / "mods" / mod)[0]


def main() -> None:
    with exported() as earlier, tempfile.TemporaryDirectory() as scratch:
        for mod in MODS:
            contenders = {
                name: partial(check_seconds, source, Path(scratch, name), mod)
                for name, source in (("ours", ROOT), (BASELINE, earlier))
            }
            seconds = in_turns(contenders, ROUNDS)
            compare(f"Checking {mod}, s", seconds["ours"], BASELINE, seconds[BASELINE], at_most=0.5)
