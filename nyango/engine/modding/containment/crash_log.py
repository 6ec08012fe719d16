"""Leaves a note as a mod kills the process, so that the next start can name it.

A crash is written by faulthandler, a deliberate exit by the wrappers here, an error that nothing
caught on the way out, and a hang that ends in a kill by the watchdog. A process that is killed for
any other reason leaves an empty note, and so blames nobody. Notes hold absolute paths, so they
live in the cache and not in the data folder.
"""

import atexit
import faulthandler
import functools
import os
import re
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from types import FrameType
from typing import Any, BinaryIO

from nyango.engine.core.faults import CONTAINED, Fault, blame, mod_of
from nyango.engine.files.atomic import unique
from nyango.engine.files.errors import Origin
from nyango.engine.files.folders import cache_folder

_note: BinaryIO | None = None
_writing = threading.RLock()


def notes_folder(home: Path) -> Path:
    return cache_folder(home) / "faults"


def listen(home: Path) -> None:
    """Begins this process's note."""
    global _note
    if _note:
        return
    path = notes_folder(home) / f"{unique()}.txt"
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        _note = path.open("ab", buffering=0)
        faulthandler.enable(_note, all_threads=False)
        atexit.register(_tidy, path)
        for module, name in ((os, "_exit"), (os, "kill"), (signal, "raise_signal")):
            setattr(module, name, _noting(getattr(module, name)))
        _claim(_note)


def say(frame: FrameType | None) -> None:
    """Notes the innermost line of a mod on this stack, as faulthandler would write it."""
    while frame and not mod_of(frame.f_globals.get("__name__")):
        frame = frame.f_back
    if frame:
        _write(Origin(frame.f_code.co_filename, frame.f_lineno))


def take_back() -> None:
    with _writing, suppress(OSError):
        if _note and os.fstat(_note.fileno()).st_size:
            _note.truncate(0)


def expect_within(seconds: float) -> None:
    """Unless called again in time, notes every stack. A mod stuck in C code stops all threads."""
    with _writing:
        if _note:
            faulthandler.dump_traceback_later(seconds, file=_note)


def introduce(mod_id: str, folder: Path) -> None:
    """Says whose a folder is, as a zip's scratch folder is gone by the next start."""
    if _note:
        with suppress(OSError), Path(_note.name).with_suffix(".mods").open("ab") as file:
            file.write(f"{mod_id} {_spelt(str(folder) + os.sep)}\n".encode())


def read(home: Path) -> Iterator[Fault]:
    """The faults that ended earlier processes. Each is given once."""
    for path in sorted(notes_folder(home).glob("*.txt")):
        # A note whose process still runs cannot be claimed or, on Windows, deleted.
        with suppress(OSError):
            with path.open("rb") as file:
                _claim(file)
                text = file.read().decode(errors="replace")
            path.unlink()
            roll = path.with_suffix(".mods")
            owners = [line.partition(" ") for line in roll.read_text("utf-8").splitlines()]
            roll.unlink()
            yield from [
                Fault(mod_id, Origin(_unspelt(name), int(line)), "it ended the game's last process")
                for name, line in re.findall(r'File "(.*)", line (\d+)', text)
                for mod_id, _, folder in owners
                if folder and name.startswith(folder)
            ][:1]


def _write(origin: Origin) -> None:
    with _writing, suppress(OSError):
        if _note:
            _note.write(f'File "{_spelt(str(origin.file))}", line {origin.line}\n'.encode())


def _claim(file: BinaryIO) -> None:
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _spelt(path: str) -> str:
    return path.encode("ascii", "backslashreplace").decode()


def _unspelt(path: str) -> str:
    return re.sub(r"\\u([0-9a-f]{4})", lambda escape: chr(int(escape[1], 16)), path)


def _noting(function: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(function)
    def noted(*args: Any, **keywords: Any) -> Any:
        # Holding the lock keeps the watchdog from taking the words back before the process ends.
        with _writing:
            say(sys._getframe(1))
            return function(*args, **keywords)

    return noted


def _tidy(path: Path) -> None:
    global _note
    uncaught = getattr(sys, "last_value", None)
    with _writing, suppress(OSError):
        if uncaught and not isinstance(uncaught, CONTAINED) and (fault := blame(uncaught)):
            _write(fault.origin)
            _note = None  # Or else the watchdog would take the words back.
            return
        note, _note = _note, None
        assert note
        faulthandler.cancel_dump_traceback_later()
        faulthandler.disable()
        note.close()
        path.unlink()
        path.with_suffix(".mods").unlink()
