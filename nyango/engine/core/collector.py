"""Keeps Python's garbage collector out of the way while the game loads, and in play."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager

GARBAGE_THRESHOLD = 50_000
"""New objects between collections. Python 3.11 has 700, and 3.13 has 2,000."""
FRAME_THRESHOLD = 5000
"""The same in a window, where one collection has to fit in a frame."""


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pauses the garbage collector. Loading makes many objects that last, and little garbage."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        # Together they make every object old, or the next collection would walk them all.
        gc.freeze()
        gc.unfreeze()
        if was_enabled:
            gc.enable()


def collect_seldom() -> None:
    """Keeps the collector off what has been imported, and makes it wait longer while mods load."""
    gc.freeze()
    gc.set_threshold(GARBAGE_THRESHOLD)
    atexit.register(gc.freeze)  # Or Python would walk every object once more as it exits.


def put_off_full_collections(is_put_off: bool) -> None:
    """Keeps collections short, and can make those that walk all objects very rare."""
    young, older, _ = gc.get_threshold()
    gc.set_threshold(min(young, FRAME_THRESHOLD), older, 500 if is_put_off else 10)


def collect_young() -> None:
    """Spends a quiet frame's spare time on what the collector would walk during a busy one."""
    if gc.get_count()[1]:
        gc.collect(1)
