"""Interrupts a mod that hangs. It samples the main thread's stack, so play pays nothing for it."""

import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from nyango.engine.core.faults import Hang, mod_of
from nyango.engine.modding.containment import crash_log

SAMPLE_SECONDS = 0.25
HANG_SECONDS = 2
IMPORT_SECONDS = 10


class _Watchdog(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="watchdog", daemon=True)
        self.patience = HANG_SECONDS
        self._barking = False
        self._interrupted = False

    def begin(self) -> None:
        self.take_signal()
        self.start()

    def take_signal(self) -> None:
        # SIGINT is the one signal that wakes a sleeping main thread on every system.
        if signal.getsignal(signal.SIGINT) != self._interrupt:
            self._on_control_c = signal.signal(signal.SIGINT, self._interrupt)

    def run(self) -> None:
        main = threading.main_thread().ident or 0
        # Counting samples, not seconds, keeps a suspended machine from looking like a hang.
        watched, samples = None, 0
        while True:
            crash_log.expect_within(self.patience)
            time.sleep(SAMPLE_SECONDS)
            frames = _mod_frames(sys._current_frames().get(main))
            call = (frames[-1], frames[-1].f_back) if frames else None
            samples = samples + 1 if call and call == watched else 0
            watched, waited = call, samples * SAMPLE_SECONDS
            if not samples:
                self._interrupted = False
                crash_log.take_back()
            if waited >= self.patience / 2:
                crash_log.say(frames[0])
            if waited >= self.patience:
                self._barking = True
                if sys.platform == "win32":
                    signal.raise_signal(signal.SIGINT)
                else:
                    signal.pthread_kill(main, signal.SIGINT)

    def _interrupt(self, number: int, frame: FrameType | None) -> None:
        barking, self._barking = self._barking, False
        if barking and (frames := _mod_frames(frame)):
            if self._interrupted:
                _cut_short(frames)
            self._interrupted = True
            raise _hang()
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


def keep_signal() -> None:
    """For after a library has put in a SIGINT handler, which then gets only a real Ctrl+C."""
    if _watchdog.ident:
        _watchdog.take_signal()


def _hang() -> Hang:
    return Hang(f"it did not return within {_watchdog.patience} seconds")


def _cut_short(frames: list[FrameType]) -> None:
    """A bare `except:` swallows the interruption, so it is raised again at that very line."""

    def trace(frame: FrameType, event: str, _: object) -> Any:
        if event == "line":
            raise _hang()  # Raising also ends the tracing.
        if event == "return" and frame is frames[-1]:
            sys.settrace(None)
        return trace

    sys.settrace(lambda *_: None)
    for frame in frames:
        frame.f_trace = trace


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
