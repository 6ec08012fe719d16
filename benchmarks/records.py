"""A profile with 10,000 scores: the launch, and finding each score's table."""

import shutil
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.harness import apart, command_ms, compare, in_turns, spread
from benchmarks.launch import OURS, ROUNDS, launch_ms

SCORES = 10_000


def home_with_scores(home: Path, count: int, *options: str) -> Path:
    """Makes a data folder whose scores are all copies of one whole run of the expert bot's."""
    from nyango.engine.replay.recording import Recording

    home.mkdir()
    command_ms("bot", "--seed", 1, "--skill", "expert", *options, "--record", home / "run")
    table = home / "profiles/default/scores" / Recording.read(home / "run").rule_set.key
    table.mkdir(parents=True)
    for score in range(count):
        name = f"{score}_20270101-000000-{score:06}-00000000.replay"
        shutil.copy(home / "run", table / name)
    return home


def trial_frames_ms() -> list[float]:
    """Times the title's frames while it plays a score again under today's rules."""
    from benchmarks.playing import in_window

    times: list[float] = []

    def drive(host: Any, frame: Callable[[float], None], ms: float) -> None:
        for _ in range(3):  # The first frames finish the launch.
            frame(ms)
        while not host.game.screen.best.is_settled:
            began = time.thread_time()
            frame(ms)
            times.append((time.thread_time() - began) * 1000)
        host.game.quit()

    in_window(["play"], drive)
    return times


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        none, many = (home_with_scores(Path(name, str(n)), n) for n in (0, SCORES))
        homes = {"none": none, "many": many}
        launches = {key: partial(launch_ms, OURS, home) for key, home in homes.items()}
        in_turns(launches, rounds=1)
        ms = in_turns(launches, ROUNDS)
        compare("Launch with 10,000 scores, ms", ms["many"], "with none", ms["none"], at_most=1.1)
        # The setting has its default already, so the run plays out the same without it.
        other = home_with_scores(Path(name, "other"), 1, "--set", "cat.lives=3")
        frames = apart(trial_frames_ms, home=other)
        print(f"Trying one score takes {len(frames)} frames, in ms: {spread(frames)}", flush=True)
