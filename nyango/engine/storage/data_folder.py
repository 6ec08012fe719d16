"""Reads and writes the data folder so that nothing is lost, and the game goes on regardless."""

import threading
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from nyango.engine.files.atomic import unique, write_whole
from nyango.engine.files.formats import Damaged, TooNew
from nyango.engine.files.messages import reason_of
from nyango.engine.view.drawables import Words, words

T = TypeVar("T")

CANNOT_WRITE = "notice.cannot_write"


class _ProtectedFile(Exception):
    """A job tried to write an unusable file, of which the player has been told."""


class DataFolder:
    """The player's data folder, written in the background. Failures go to `notices`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: deque[Words] = deque()
        self._reported: set[Words] = set()
        self._protected: set[Path] = set()
        self._jobs: dict[object, Callable[[], None]] = {}
        self._lock = threading.Lock()
        self._worker: threading.Thread | None = None
        self._working = False

    def read(self, path: Path, reader: Callable[[Path], T], set_aside: bool = True) -> T | None:
        """Returns what `reader` reads, or None if the file is absent or unusable.

        An unusable file is never written over. A damaged one is renamed or, without `set_aside`,
        left for the player to fix.
        """
        self._protected.discard(path)
        try:
            return reader(path)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except Damaged as error:
            if not set_aside:
                self.tell("notice.garbled", path, reason=error.reason)
            elif self._set_aside(path, error.reason):
                return None
        except TooNew:
            self.tell("notice.too_new", path)
        except OSError:
            self.tell("notice.unreadable", path)
        self._protected.add(path)
        return None

    def _set_aside(self, path: Path, reason: str) -> bool:
        aside = path.with_name(f"{path.name}.damaged-{unique()}")
        try:
            path.rename(aside)
        except OSError:
            self.tell("notice.unreadable", path)
            return False
        self.tell("notice.damaged", aside, reason=reason)
        return True

    def is_protected(self, path: Path) -> bool:
        """Returns whether the file was unusable when last read, and so will not be written."""
        return path in self._protected

    def write(self, path: Path, content: bytes) -> None:
        """Writes a file, unless it is protected. Call it only from a job given to `later`."""
        if self.is_protected(path):
            raise _ProtectedFile
        write_whole(path, content)

    def later(self, name: object, job: Callable[[], None]) -> None:
        """Does a job off the main thread, in order. It replaces a waiting job of the same name.

        One that fails on the disk is tried again with the next, and once more by `flush`.
        """
        with self._lock:
            self._jobs[name] = job
        self._start()

    def flush(self) -> bool:
        """Waits for the jobs, and returns whether all succeeded."""
        self._start()
        if self._worker:
            self._worker.join()
        return not self._jobs

    def _start(self) -> None:
        with self._lock:
            if self._jobs and not self._working:
                self._working = True
                self._worker = threading.Thread(target=self._work, name="storage")
                self._worker.start()

    def _work(self) -> None:
        tried: list[object] = []
        while True:
            with self._lock:
                waiting = [entry for entry in self._jobs.items() if entry[1] not in tried]
                if not self._jobs:  # A later failure is reported again.
                    self._reported -= {
                        reported for reported in self._reported if reported.key == CANNOT_WRITE
                    }
                if not waiting:
                    self._working = False
                    return
            name, job = waiting[0]
            tried.append(job)
            try:
                job()
            except _ProtectedFile:
                continue
            except Exception as error:
                self.notice(words(CANNOT_WRITE, reason=reason_of(error)))
            else:
                with self._lock:
                    if self._jobs[name] is job:
                        del self._jobs[name]

    def tell(self, key: str, path: Path, **details: str) -> None:
        """Tells the player about a file, once."""
        self.notice(words(key, file=path.relative_to(self.folder).as_posix(), **details))

    def notice(self, notice: Words) -> None:
        """Tells the player, once."""
        with self._lock:
            if notice not in self._reported:
                self._reported.add(notice)
                self.notices.append(notice)
