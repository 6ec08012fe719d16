"""The bot plays many runs over random mechanics and bundled mods, and each replay is verified."""

import multiprocessing
import runpy
import sys
import tempfile
import traceback
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

from benchmarks.harness import ROOT
from nyango import Mode, Random, World, ticks
from nyango.bot.autoplay import Autopilot
from nyango.engine.core.random import derive_seed
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.engine.replay.recording import Recording
from nyango.engine.replay.restoring import verify
from nyango.engine.replay.session import Session

RUNS = 2000
LONGEST_RUN = ticks(5 * 60_000)  # Some sets of mechanics can be neither won nor lost.
CHECK_EVERY = 23
INVARIANTS = runpy.run_path(str(ROOT / "tests/support/invariants.py"))


@cache
def catalogue() -> Catalogue:
    return Catalogue()


def play(number: int) -> tuple[str, int]:
    """How the run ended, or what went wrong, and its length."""
    random, mods = Random(derive_seed("soak", number)), catalogue().mods
    share_off, share_on = random.choice((0, 0.1, 0.3, 0.6)), random.choice((0, 0.2, 0.5, 1))
    switches = {name: False for name in catalogue().mechanics if random.chance(share_off)}
    switches |= {
        name: True for name, mod in mods.items() if mod.shipped and random.chance(share_on)
    }
    switches |= {
        part: False for mod in mods.values() for part in mod.mechanics if random.chance(share_off)
    }
    try:
        rules = catalogue().rules(switches)
        modes = list(rules.table(Mode).values())
        session = Session.start(rules, random.choice([modes[0], *modes]), number)
        skill: Any = random.choice(("novice", "casual", "expert"))
        pilot = Autopilot(skill, "rush" if random.chance(0.3) else "score")
        while not session.over and session.ticks < LONGEST_RUN:
            session.step(pilot.command(session))
            stage = session.stage
            if (
                session.ticks % CHECK_EVERY == 0
                and isinstance(stage, World)
                and stage.outcome == "playing"
            ):
                INVARIANTS["check_places"](stage)
                INVARIANTS["check_plans"](stage)
            if session.ticks % CHECK_EVERY**2 == 0:
                stage.view(stage.tick)
        with tempfile.TemporaryDirectory() as scratch:
            Path(scratch, "run").write_bytes(Recording.of(session).encode())
            assert verify(Recording.read(Path(scratch, "run")), rules) is None, "replay mismatch"
    except Exception:
        return f"run {number} with {switches}:\n{traceback.format_exc()}", 0
    return session.run.outcome, session.ticks


def main() -> None:
    outcomes, played = Counter[str](), 0
    with multiprocessing.Pool() as pool:
        for outcome, length in pool.imap_unordered(play, range(RUNS), chunksize=5):
            outcomes[outcome if length else "failed"] += 1
            played += length
            if not length:
                print(outcome, flush=True)
    print(
        f"{RUNS:,} runs, {played:,} ticks: {dict(outcomes)}; `playing` was stopped at five minutes"
    )
    if outcomes["failed"]:
        sys.exit(1)
