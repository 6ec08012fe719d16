"""The things that the bundled mods bring. Each module bakes into the mod of its name."""

from pathlib import Path

from assets.source.art.sheet import ASSETS


def sprites_of(mod_id: str) -> Path:
    return ASSETS.parent / "mods" / mod_id / "sprites"
