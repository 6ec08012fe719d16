"""From saving a mod to the picture at the same tick, in the real window: main-thread CPU."""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from benchmarks.harness import ROUNDS, apart, spread, verdict

LIMIT_MS = 500
SECONDS = (10, 170, 650, 1850)
"""All but the first lie just before a snapshot comes into use, when the most is played again."""
PLUGIN = """from nyango import hookimpl

@hookimpl
def on_tile_break(world):
    world.award({}, "bonus")
"""
# Neither stage may end, so that it can be played for as long as is wanted.
ENDLESS: dict[str, list[object]] = {
    "town": ["--stage", 5, "--disable", "clock,wipeout,align", "--set", "cat.lives=99"],
    "hanabi": ["--stage", 1, "--enable", "hanabi"],
}
SHIELD = "\n@hookimpl\ndef veto_damage(world, hit):\n    return hit.target is world.cat\n"


def edit(mode: str, seconds: int) -> dict[str, list[float]]:
    """Times the frames from a save until it shows. The grid gets random input, Hanabi none."""
    from benchmarks.playing import in_window
    from nyango import Command, ticks
    from nyango.bot.autoplay import Autopilot

    results: dict[str, list[float]] = {"playing": [], "paused": [], "listing hooks": []}

    def save(points: int) -> None:
        (folder / "plugin.py").write_text(PLUGIN.format(points) + SHIELD)

    def drive(host: Any, frame: Callable[[float], None], _: float) -> None:
        game, pilot = host.game, Autopilot("random", "score")
        for _frame in range(30):
            frame(1000 / 60)
        session = game.play.session
        while session.ticks < ticks(seconds * 1000):
            session.step(pilot.command(session) if mode == "town" else Command())
            if session.ticks % ticks(5000) == 0:  # The screen takes its snapshots between ticks.
                game.play.update(0)
        for state, times in results.items():
            if state == "paused":
                game.lose_focus()
            elif state == "listing hooks":
                game.press("keyboard", "F6")
                frame(1000 / 60)
            for points in range(ROUNDS):
                save(points)
                rules, began = game.rules, time.thread_time()
                while game.rules is rules:
                    assert not game.error, game.error
                    frame(1000 / 60)
                times.append((time.thread_time() - began) * 1000)
                assert game.play.session.stage.tick > ticks(seconds * 1000) - 300
        game.quit()

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "mod.toml").write_text('id = "edited"\nversion = "1"')
        save(9)
        mod: list[object] = ["--mods-dir", folder, "--enable", "edited"]
        in_window(["play", "--dev", "--seed", 9001, "--mode", mode, *mod, *ENDLESS[mode]], drive)
    return results


def main() -> None:
    for mode in ENDLESS:
        for seconds in SECONDS:
            results = apart(edit, mode, seconds)
            slowest = max(map(max, results.values()))
            print(
                f"{mode}, {seconds} s into a stage: "
                + ", ".join(f"{state} {spread(times)} ms" for state, times in results.items())
                + f"; {verdict(slowest <= LIMIT_MS, f'within {LIMIT_MS} ms')}",
                flush=True,
            )
