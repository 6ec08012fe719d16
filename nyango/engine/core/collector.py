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
