"""The slowest frames of a run: main-thread CPU with the swap, from the first stage to the end."""

import time
from collections.abc import Callable
from typing import Any

from benchmarks.harness import apart, percentile, verdict

LIMIT_MS = 8
RUNS = {
    "Seed 9001": ["--seed=9001"],
    "Seed 9002": ["--seed=9002"],
    "Seed 9001 with the raccoon, a code mod": ["--seed=9001", "--enable=raccoon"],
}


def play(*args: str) -> dict[str, Any]:
    """Plays the bot's run back as input, with sound and autosaves, a tick a frame."""
    from benchmarks.playing import chosen, in_window, play_back, rehearse, timed_frame

    args = (*args, "--set=cat.lives=30")
    rehearsal = chosen(*args).session(1)
    commands, frames = rehearse(rehearsal, bool), list[tuple[float, str]]()

    def drive(host: Any, frame: Callable[[float], None], _: float) -> None:
        game = host.game
        play_back(game, commands)
        name, age = type(game.screen).__name__, getattr(game.screen, "age_ms", 0)
        began = time.thread_time()
        if (name == "TitleScreen" and game.clock_ms > 2000) or (
            name == "TallyScreen" and age > 1500
        ):
            game.press("keyboard", "ENTER")
        spent = (time.thread_time() - began) * 1000 + timed_frame(host, frame)[0]
        if (now := type(game.screen).__name__) != "TitleScreen":
            frames.append((spent, f"{name} to {now}" if now != name else now))
        if name in ("EndingScreen", "GameOverScreen") and age > 500:
            assert game.screen.play.session.run.score == rehearsal.run.score
            game.quit()

    in_window(["play", *args], drive)
    return {"frames": frames, "stage": rehearsal.stage.number}


def main() -> None:
    for name, args in RUNS.items():
        result = apart(play, *args)
        frames = sorted(result["frames"], reverse=True)
        times = [ms for ms, _ in frames]
        slow = sum(ms > LIMIT_MS for ms in times)
        print(
            f"{name}, to stage {result['stage']}: "
            f"{len(times):,} frames, median {percentile(times, 0.5):.2f} ms, "
            f"p99 {percentile(times, 0.99):.1f}, "
            f"p99.9 {percentile(times, 0.999):.1f}, {slow} over {LIMIT_MS}; "
            f"{verdict(not slow, f'none over {LIMIT_MS} ms')}\n  slowest: "
            + ", ".join(f"{ms:.1f} ({where})" for ms, where in frames[:6]),
            flush=True,
        )
