"""Opening each screen in the real window, with 200 mods and 10,000 scores: main-thread CPU."""

import tempfile
import time
from collections.abc import Callable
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
    ("title.mods", "Mod 7"),
    ("title.editor",),
    ("title.options",),
    ("title.modes", "mode.patrol", "title.play"),
    ("title.modes", "mode.hanabi", "title.play"),
    ("title.modes", "mode.puzzles"),
)


def tour(steps: list[str]) -> dict[str, float]:
    """Returns the slowest frame of the title, and of each step with the frames that follow it."""
    from benchmarks.playing import in_window

    slowest: dict[str, float] = {}

    def drive(host: Any, frame: Callable[[float], None], _: float) -> None:
        game = host.game

        def timed(name: str, key: str = "") -> None:
            began = time.thread_time()
            if key:
                game.press("keyboard", key)
                game.release("keyboard", key)
            frame(1000 / 60)
            slowest[name] = max(slowest.get(name, 0), (time.thread_time() - began) * 1000)
            time.sleep(0.01)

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
            for key in ("ESCAPE" if step == BACK else "ENTER", *[""] * FRAMES_AFTER):
                timed(" > ".join(path), key)
        game.quit()

    in_window(["play"], drive)
    return slowest


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        home = home_with_mods(home_with_scores(Path(scratch, "home"), SCORES), MODS)
        slowest: dict[str, float] = {}
        for steps in TOURS:
            for name, ms in apart(tour, steps, home=home).items():
                slowest[name] = max(ms, slowest.get(name, 0))
    for name, ms in slowest.items():
        print(f"{name}: {ms:.0f} ms; {verdict(ms <= LIMIT_MS, f'at most {LIMIT_MS}')}", flush=True)
