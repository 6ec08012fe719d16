"""The dates and sizes of mods' files, which tell whether they have changed."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from nyango.engine.modding.discovery.mod import MAX_FILES, entries

Stamps = dict[str, tuple[int, int, int]]


def stamps_at(location: Path) -> Stamps:
    """Returns those of a file, or of the files under a folder."""
    return dict(islice(_walk(location), MAX_FILES))


def stamps_of_sources(folders: Iterable[Path]) -> Stamps:
    """Returns those of the mods in these folders, and of the folders that pip installs into."""
    stamps: Stamps = {}
    for folder in folders:
        for location in [*map(Path, entries(folder))] or [folder]:
            stamps |= stamps_at(location)
    for name in sys.path:
        with suppress(OSError):
            stamps[name] = _stamp(Path(name).stat())
    return stamps


def _walk(location: Path) -> Iterator[tuple[str, tuple[int, int, int]]]:
    pending: list[Path | os.DirEntry[str]] = [*entries(location)] or [location]
    for entry in pending:
        with suppress(OSError):  # It has gone since its folder was listed.
            if entry.is_dir() and not entry.is_symlink():
                pending += entries(Path(entry))
            else:
                yield os.fspath(entry), _stamp(entry.stat())


def _stamp(status: os.stat_result) -> tuple[int, int, int]:
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size
