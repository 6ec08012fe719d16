"""Work that a generator does in steps, so that it can be spread over frames or done at once."""

import time
from collections.abc import Generator
from typing import TypeVar, cast

T = TypeVar("T")
Steps = Generator[bool | None, None, T]
"""It yields between steps, and yields True before one that may fill a frame by itself."""
SHARE_SECONDS = 0.012


def finish(steps: Steps[T]) -> T:
    """Takes all the steps, and returns their result."""
    try:
        while True:
            next(steps)
    except StopIteration as done:
        return cast(T, done.value)


def frame_by_frame(steps: Steps[T]) -> Generator[bool, None, T]:
    """Takes the steps for a frame's share of time, and yields False between shares."""
    try:
        while True:
            due = time.perf_counter() + SHARE_SECONDS
            while not next(steps) and time.perf_counter() < due:
                pass
            yield False
    except StopIteration as done:
        return cast(T, done.value)
