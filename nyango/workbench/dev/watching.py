"""Notices saved files by looking at their dates, which works alike on every system."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from nyango.engine.modding.discovery.mod import MAX_FILES, entries

Stamps = dict[str, tuple[int, int, int]]


class Watcher:
    def __init__(self) -> None:
        self._loaded: dict[Path, Stamps] = {}
        self._tried: dict[Path, Stamps] = {}
        self._seen: dict[Path, Stamps] = {}

    def poll(self, locations: Iterable[Path]) -> bool:
        """Returns True once for each change, when it has lasted from one poll to the next.

        An editor may empty or remove a file before it writes it.
        """
        before = self._seen
        self._seen = {place: dict(islice(_stamps(place), MAX_FILES)) for place in locations}
        self._loaded, self._tried = (
            {place: known.get(place, now) for place, now in self._seen.items()}
            for known in (self._loaded, self._tried)
        )
        if self._seen != before or self._seen == self._tried:
            return False
        self._tried = self._seen
        return True

    def changed(self) -> set[Path]:
        """Returns the files that are new or different since the last accepted version."""
        return {
            Path(name)
            for place, stamps in self._tried.items()
            for name, _ in stamps.items() - self._loaded[place].items()
        }

    def accept(self) -> None:
        self._loaded = self._tried


def _stamps(location: Path) -> Iterator[tuple[str, tuple[int, int, int]]]:
    pending: list[Path | os.DirEntry[str]] = [*entries(location)] or [location]
    for entry in pending:
        with suppress(OSError):  # It has gone since its folder was listed.
            if entry.is_dir() and not entry.is_symlink():
                pending += entries(Path(entry))
            else:
                status = entry.stat()
                yield os.fspath(entry), (status.st_mtime_ns, status.st_ctime_ns, status.st_size)
