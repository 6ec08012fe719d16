"""Leaves a note as a mod kills the process, so that the next start can name it.

A crash is written by faulthandler, a deliberate exit by the wrappers here, and a hang that ends in
a kill by the watchdog. A process that is killed for any other reason leaves an empty note, and so
blames nobody. Notes hold absolute paths, so they live in the cache and not in the data folder.
"""

import atexit
import faulthandler
import functools
import os
import re
import signal
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from types import FrameType
from typing import Any, BinaryIO

from nyango.engine.kernel.errors import Origin
from nyango.engine.kernel.faults import Fault, mod_of
from nyango.engine.kernel.random import derive_seed
from nyango.engine.storage.files import unique

_STALE_SECONDS = 7 * 24 * 3600
_note: BinaryIO | None = None
_said = False


def notes_folder(home: Path) -> Path:
    import platformdirs

    cache = platformdirs.user_cache_path("nyango", appauthor=False)
    return cache / f"faults-{derive_seed(ascii(home.absolute())):x}"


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


def say(frame: FrameType | None) -> None:
    """Notes the innermost line of a mod on this stack, as faulthandler would write it."""
    global _said
    while frame and not mod_of(frame.f_globals.get("__name__")):
        frame = frame.f_back
    if _note and frame and not _said:
        _said = True
        with suppress(OSError):
            _note.write(
                f'File "{_spelt(frame.f_code.co_filename)}", line {frame.f_lineno}\n'.encode()
            )


def take_back() -> None:
    global _said
    if _note and _said:
        _said = False
        with suppress(OSError, ValueError):
            _note.truncate(0)


def introduce(mod_id: str, folder: Path) -> None:
    """Says whose a folder is, as a zip's scratch folder is gone by the next start."""
    if _note:
        with suppress(OSError), Path(_note.name).with_suffix(".mods").open("a") as file:
            file.write(f"{mod_id} {_spelt(str(folder) + os.sep)}\n")


def read(home: Path) -> Iterable[Fault]:
    """The faults that ended earlier processes. Each is given once."""
    for path in notes_folder(home).glob("*.txt"):
        with suppress(OSError):
            text, roll = path.read_text(errors="replace"), path.with_suffix(".mods")
            if not text and time.time() - path.stat().st_mtime < _STALE_SECONDS:
                continue
            path.unlink()
            owners = [line.split(" ", 1) for line in roll.read_text().splitlines()]
            roll.unlink()
            yield from [
                Fault(mod_id, Origin(file, int(line)), "it ended the game's last process")
                for file, line in re.findall(r'File "(.*)", line (\d+)', text)
                for mod_id, folder in owners
                if file.startswith(folder)
            ][:1]


def _spelt(path: str) -> str:
    return path.encode("ascii", "backslashreplace").decode()


def _noting(function: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(function)
    def noted(*args: Any, **keywords: Any) -> Any:
        say(sys._getframe(1))
        return function(*args, **keywords)

    return noted


def _tidy(path: Path) -> None:
    assert _note
    faulthandler.disable()
    _note.close()
    with suppress(OSError):
        path.unlink()
        path.with_suffix(".mods").unlink()
        path.parent.rmdir()
