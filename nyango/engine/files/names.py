"""Names for files and folders, which every system and sync service accepts."""

import os
import re
import unicodedata
from datetime import UTC, datetime
from hashlib import blake2b
from pathlib import Path

from nyango.engine.files.atomic import unique

RUN_NAME = re.compile(r"\d{8}-\d{6}-\d{6}-[0-9a-f]{8}")
FIRST_PROFILE = "default"
LONGEST_PROFILE_NAME = 20
_PLAIN = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z][a-z0-9_-]{0,47}")


def new_run_name() -> str:
    """Returns a unique name for a run. Later names sort later."""
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{unique()}"


def run_in(file_name: str) -> str:
    """Returns the run's name within a file's name, or "" if the player has renamed the file."""
    return found[0] if (found := RUN_NAME.search(file_name)) else ""


def mode_folder(mode: str) -> str:
    """Returns a safe folder name for a mode, whose id may be any text."""
    if _PLAIN.fullmatch(mode):
        return mode
    return blake2b(mode.encode(errors="replace"), digest_size=6).hexdigest()


def profile_folder(name: str) -> str:
    """Returns a profile's folder name: its name in hex, which outlasts a damaged file."""
    folded = unicodedata.normalize("NFC", name.casefold())
    return folded.encode(errors="replace").hex() or FIRST_PROFILE


def profile_in(folder: str) -> str:
    """Returns the lower-case profile name that a folder's name encodes, or ""."""
    try:
        name = bytes.fromhex(folder).decode()
    except ValueError:
        return ""
    return name if profile_folder(name) == folder else ""


def names_in(folder: Path, suffix: str = "", ordered: bool = True) -> list[str]:
    """Returns the names in a folder, without hidden ones; none if it cannot be read."""
    try:
        names = [name for name in os.listdir(folder) if name.endswith(suffix) and name[0] != "."]  # noqa: PTH208
    except OSError:
        return []
    return sorted(names) if ordered else names
