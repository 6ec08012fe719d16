"""The slowest frames of real play: main-thread CPU from the first stage to the ending."""

import time
from collections import Counter
from collections.abc import Callable
from typing import Any

from benchmarks.harness import apart, percentile, verdict

LIMIT_MS = 8
RUNS = ((9001,), (9002,), (9001, "raccoon"))
"""Each is a seed, and any mods to switch on. The raccoon's has code."""


def play(seed: int, *mods: str) -> dict[str, Any]:
    """Plays the bot's run back as input, with sound and autosaves, a tick a frame."""
    from benchmarks.playing import chosen, in_window
    from nyango.bot.autoplay import Autopilot

    args: list[object] = ["--seed", seed, "--set", "cat.lives=30"]
    args += [f"--enable={mod}" for mod in mods]
    rehearsal, pilot, pressed = chosen(*args).session(1), Autopilot("expert", "score"), []
    while not rehearsal.over:
        pressed.append(pilot.command(rehearsal))
        rehearsal.step(pressed[-1])
    commands, frames, reasons = iter(pressed), list[tuple[float, str]](), Counter[str]()

    def drive(host: Any, frame: Callable[[float], None], _: float) -> None:
        game = host.game
        game.controls.input.command = lambda controls: next(commands)
        name, age = type(game.screen).__name__, getattr(game.screen, "age_ms", 0)
        began = time.thread_time()
        if name == "TitleScreen" and game.clock_ms > 2000:
            game.press("keyboard", "ENTER")
        elif name == "TallyScreen" and age > 1500:
            reasons.update(game.screen.play.session.stage.tally.keys())
            game.press("keyboard", "ENTER")
        frame(1000 / 60)
        spent = (time.thread_time() - began) * 1000
        if (now := type(game.screen).__name__) != "TitleScreen":
            frames.append((spent, f"{name} to {now}" if now != name else now))
        if name in ("EndingScreen", "GameOverScreen") and age > 500:
            game.quit()

    in_window(["play", *args], drive)
    return {"frames": frames, "four_lines": reasons["four_line"], "stage": rehearsal.stage.number}


def main() -> None:
    for run in RUNS:
        result = apart(play, *run)
        frames = sorted(result["frames"], reverse=True)
        times = [ms for ms, _ in frames]
        slow = sum(ms > LIMIT_MS for ms in times)
        print(
            f"Seed {' with '.join(map(str, run))}, to stage {result['stage']}, "
            f"{result['four_lines']} four-lines: "
            f"{len(times):,} frames, median {percentile(times, 0.5):.2f} ms, "
            f"p99.9 {percentile(times, 0.999):.1f}, {slow} over {LIMIT_MS}; "
            f"{verdict(not slow, f'none over {LIMIT_MS} ms')}\n  slowest: "
            + ", ".join(f"{ms:.1f} ({where})" for ms, where in frames[:6]),
            flush=True,
        )
