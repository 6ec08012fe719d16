"""Keeps Python's garbage collector out of the way while the game loads."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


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


def put_off_full_collections(on: bool) -> None:
    """Has the collector walk young objects in small lots, and old ones, which is slow, seldom."""
    gc.set_threshold(gc.get_threshold()[0], *((1, 300) if on else (10, 10)))
