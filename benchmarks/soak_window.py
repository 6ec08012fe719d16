"""Random input, resizing and menus in the real window, with sound. It reads memory from /proc.

After each sample it is taken to the next mode's front page, or to the editor.
"""

import gc
import random
import sys
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.harness import apart, verdict

MINUTES = 20
SAMPLES = 20
LIMIT_MB = 200
GROWTH_MB = 5
MOST_VOICES = 18  # The mixer's cap on effects, a tune and one that is fading.
KEYS = [*["UP", "DOWN", "LEFT", "RIGHT"] * 4, *["SPACE"] * 5, "LSHIFT", "H"]
MENU_KEYS = ["UP", "DOWN", "DOWN", "LEFT", "RIGHT", "ENTER", "ENTER", "ESCAPE"]
DRIVER_LIBRARIES = ("LLVM", "_dri.so", "gallium", "libGL", "libglapi", "libz3")


def megabytes() -> tuple[float, float]:
    """Returns resident memory: all of it, and the part that is the GL driver's libraries."""
    total = driver = 0
    is_driver = False
    for line in Path("/proc/self/smaps").read_text().splitlines():
        if line.startswith("Rss:"):
            total += int(line.split()[1])
            driver += int(line.split()[1]) * is_driver
        elif not line.split()[0].endswith(":"):
            is_driver = any(name in line for name in DRIVER_LIBRARIES)
    return total / 1024, driver / 1024


def soak(seconds: float) -> dict[str, Any]:
    from benchmarks.playing import in_window

    chance, began = random.Random(1), time.monotonic()
    samples, screens, held = list[dict[str, float]](), Counter[str](), list[str]()

    def sample() -> None:
        from pyglet import gl
        from pyglet.media import Player

        gc.collect()
        total, driver = megabytes()
        textures = sum(map(gl.glIsTexture, range(1, 2000)))
        voices = sum(issubclass(type(each), Player) for each in gc.get_objects())
        samples.append(
            {"mb": total - driver, "driver": driver, "textures": textures, "voices": voices}
        )

    def move_on(game: Any) -> None:
        game.screens.back_to(game.screens[0])
        places = [partial(game.routes.mode, name) for name in game.mods.mode_ids()]
        places.append(game.routes.editor)
        game.screens.push(places[len(samples) % len(places)]())

    def drive(host: Any, frame: Callable[[float], None], ms: float) -> None:
        game = host.game
        game.screens.close_all = lambda: None  # Random input must not end it.
        name = type(game.screen).__name__
        screens[game.screen.session.mode.id if name == "PlayScreen" else name] += 1
        if chance.random() < 0.2:
            playing = name == "PlayScreen" and chance.random() > 0.02
            if name in ("TitleScreen", "ModeScreen") and chance.random() < 0.3:
                game.screen.focus = 0
            game.press("keyboard", key := chance.choice(KEYS if playing else MENU_KEYS))
            held.append(key)
        if held and chance.random() < 0.3:
            game.release("keyboard", held.pop(0))
        if chance.random() < 0.03:
            game.point(
                chance.choice(("down", "drag", "up")),
                chance.uniform(0, 480),
                chance.uniform(0, 480),
            )
        if chance.random() < 0.002 and not host.window.fullscreen:
            host.window.set_size(chance.randrange(300, 1000), chance.randrange(300, 1000))
        frame(ms)
        if time.monotonic() - began >= seconds * (len(samples) + 1) / SAMPLES:
            sample()
            move_on(game)
        if len(samples) == SAMPLES:
            game.screens.pop(len(game.screens))

    in_window(["play"], drive)
    return {"samples": samples, "screens": screens}


def main() -> None:
    result = apart(soak, 60 * MINUTES)
    series = {key: [sample[key] for sample in result["samples"]] for key in result["samples"][0]}
    print(f"{sum(result['screens'].values()):,} frames: {result['screens']}")
    for key, values in series.items():
        print(f"{key}: {' '.join(f'{value:.0f}' for value in values)}")
    memory, half = series["mb"], SAMPLES // 2
    checks = {
        f"under {LIMIT_MB} MB": max(memory) < LIMIT_MB,
        f"the second half's peak within {GROWTH_MB} MB of the first's": max(memory[half:])
        <= max(memory[:half]) + GROWTH_MB,
        "no more textures": max(series["textures"][half:]) <= max(series["textures"][:half]),
        f"some voices, and at most {MOST_VOICES}": 0 < max(series["voices"]) <= MOST_VOICES,
    }
    print("; ".join(verdict(met, target) for target, met in checks.items()))
    if not all(checks.values()):
        sys.exit(1)
