"""The slowest frames of the stage editor, as a board is drawn, undone, resized and saved."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from benchmarks.harness import apart, percentile, verdict

LIMIT_MS, OPENING_LIMIT_MS = 16, 50
SIDES = (12, 64)
OPENING = "opening screens"
Frame = tuple[str, Callable[[], object]]
"""What the player is doing, and their input on this frame."""


def _script(game: Any, side: int) -> Iterator[Frame]:
    from nyango import Cell, Random

    def rest(doing: str, frames: int) -> Iterator[Frame]:
        yield from [(doing, lambda: None)] * frames

    def press(doing: str, key: str, then_rest: int = 6) -> Iterator[Frame]:
        yield doing, lambda: (game.press("keyboard", key), game.release("keyboard", key))
        yield from rest(doing, then_rest)

    def choose(label: str) -> Iterator[Frame]:
        yield OPENING, next(r for r in game.screen.rows() if r.label.key == label).activate
        yield from rest(OPENING, 20)

    def stroke(doing: str, tool: str, glyph: str, length: int) -> Iterator[Frame]:
        screen, shown = game.screen, min(side, 28)
        screen.brush.take_piece(glyph)
        screen.brush.take_tool(tool)
        x, y = (random.choice(range(1, shown - 1)) for _ in range(2))
        for step, phase in enumerate(["down", *["drag"] * (length - 1), "up"]):
            cell = Cell(1 + (x + min(step, length - 1)) % (shown - 2), y)
            yield doing, partial(game.point, phase, *screen.camera.place_of(cell).centre)
        yield from rest(doing, 8)

    random = Random(side)
    yield from rest("", 90)
    yield from choose("title.editor")
    yield from choose("editor.start.blank")
    yield from press(OPENING, "T", 20)
    for downs in (5, 1):  # To the width, and then to the height.
        for _ in range(downs):
            yield from press("", "DOWN", 0)
        for key in ["LEFT"] * 3 + ["RIGHT"] * (side - (9 if downs == 5 else 7)):
            yield from press("resizing", key, 3)
    yield from press(OPENING, "ESCAPE", 20)
    for glyph, length in [("o", 1)] * 8 + [("#", 5), ("s", 6), ("c", 1), ("o", 1)] * 5:
        yield from stroke("painting", "paint", glyph, length)
    yield from rest("solving", 120)
    for glyph in "s.#":
        yield from stroke("filling", "fill", glyph, 1)
        yield from press("undoing", "Z")
    for key in "Z" * 15 + "Y" * 15:
        yield from press("undoing", key)
    for key in ("G", "ESCAPE", "P", "P", "T"):
        yield from press(OPENING, key, 20)
    for label in ("editor.mechanics", "editor.settings"):
        yield from choose(label)
        yield from press(OPENING, "ESCAPE", 20)


def edit(side: int) -> dict[str, list[tuple[float, float]]]:
    """Returns each frame's CPU time on the main thread and its time by the clock, by activity."""
    from benchmarks.playing import in_window

    frames: dict[str, list[tuple[float, float]]] = defaultdict(list)
    script: Iterator[Frame] | None = None

    def drive(host: Any, frame: Callable[[float], None], _: float) -> None:
        nonlocal script
        script = script or _script(host.game, side)
        doing, act = next(script, ("", host.game.quit))
        began, clock = time.thread_time(), time.perf_counter()
        act()
        frame(1000 / 60)
        spent = time.thread_time() - began, time.perf_counter() - clock
        frames[doing].append((spent[0] * 1000, spent[1] * 1000))

    in_window(["play"], drive)
    return {doing: times for doing, times in frames.items() if doing}


def main() -> None:
    for side in SIDES:
        print(f"A board of {side}×{side}, in ms a frame:")
        for doing, frames in apart(edit, side).items():
            cpu, wall = zip(*frames, strict=True)
            limit = OPENING_LIMIT_MS if doing == OPENING else LIMIT_MS
            print(
                f"  {doing}: {len(cpu)} frames, CPU median {percentile(cpu, 0.5):.1f}, "
                f"p99 {percentile(cpu, 0.99):.1f}, worst {max(cpu):.1f}; "
                f"by the clock, median {percentile(wall, 0.5):.1f}, worst {max(wall):.1f}; "
                + verdict(max(cpu) < limit, f"CPU under {limit}"),
                flush=True,
            )
