"""Reads the sound files that are asked for, and keeps the effects that were used last."""

from collections.abc import Callable
from pathlib import Path

from nyango.engine.assets.sounds import READ_ERRORS, describe_error, read_file
from nyango.engine.shell.audio.decoding import Clip, Tune

MAX_CACHE_BYTES = 32 * 2**20  # of decoded effects; music is decoded as it plays


class Loader:
    """Gives None for a file that cannot be played, and tells `report` of it once."""

    def __init__(self, report: Callable[[Path, str], None]) -> None:
        self._report = report
        self._broken: set[Path] = set()
        self._clips: dict[Path, Clip] = {}  # least recently used first

    def preload(self, path: Path) -> None:
        self.clip(path)

    def clip(self, path: Path) -> Clip | None:
        if path in self._broken:
            return None
        try:
            clip = self._clips.pop(path, None) or Clip(read_file(path))
        except READ_ERRORS as error:
            self._reject(path, error)
            return None
        self._clips[path] = clip
        while sum(len(kept.data) for kept in self._clips.values()) > MAX_CACHE_BYTES:
            del self._clips[next(iter(self._clips))]
        return clip

    def tune(self, path: Path | None) -> Tune | None:
        if not path or path in self._broken:
            return None
        try:
            return Tune(read_file(path), lambda error: self._reject(path, error))
        except READ_ERRORS as error:
            self._reject(path, error)
            return None

    def forget(self) -> None:
        self._clips.clear()
        self._broken.clear()

    def _reject(self, path: Path, error: Exception) -> None:
        self._broken.add(path)
        self._report(path, describe_error(error))
