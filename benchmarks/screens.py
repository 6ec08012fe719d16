"""Opening each screen in the real window, with 200 mods and 10,000 scores: main-thread CPU."""

import shutil
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from benchmarks.harness import apart, verdict
from benchmarks.launch import home_with_mods
from benchmarks.records import SCORES, home_with_scores

LIMIT_MS = 50
MODS = 200
FRAMES_AFTER = 20
BACK = "back"
# Each tour starts on the title of a new process. A step is a row's label or its key, or BACK.
TOURS = (
    ("title.play", BACK, "title.how_to", BACK, "title.options"),
    ("title.daily",),
    ("title.setup", "practice.open", BACK, "setup.seed"),
    ("title.how_to",),
    ("title.lesson",),
    ("title.records",),
    ("title.medals", "wardrobe.heading", BACK, "statistics.heading"),
    ("title.mods", "Mod 7", BACK, BACK),
    ("title.editor",),
    ("title.options",),
    ("title.modes", "mode.patrol", "title.play"),
    ("title.modes", "mode.hanabi", "title.play"),
    ("title.modes", "mode.puzzles", BACK, BACK),
)


def tour(steps: list[str]) -> tuple[dict[str, float], dict[str, float]]:
    """Returns each step's slowest frame, and the sum of its frames until its screen shows."""
    from benchmarks.playing import in_window

    slowest: dict[str, float] = {}
    waits: dict[str, float] = {}

    def drive(host: Any, frame: Callable[[float], None], _: float) -> None:
        game = host.game

        def timed(name: str, key: str = "") -> float:
            began = time.thread_time()
            if key:
                game.press("keyboard", key)
                game.release("keyboard", key)
            frame(1000 / 60)
            ms = (time.thread_time() - began) * 1000
            slowest[name] = max(slowest.get(name, 0), ms)
            time.sleep(0.01)
            return ms

        for _frame in range(2):  # They finish the launch.
            frame(1000 / 60)
        while game.warm_up:
            timed("The title at rest")
        path: list[str] = []
        for step in steps:
            if step != BACK:
                labels = [game.say(row.label) for row in game.screen.rows()]
                game.screen.focus = labels.index(game.say.find(step) or step)
            path.append(game.say.find(step) or step)
            name = " > ".join(path)
            waits[name] = timed(name, "ESCAPE" if step == BACK else "ENTER")
            while game.is_loading:
                waits[name] += timed(name)
            for _frame in range(FRAMES_AFTER):
                timed(name)
        game.quit()

    in_window(["play"], drive)
    return slowest, waits


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        home = home_with_mods(home_with_scores(Path(scratch, "home"), SCORES), MODS)
        report(TOURS, home)
        print("With a score of Night Patrol too, whose mods are loaded in order to rank it:")
        options = "--mode", "patrol", "--skill", "novice"
        patrol = home_with_scores(Path(scratch, "patrol"), 1, *options)
        shutil.copytree(patrol / "profiles", home / "profiles", dirs_exist_ok=True)
        report([("title.records",), ("title.modes",)], home)


def report(tours: Iterable[Sequence[str]], home: Path) -> None:
    slowest: dict[str, float] = {}
    waits: dict[str, float] = {}
    for steps in tours:
        frames, opened = apart(tour, steps, home=home)
        waits |= opened
        for name, ms in frames.items():
            slowest[name] = max(ms, slowest.get(name, 0))
    for name, ms in slowest.items():
        in_all = f" of {waits[name]:.0f} until it shows" if waits.get(name, 0) > ms else ""
        met = verdict(ms <= LIMIT_MS, f"at most {LIMIT_MS}")
        print(f"{name}: {ms:.0f} ms{in_all}; {met}", flush=True)
