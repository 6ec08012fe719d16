"""Interrupts a mod that hangs. It samples the main thread's stack, so play pays nothing for it."""

import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from nyango.engine.kernel.faults import Hang, mod_of
from nyango.engine.modding import last_words

SAMPLE_SECONDS = 0.25
HANG_SECONDS = 2
IMPORT_SECONDS = 10


class _Watchdog(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="watchdog", daemon=True)
        self.patience = HANG_SECONDS
        self._barking = False

    def begin(self) -> None:
        # SIGINT is the one signal that wakes a sleeping main thread on every system.
        self._on_control_c = signal.signal(signal.SIGINT, self._interrupt)
        self.start()

    def run(self) -> None:
        main = threading.main_thread().ident or 0
        # Counting samples, not seconds, keeps a suspended machine from looking like a hang.
        watched, samples = None, 0
        while True:
            time.sleep(SAMPLE_SECONDS)
            frames = _mod_frames(sys._current_frames().get(main))
            call = (frames[-1], frames[-1].f_back) if frames else None
            samples = samples + 1 if call and call == watched else 0
            watched = call
            if samples * SAMPLE_SECONDS >= self.patience:
                last_words.say(frames[0])
                self._barking = True
                if sys.platform == "win32":
                    signal.raise_signal(signal.SIGINT)
                else:
                    signal.pthread_kill(main, signal.SIGINT)
            elif not samples:
                last_words.take_back()

    def _interrupt(self, number: int, frame: FrameType | None) -> None:
        barking, self._barking = self._barking, False
        if barking and _mod_frames(frame):
            raise Hang(f"it did not return within {self.patience} seconds")
        if not barking and callable(self._on_control_c):
            self._on_control_c(number, frame)


_watchdog = _Watchdog()


@contextmanager
def importing() -> Iterator[None]:
    """Starts the watch, if need be, and allows the longer time that an import may take."""
    if not _watchdog.ident and threading.current_thread() is threading.main_thread():
        _watchdog.begin()
    _watchdog.patience = IMPORT_SECONDS
    try:
        yield
    finally:
        _watchdog.patience = HANG_SECONDS


def _mod_frames(frame: FrameType | None) -> list[FrameType]:
    """The frames of mods' code, innermost first; none while somebody is in the debugger."""
    frames = []
    while frame:
        name = frame.f_globals.get("__name__")
        if name == "bdb":
            return []
        if mod_of(name):
            frames.append(frame)
        frame = frame.f_back
    return frames
