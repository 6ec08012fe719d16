"""The bundled themes. They rework sheets that are already baked, so they bake last."""

from pathlib import Path

from PIL import Image

from assets.source.art.places.canvas import Canvas
from assets.source.art.sheet import ASSETS


def baked(name: str, folder: Path = ASSETS / "sprites") -> Canvas:
    with Image.open(folder / f"{name}.png") as sheet:
        return Canvas.of(sheet.convert("RGBA"))


def replace(name: str, art: Canvas, folder: Path) -> None:
    """Writes the picture alone. The game cuts it up like the one that it replaces."""
    folder.mkdir(parents=True, exist_ok=True)
    art.image.save(folder / f"{name}.png", optimize=True)
