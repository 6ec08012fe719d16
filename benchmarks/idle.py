"""The share of one core that the game takes, over all its threads, while nobody plays it.

It runs in the window that it opens by itself, at its own pace and with its music. On Linux the
window is minimised by unmapping it, as a window manager would, since Xvfb has none.
"""

import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

from benchmarks.harness import apart, spread, verdict

ROUNDS, SETTLE_SECONDS, SECONDS = 3, 3, 5
MOST = {"title": 20, "paused": 20, "minimised": 2}


def share(state: str) -> dict[str, Any]:
    """Returns the share as a percentage, the frames a second and the window's size."""
    import pyglet

    from benchmarks.playing import in_window

    result: dict[str, Any] = {}
    frames: list[None] = []

    def drive(host: Any, frame: Callable[[float], None], ms: float) -> None:
        frame(ms)
        frames.append(None)
        if len(frames) == 10:
            if state == "paused":
                host.game.press("keyboard", "ESCAPE")
            elif state == "minimised":
                _minimise(host.window)
            pyglet.clock.schedule_once(lambda _: measure(host), SETTLE_SECONDS)

    def measure(host: Any) -> None:
        cpu, wall, drawn = time.process_time(), time.perf_counter(), len(frames)

        def finish(_: float) -> None:
            seconds = time.perf_counter() - wall
            result["share"] = 100 * (time.process_time() - cpu) / seconds
            result.update(rate=(len(frames) - drawn) / seconds, size=host.window.get_size())
            screen = "TitleScreen" if state == "title" else "PauseScreen"
            assert type(host.game.screen).__name__ == screen
            host.game.quit()

        pyglet.clock.schedule_once(finish, SECONDS)

    in_window(["play"] if state == "title" else ["play", "--stage", 5, "--seed", 9001], drive)
    return result


def _minimise(window: Any) -> None:
    if sys.platform == "linux":
        from pyglet.libs.x11 import xlib

        xlib.XUnmapWindow(window._x_display, window._window)
    else:
        window.minimize()


def main() -> None:
    for state, most in MOST.items():
        rounds = [apart(share, state) for _ in range(ROUNDS)]
        shares, (width, height) = [each["share"] for each in rounds], rounds[0]["size"]
        is_met = statistics.median(shares) <= most
        print(
            f"{state.capitalize()}, {width}x{height}, {rounds[0]['rate']:.0f} frames a second: "
            f"{spread(shares)}% of a core; {verdict(is_met, f'at most {most}%')}",
            flush=True,
        )
