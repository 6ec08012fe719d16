"""Does work that cannot be cut into steps, without holding up a frame."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress

WORK_S, REST_S = 0.002, 0.004
POLL_S = 0.001


def in_background(work: Callable[[], object]) -> Iterator[None]:
    """Does `work` on a thread, and yields until it is done. It must run no mod's code.

    An error is dropped, so the caller does the work again, which should then be quick or raise.
    """
    thread = threading.Thread(target=_with_rests, args=(work,), name="medals", daemon=True)
    thread.start()
    while thread.is_alive():
        thread.join(POLL_S)
        yield


def _with_rests(work: Callable[[], object]) -> None:
    # Python runs one thread at a time, so one that never rested would delay each call to OpenGL.
    due = time.perf_counter() + WORK_S

    def rest_if_due(*_: object) -> None:
        nonlocal due
        if time.perf_counter() > due:
            time.sleep(REST_S)
            due = time.perf_counter() + WORK_S

    sys.settrace(rest_if_due)
    with suppress(Exception):
        work()
