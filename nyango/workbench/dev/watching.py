"""Notices saved files by looking at their dates, which works alike on every system."""

from collections.abc import Iterable
from pathlib import Path

from nyango.engine.modding.discovery.stamps import Stamps, stamps_at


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
        self._seen = {place: stamps_at(place) for place in locations}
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
