"""The art of the Hanabi mod. It is baked into the mod's own folder."""

from collections.abc import Mapping

from assets.source.art.sheet import ASSETS, Clip, write_sheet

SPRITES = ASSETS.parent / "mods" / "hanabi" / "sprites"


def write(name: str, clips: Mapping[str, Clip], origin: tuple[int, int] = (0, 0)) -> None:
    write_sheet(f"hanabi_{name}", clips, origin, SPRITES)
