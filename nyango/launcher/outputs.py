"""Keeps a command's output from replacing a file that the user would miss."""

import os
import re
import stat
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.folders import home
from nyango.engine.files.formats import MAX_BYTES
from nyango.engine.files.messages import reason_of, recognised, tr


class Kind(NamedTuple):
    """A kind of output, and how to tell one by its content."""

    name: str
    matches: Callable[[Path], bool]


def check_output(path: Path, kind: Kind) -> None:
    """Checks that `path` may be replaced: it is free, empty, or of this kind and in no profile."""
    real = Path(os.path.realpath(path))  # That is where it would be written.
    try:
        status = real.stat()
        if not stat.S_ISREG(status.st_mode):
            problem = tr("cannot be written, as it is no ordinary file; choose another path")
        elif _holds(home() / "profiles", status):
            problem = tr(
                "belongs to a profile, and is left as it is; choose a path outside profiles"
            )
        elif status.st_size and not kind.matches(real):
            problem = tr(
                "is no {kind}, and is left as it is; choose another path, or delete it",
                kind=recognised(kind.name),
            )
        else:
            return
    except FileNotFoundError:
        return
    except OSError as error:
        problem = tr("cannot be written ({reason}); choose another path", reason=reason_of(error))
    raise BadInput(problem, Origin(path))


def _holds(folder: Path, wanted: os.stat_result) -> bool:
    """Returns whether the file is under `folder`, by identity, as any name may be a link."""
    seen = set()
    for parent, folders, files in os.walk(folder, followlinks=True):
        if (real := os.path.realpath(parent)) in seen:
            folders.clear()
        seen.add(real)
        for name in files:
            with suppress(OSError):
                if os.path.samestat(Path(parent, name).stat(), wanted):
                    return True
    return False


def _start(path: Path, size: int) -> bytes:
    with path.open("rb") as file:
        return file.read(size)


def _is_replay(path: Path) -> bool:
    """Returns whether a file says that it is a replay, of whatever version."""
    try:
        text = zlib.decompressobj(wbits=31).decompress(_start(path, MAX_BYTES), MAX_BYTES)
    except zlib.error:
        return False
    return text.startswith(b"{") and bool(re.search(rb'"format":\s*"nyango-replay"', text))


REPLAY = Kind("replay", _is_replay)
PNG = Kind("PNG", lambda path: _start(path, 8) == b"\x89PNG\r\n\x1a\n")
GIF = Kind("GIF", lambda path: _start(path, 6) in (b"GIF87a", b"GIF89a"))
