"""Lets running copies of the game take turns at changing a file or a folder."""

import errno
import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import blake2b
from pathlib import Path

import platformdirs

from nyango.engine.files.messages import tr

WAIT_SECONDS = 5.0


@contextmanager
def locked(path: Path, seconds: float | None = None) -> Iterator[None]:
    """Holds the lock on `path`, or raises TimeoutError. A killed process gives its locks up.

    Where no lock can be made at all, the work goes ahead without one.
    """
    import filelock  # It is slow to import, and most starts write nothing.

    # Every spelling of one path must give one lock.
    spelt = os.fsencode(os.path.realpath(path).casefold())
    name = f"nyango-{blake2b(spelt, digest_size=8).hexdigest()}.lock"
    with ExitStack() as held:
        for folder in _lock_folders():
            try:
                folder.mkdir(parents=True, exist_ok=True)
                held.enter_context(filelock.FileLock(folder / name, seconds or WAIT_SECONDS))
                break
            except filelock.Timeout:
                reason = tr("another copy of Nyango is changing {name}", name=path.name)
                raise TimeoutError(errno.ETIMEDOUT, reason) from None
            except (OSError, NotImplementedError):
                continue
        yield


@contextmanager
def locked_if_possible(path: Path) -> Iterator[None]:
    """Goes on without the lock after the wait. That risks one change, and stopping loses one."""
    with ExitStack() as held:
        with suppress(TimeoutError):
            held.enter_context(locked(path))
        yield


def _lock_folders() -> Iterator[Path]:
    """Places outside the data folder, which may be synced or read-only."""
    yield platformdirs.user_cache_path("nyango", appauthor=False) / "locks"
    yield Path(tempfile.gettempdir())
