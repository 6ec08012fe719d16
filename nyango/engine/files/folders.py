"""Where the game's own files and the player's are."""

import os
from hashlib import blake2b
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parents[2]


def shipped(name: str) -> Path:
    """The `assets` or `mods` folder: inside an installed package, or beside a checkout's."""
    packaged = _PACKAGE / name
    return packaged if packaged.is_dir() else _PACKAGE.parent / name


def home() -> Path:
    """The player's data folder. It need not exist yet."""
    if chosen := os.environ.get("NYANGO_HOME"):
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("nyango", appauthor=False)


def cache_folder(data_folder: Path) -> Path:
    """Where to keep what concerns a data folder but can be lost, or belongs to this machine."""
    name = blake2b(ascii(data_folder.absolute()).encode(), digest_size=8).hexdigest()
    return platformdirs.user_cache_path("nyango", appauthor=False) / name
