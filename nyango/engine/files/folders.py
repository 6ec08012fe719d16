"""Locates the game's own folders and the player's."""

import os
from hashlib import blake2b
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parents[2]


def shipped(name: str) -> Path:
    """Returns the `assets` or `mods` folder, of an installed package or of a checkout."""
    packaged = _PACKAGE / name
    return packaged if packaged.is_dir() else _PACKAGE.parent / name


def home() -> Path:
    """Returns the player's data folder, which need not exist yet."""
    if chosen := os.environ.get("NYANGO_HOME"):
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("nyango", appauthor=False)


def cache_folder(data_folder: Path) -> Path:
    """Returns a data folder's cache: for what may be lost, or belongs to this machine."""
    name = blake2b(ascii(data_folder.absolute()).encode(), digest_size=8).hexdigest()
    return platformdirs.user_cache_path("nyango", appauthor=False) / name
