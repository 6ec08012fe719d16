"""Does work that cannot be cut into steps on another thread. It must run no mod's code."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

WORK_S, REST_S = 0.002, 0.004
POLL_S = 0.001
UNWATCHED_S = 0.05


def in_background(work: Callable[[], object]) -> Iterator[None]:
    """Does `work` on a thread, and yields until it is done.

    An error is dropped, so the caller does the work again, which should then be quick or raise.
    """
    polled = due = time.perf_counter()

    # Python runs one thread at a time, so one that never rested would delay each call to OpenGL.
    def rest_if_due(*_: object) -> None:
        nonlocal due
        # Once the frames stop asking, the main thread may be waiting for this very work.
        if due < time.perf_counter() < polled + UNWATCHED_S:
            time.sleep(REST_S)
            due = time.perf_counter() + WORK_S

    def with_rests() -> None:
        sys.settrace(rest_if_due)
        with suppress(Exception):
            work()

    thread = threading.Thread(target=with_rests, name="background", daemon=True)
    thread.start()
    while thread.is_alive():
        polled = time.perf_counter()
        thread.join(POLL_S)
        yield


@contextmanager
def meanwhile(work: Callable[[], object]) -> Iterator[None]:
    """Does `work` on a thread while the block runs, and then waits for it. An error is dropped.

    It saves time only where one of the two is mostly outside Python, as in a driver.
    """

    def quietly() -> None:
        with suppress(Exception):
            work()

    thread = threading.Thread(target=quietly, name="meanwhile")
    thread.start()
    try:
        yield
    finally:
        thread.join()
