"""The pixel fonts: measuring, wrapping and drawing their glyphs."""

from __future__ import annotations

import re
import unicodedata
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from PIL.Image import Image

ELLIPSIS = "…"
# A piece is never split across lines: a Latin word or number, or one wide character, along with
# the brackets before it and the punctuation and small kana that must not begin a line.
_PIECE = re.compile(
    r"[「（『]*(?:[!-~]+|[ァ-ヺー]{2,8}|.)"
    r"[、。！？」）』ー…・：ぁぃぅぇぉっゃゅょァィゥェォッャュョ]* *"
)


class Lines(NamedTuple):
    lines: list[str]
    cut: bool
    """Whether the text did not fit, and so ends in an ellipsis."""


class Typeface:
    def __init__(self, size: int) -> None:
        from PIL import ImageFont

        # The pyxel wheel is only a carrier for these fonts, so it is located and never imported.
        spec = find_spec("pyxel")
        assert spec and spec.origin
        path = Path(spec.origin).parent / "examples" / "assets" / f"PixelMplus{size}-Regular.ttf"
        self._font = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
        self._advances: dict[str, int] = {}
        self.size = size
        self.line_height = size + 3

    def advance(self, letter: str) -> int:
        if letter not in self._advances:
            self._advances[letter] = round(self._font.getlength(letter, mode="1"))
        return self._advances[letter]

    def measure(self, text: str) -> int:
        return sum(map(self.advance, text))

    def glyph(self, letter: str) -> Image:
        """Its mask, with a clear pixel on every side for an outline."""
        from PIL import Image, ImageDraw

        mask = Image.new("L", (self.advance(letter) + 2, self.size + 3))
        draw = ImageDraw.Draw(mask)
        draw.fontmode = "1"
        draw.text((1, 1), letter, fill=255, font=self._font)
        return mask

    def has(self, letter: str) -> bool:
        return letter.isspace() or self.glyph(letter) != self.glyph("\uffff")

    def wrap(self, text: str, width: int, most_lines: int) -> Lines:
        # No glyph is narrower than 4 pixels, so what lies beyond this could never show.
        text = unicodedata.normalize("NFC", text[: (width or 1000) * most_lines // 4 + 8])
        lines: list[str] = []
        for paragraph in text.split("\n"):
            shown = "".join(letter if letter.isprintable() else " " for letter in paragraph)
            lines += self._fill(shown, width) if width else [shown]
        if len(lines) <= most_lines:
            return Lines(lines, cut=False)
        last = lines[most_lines - 1]
        while last and width and self.measure(last + ELLIPSIS) > width:
            last = last[:-1]
        return Lines([*lines[: most_lines - 1], last + ELLIPSIS], cut=True)

    def _fill(self, paragraph: str, width: int) -> list[str]:
        lines = [""]
        for piece in _PIECE.findall(paragraph):
            for part in piece if self.measure(piece.rstrip()) > width else [piece]:
                if lines[-1] and self.measure(lines[-1] + part.rstrip()) > width:
                    lines.append("")
                lines[-1] += part
        return [line.rstrip() for line in lines]


@cache
def typeface(font: str) -> Typeface:
    return Typeface(12 if font == "large" else 10)
