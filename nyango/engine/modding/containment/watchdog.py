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
from nyango.engine.files.messages import tr
from nyango.engine.modding.containment import crash_log

SAMPLE_SECONDS = 0.25
HANG_SECONDS = 2
IMPORT_SECONDS = 10


class _Watchdog(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="watchdog", daemon=True)
        self.timeout = HANG_SECONDS
        self._signalled = False
        self._interrupted = False

    def install_handler(self) -> None:
        # SIGINT is the one signal that wakes a sleeping main thread on every system.
        if signal.getsignal(signal.SIGINT) != self._on_signal:
            self._previous_handler = signal.signal(signal.SIGINT, self._on_signal)

    def run(self) -> None:
        main = threading.main_thread().ident or 0
        # Counting samples, not seconds, keeps a suspended machine from looking like a hang.
        watched, samples = None, 0
        while True:
            crash_log.update(samples * SAMPLE_SECONDS >= self.timeout / 2, self.timeout)
            time.sleep(SAMPLE_SECONDS)
            frames = _mod_frames(sys._current_frames().get(main))
            call = (frames[-1], frames[-1].f_back) if frames else None
            samples = samples + 1 if call and call == watched else 0
            watched = call
            if not samples:
                self._interrupted = False
            if samples * SAMPLE_SECONDS >= self.timeout:
                self._signalled = True
                if sys.platform == "win32":
                    signal.raise_signal(signal.SIGINT)
                else:
                    signal.pthread_kill(main, signal.SIGINT)

    def _on_signal(self, number: int, frame: FrameType | None) -> None:
        signalled, self._signalled = self._signalled, False
        if signalled and (frames := _mod_frames(frame)):
            if self._interrupted:
                _raise_on_next_line(frames)
            self._interrupted = True
            raise _hang()
        if not signalled and callable(self._previous_handler):
            self._previous_handler(number, frame)


_watchdog = _Watchdog()


@contextmanager
def importing() -> Iterator[None]:
    """Starts the watchdog if need be, and allows the longer time that an import may take."""
    if not _watchdog.ident and threading.current_thread() is threading.main_thread():
        _watchdog.install_handler()
        _watchdog.start()
    _watchdog.timeout = IMPORT_SECONDS
    try:
        yield
    finally:
        _watchdog.timeout = HANG_SECONDS


def keep_signal() -> None:
    """Takes SIGINT back from a library, whose handler then gets only a real Ctrl+C."""
    if _watchdog.ident:
        _watchdog.install_handler()


def _hang() -> Hang:
    return Hang(tr("it did not return within {timeout} seconds", timeout=_watchdog.timeout))


def _raise_on_next_line(frames: list[FrameType]) -> None:
    """Raises Hang at the mod's next line, as a bare `except:` has swallowed the first."""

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
    """Returns the frames of mods' code, innermost first; none while in the debugger."""
    frames = []
    while frame:
        name = frame.f_globals.get("__name__")
        if name == "bdb":
            return []
        if mod_of(name):
            frames.append(frame)
        frame = frame.f_back
    return frames
