"""The slowest frames of the stage editor, as a board is drawn, undone, resized and saved."""

import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.harness import apart, percentile, verdict
from benchmarks.launch import home_with_mods

LIMIT_MS, OPENING_LIMIT_MS = 16, 50
MODS = 200
SIDES, SIZE = (12, 64), (480, 270)
OPENING, LEAVING = "opening screens", "leaving"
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
    while game.warm_up:  # The title loads the other screens as it rests.
        yield from rest("", 1)
    yield from choose("title.editor")
    yield from choose("editor.start.blank")
    yield from press(OPENING, "T", 20)
    for downs in (5, 1):  # To the width, and then to the height.
        for _ in range(downs):
            yield from press("", "DOWN", 0)
        for key in ["LEFT"] * 3 + ["RIGHT"] * (side - (9 if downs == 5 else 7)):
            yield from press("resizing", key, 3)
    yield from press(OPENING, "ESCAPE", 20)
    for glyph, length in [("s", 6), ("#", 2)] * 8 + [("o", 1)] * 3 + [("c", 1), ("o", 1)] * 4:
        yield from stroke("painting", "paint", glyph, length)
        for _ in range(30):
            yield from rest("solving", not game.screen.editor.check.is_done)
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
    yield from press(OPENING, "ESCAPE", 20)
    for key in ("ESCAPE", "ENTER", "ESCAPE"):  # To the editor's menu, and then to the title.
        yield from press(LEAVING, key, 60)
    assert game.screen.is_home


def edit(side: int) -> dict[str, list[tuple[float, float]]]:
    """Returns each frame's CPU time on the main thread and its gap to the next, by activity."""
    from benchmarks.playing import in_window

    frames: dict[str, list[tuple[float, float]]] = defaultdict(list)
    script: Iterator[Frame] | None = None
    latest: tuple[str, float, float] | None = None

    def drive(host: Any, frame: Callable[[float], None], _: float) -> None:
        nonlocal script, latest
        if not script:
            host.window.set_size(*SIZE)
            script = _script(host.game, side)
        doing, act = next(script, ("", host.game.quit))
        began, clock = time.thread_time(), time.perf_counter()
        if latest:
            frames[latest[0]].append((latest[1] * 1000, (clock - latest[2]) * 1000))
        act()
        frame(1000 / 60)
        latest = doing, time.thread_time() - began, clock

    in_window(["play"], drive)
    return {doing: times for doing, times in frames.items() if doing}


def main() -> None:
    for side in SIDES:
        print(f"A board of {side}×{side}, in ms a frame:")
        report(apart(edit, side))
    with tempfile.TemporaryDirectory() as scratch:
        print(f"The smaller, with {MODS} data mods on:")
        report(apart(edit, SIDES[0], home=home_with_mods(Path(scratch), MODS)))


def report(activities: dict[str, list[tuple[float, float]]]) -> None:
    for doing, frames in activities.items():
        cpu, gaps = zip(*frames, strict=True)
        limit = OPENING_LIMIT_MS if doing in (OPENING, LEAVING) else LIMIT_MS
        print(
            f"  {doing}: {len(cpu)} frames, CPU median {percentile(cpu, 0.5):.1f}, "
            f"p99 {percentile(cpu, 0.99):.1f}, worst {max(cpu):.1f}; "
            f"gap to the next, median {percentile(gaps, 0.5):.1f}, worst {max(gaps):.1f}; "
            + verdict(max(cpu) < limit, f"CPU under {limit}"),
            flush=True,
        )
