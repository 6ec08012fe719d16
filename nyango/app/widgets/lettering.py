"""Bold text that gives way to a narrower font where it would not fit."""

from typing import Literal

from nyango.engine.assets.text import Translator
from nyango.engine.assets.typeface import typeface
from nyango.engine.view.drawables import Drawable, Font, Text, Words

LINE = 13
"""The height of a line of the small font."""
_WIDEST_FIRST: tuple[Font, ...] = ("bold", "large", "small")


def fitted(text: str, width: int) -> tuple[Font, int]:
    """Returns the boldest font in which a line fits this width, and how much of it that takes."""
    for font in _WIDEST_FIRST:
        if (taken := typeface(font).measure(text)) <= width:
            return font, taken
    return "small", width


def label(
    say: Translator,
    text: str | Words,
    x: int,
    y: int,
    width: int,
    colour: str = "white",
    shadow: str = "ink",
    align: Literal["left", "centre", "right"] = "left",
) -> list[Drawable]:
    """Draws one line, with a shadow under it."""
    font, _ = fitted(say(text), width)
    line = Text(text, x, y + (font == "small"), colour, font, align, max(width, 1))
    return [line._replace(y=line.y + 1, colour=shadow), line] if shadow else [line]
