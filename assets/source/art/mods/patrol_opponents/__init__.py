"""The patrol's enemies and bosses. Each is mostly very light or very dark, to stand out by 3:1."""

from assets.source.art.mods import sprites_of
from assets.source.art.things.parts import Part

FOLDER = sprites_of("patrol")
SMALL = (32, 32), (8, 10)
"""An enemy's frame, and its origin."""


def shaded(shape: Part, dark: str, depth: int = 2, light: str = "") -> Part:
    """Lights a plain shape from the top left."""
    lit = shape + shape.edge(depth, depth).filled(dark)
    return lit + shape.edge(-1, -1).filled(light) if light else lit
