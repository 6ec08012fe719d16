"""Records what is needed to name, at the next start, a mod that ended the process.

Each process that imports a mod keeps a log, and deletes it when it exits normally. The first line
lists the mods' files. A stack follows it after a crash, and for as long as a mod hangs.

A call such as `os._exit` leaves no stack, so a log without one blames the mods whose source has
such a call. Logs hold absolute paths, so they live in the cache and not in the data folder.
"""

import atexit
import faulthandler
import json
import re
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from nyango.engine.core.faults import CONTAINED, Fault, blame
from nyango.engine.files.atomic import unique
from nyango.engine.files.errors import Origin
from nyango.engine.files.folders import cache_folder
from nyango.engine.files.messages import tr

if sys.platform != "win32":
    import fcntl

_EXITS = ("_exit(", "raise_signal(", "os.kill(")
_EXIT_CALL = re.compile(rf"\b(?<!self\.)(?<!def )({'|'.join(map(re.escape, _EXITS))})")
_MESSAGE = tr("it crashed or exited the game last time")


class _ModCode(NamedTuple):
    mod: str
    files: list[str]
    exit_call: tuple[str, int] | None
    """The file and line of its first call that ends a process at once."""


class _Log:
    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self.path, self.file = path, path.open("ab", buffering=0)
        _lock_file(self.file)
        self.mods: dict[Path, _ModCode] = {}
        self.header_size = 0
        faulthandler.enable(self.file, all_threads=False)


_log: _Log | None = None
_lock = threading.Lock()


def logs_folder(home: Path) -> Path:
    return cache_folder(home) / "faults"


def register(home: Path, mod_id: str, folder: Path, files: Sequence[Path]) -> None:
    """Adds a mod's source files to this process's log, which the first call opens."""
    global _log
    with _lock, suppress(OSError):
        if not _log:
            _log = _Log(logs_folder(home) / f"{unique()}.log")
            atexit.register(_close)
        _log.mods[folder] = _ModCode(mod_id, list(map(str, files)), _find_exit_call(files))
        _log.file.truncate(0)
        _log.header_size = _log.file.write(json.dumps([*_log.mods.values()]).encode() + b"\n")


def update(hanging: bool, timeout: float) -> None:
    """Logs the stacks if a mod is hanging, and otherwise clears them.

    They are also logged if the next call does not come within `timeout` seconds, as happens when
    a mod that is stuck in C code stops every thread.
    """
    with _lock, suppress(OSError):
        if _log:
            faulthandler.dump_traceback_later(timeout, file=_log.file)
            if hanging:
                faulthandler.dump_traceback(_log.file)
            elif _log.path.stat().st_size > _log.header_size:
                _log.file.truncate(_log.header_size)


def read(home: Path) -> Iterator[Fault]:
    """Yields the faults that ended earlier processes, and deletes their logs."""
    for path in sorted(logs_folder(home).glob("*.log")):
        # The log of a process that still runs cannot be locked or, on Windows, deleted.
        with suppress(OSError, ValueError, TypeError):
            with path.open("rb") as file:
                _lock_file(file)
                header, _, stacks = file.read().decode(errors="replace").partition("\n")
            path.unlink()
            yield from _faults([_ModCode(*entry) for entry in json.loads(header)], stacks)


def _faults(mods: list[_ModCode], stacks: str) -> list[Fault]:
    if not stacks:
        return [Fault(m.mod, Origin(*m.exit_call), _MESSAGE) for m in mods if m.exit_call]
    owners = {_escaped(file): (each.mod, file) for each in mods for file in each.files}
    # Of all threads' stacks, faulthandler writes the main thread's last.
    stack = stacks.rpartition("(most recent call first)")[2]
    for name, line in re.findall(r'File "(.*)", line (\d+)', stack):
        if name in owners:
            mod, file = owners[name]
            return [Fault(mod, Origin(file, int(line)), _MESSAGE)]
    return []


def _find_exit_call(files: Sequence[Path]) -> tuple[str, int] | None:
    for path in files:
        text = path.read_text("utf-8", "replace")
        if not any(name in text for name in _EXITS):  # Far quicker than the pattern.
            continue
        for number, line in enumerate(text.split("\n"), 1):
            if _EXIT_CALL.search(line.partition("#")[0]):
                return str(path), number
    return None


def _escaped(path: str) -> str:
    """Returns a path as faulthandler writes it."""
    return path.encode("ascii", "backslashreplace").decode()


def _lock_file(file: BinaryIO) -> None:
    if sys.platform != "win32":
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _close() -> None:
    """Deletes the log, unless the process is ending on a mod's uncaught BaseException."""
    global _log
    error = getattr(sys, "last_value", None)
    with _lock, suppress(OSError):
        log, _log = _log, None
        assert log
        faulthandler.cancel_dump_traceback_later()
        faulthandler.disable()
        if error and not isinstance(error, CONTAINED) and (fault := blame(error)):
            file, line = fault.origin
            log.file.write(f'File "{_escaped(str(file))}", line {line}\n'.encode())
        else:
            log.file.close()
            log.path.unlink()
