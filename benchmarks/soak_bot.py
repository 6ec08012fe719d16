"""The bot plays many runs over random mechanics and bundled mods, and each replay is verified.

The mode, the difficulty, the first stage and the bot's skill are random too.
"""

import multiprocessing
import runpy
import sys
import tempfile
import traceback
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.harness import ROOT
from nyango import Mode, Random, World, ticks
from nyango.bot.autoplay import Autopilot
from nyango.engine.core.mode import DIFFICULTY
from nyango.engine.core.random import derive_seed
from nyango.engine.core.settings import Change
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.engine.replay.recording import Recording
from nyango.engine.replay.restoring import verify
from nyango.engine.replay.session import Session

RUNS = 2000
LONGEST_RUN = ticks(5 * 60_000)  # Some sets of mechanics can be neither won nor lost.
LATEST_START = 12  # Where the stages never end.
CHECK_EVERY = 23
INVARIANTS = runpy.run_path(str(ROOT / "tests/support/invariants.py"))


class Played(NamedTuple):
    mode: str = ""
    outcome: str = "failed"
    ticks: int = 0
    error: str = ""


@cache
def catalogue() -> Catalogue:
    return Catalogue()


def random_session(random: Random, switches: dict[str, bool], seed: int) -> Session:
    rules = catalogue().rules(switches)
    modes = list(rules.table(Mode).values())
    mode = random.choice([modes[0], *modes])
    if levels := mode.difficulties():
        rules = rules.with_changes([Change(DIFFICULTY, random.choice(levels))])
    # Few runs would reach the later stages in the time that they have.
    stage = random.between(1, mode.length(rules) or LATEST_START) if random.chance(0.5) else 1
    return Session.start(rules, mode, seed, stage)


def play(number: int) -> Played:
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
        session = random_session(random, switches, number)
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
            recording = Recording.read(Path(scratch, "run"))
        assert verify(recording, session.rules) is None, "replay mismatch"
    except Exception:
        return Played(error=f"run {number} with {switches}:\n{traceback.format_exc()}")
    return Played(session.mode.id, session.run.outcome, session.ticks)


def main() -> None:
    runs = []
    with multiprocessing.Pool() as pool:
        for run in pool.imap_unordered(play, range(RUNS), chunksize=5):
            runs.append(run)
            if run.error:
                print(run.error, flush=True)
    print(f"{RUNS:,} runs, {sum(run.ticks for run in runs):,} ticks")
    print(f"Modes: {dict(Counter(run.mode for run in runs))}")
    print(f"Outcomes: {dict(Counter(run.outcome for run in runs))}; `playing` ran for five minutes")
    if any(run.error for run in runs):
        sys.exit(1)
