"""Writes files that are replaced whole or not at all."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from nyango.engine.files.messages import tr

PARTIAL = ".nyango-{}.partial"
STALE_SECONDS = 24 * 3600
_REPLACE_PAUSES = (0.02, 0.1, 0.5) if sys.platform == "win32" else ()


def unique() -> str:
    return os.urandom(4).hex()


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Yields a file that replaces `path` atomically once the block ends without an error."""
    if path.exists() and not path.is_file():
        raise OSError(errno.EEXIST, tr("it is no ordinary file"), str(path))
    path = Path(os.path.realpath(path))  # A link stays a link.
    path.parent.mkdir(parents=True, exist_ok=True)
    _remove_stale(path.parent)
    partial = path.with_name(PARTIAL.format(unique()))
    try:
        with partial.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        _replace(partial, path)
        _sync(path.parent)
    finally:
        with suppress(OSError):
            partial.unlink()


def write_whole(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)


def _remove_stale(folder: Path) -> None:
    """Removes what killed writes left. A fresh one may belong to another running copy."""
    with suppress(OSError):
        for partial in folder.glob(PARTIAL.format("*")):
            if time.time() - partial.stat().st_mtime > STALE_SECONDS:
                partial.unlink()


def _replace(partial: Path, path: Path) -> None:
    # Windows refuses while a virus scanner or a sync service has either file open.
    for pause in _REPLACE_PAUSES:
        with suppress(PermissionError):
            partial.replace(path)
            return
        time.sleep(pause)
    partial.replace(path)


def _sync(folder: Path) -> None:
    """Flushes a folder, where the system can, so that a rename outlasts a power cut."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
