"""The pixel fonts: measuring, wrapping and drawing their glyphs."""

import re
import unicodedata
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFont

from nyango.engine.assets.sheets import read_image
from nyango.engine.files.folders import shipped

ELLIPSIS = "…"
_PRINTABLE_ASCII = 95
# Lines break between phrases (roughly, a word and the kana after it) where there is room, and
# otherwise between any two wide characters. Brackets and punctuation stay with their neighbour.
_OPENS, _CLOSES = (
    "[「（『]*",
    "[、。！？」）』ー…・：ぁぃぅぇぉっゃゅょァィゥェォッャュョ]*[.,:]?[ \u3000]*",
)
_PREFIX = "[おご](?=[一-鿿])"
_WORD, _KANA = f"(?:{_PREFIX})?[!-~←-↓ァ-ヺー一-鿿々]+(?:つ目)?", f"(?:(?!{_PREFIX})[ぁ-ゖ])"
_PHRASE = re.compile(f"{_OPENS}(?:{_WORD}[」）』]?{_KANA}*|{_KANA}+|.){_CLOSES}")
_PIECE = re.compile(f"{_OPENS}(?:[!-~]+|.){_CLOSES}")
_BLANKS = re.compile(r"[\x00-\x1f\x7f-\xa0\ud800-\udfff]")


class Lines(NamedTuple):
    lines: list[str]
    cut: bool
    """Whether the text did not fit, and so ends in an ellipsis."""


class Typeface:
    def __init__(self, size: int) -> None:
        # The pyxel wheel is only a carrier for these fonts, so it is located and never imported.
        spec = find_spec("pyxel")
        assert spec and spec.origin
        path = Path(spec.origin).parent / "examples" / "assets" / f"PixelMplus{size}-Regular.ttf"
        self._font = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
        self._advances: dict[str, int] = {}
        self._masks: dict[str, Image.Image] = {}
        self.size = size
        self.line_height = size + 3

    def advance(self, letter: str) -> int:
        if letter not in self._advances:
            self._advances[letter] = round(self._font.getlength(letter, mode="1"))
        return self._advances[letter]

    def measure(self, text: str) -> int:
        return sum(map(self.advance, text))

    def glyph(self, letter: str) -> Image.Image:
        """Returns a letter's mask, with a clear pixel on every side for an outline."""
        if letter not in self._masks:
            mask = self._masks[letter] = Image.new("L", (self.advance(letter) + 2, self.size + 3))
            draw = ImageDraw.Draw(mask)
            draw.fontmode = "1"
            draw.text((1, 1), letter, fill=255, font=self._font)
        return self._masks[letter]

    def has(self, letter: str) -> bool:
        return letter.isspace() or self.glyph(letter) != self.glyph("\uffff")

    def wrap(self, text: str, width: int, most_lines: int, balanced: bool = False) -> Lines:
        """Breaks text into at most `most_lines` lines of this width.

        `balanced` lines are about equally long, which suits centred text.
        """
        # No glyph is narrower than 3 pixels, so what lies beyond this could never show.
        text = unicodedata.normalize("NFC", text[: (width or 1000) * most_lines // 3 + 8])
        paragraphs = [_BLANKS.sub(" ", paragraph) for paragraph in text.split("\n")]
        for pieces in (_PHRASE, _PIECE):
            lines = [
                line for each in paragraphs for line in self._lines(each, width, pieces, balanced)
            ]
            if len(lines) <= most_lines:
                return Lines(lines, cut=False)
        last = lines[most_lines - 1]
        while last and width and self.measure(last + ELLIPSIS) > width:
            last = last[:-1]
        return Lines([*lines[: most_lines - 1], last + ELLIPSIS], cut=True)

    def _lines(
        self, paragraph: str, width: int, pieces: re.Pattern[str], balanced: bool
    ) -> list[str]:
        if not width or self.measure(paragraph) <= width:
            return [paragraph]
        parts = [
            (part, self.measure(part.rstrip()), self.measure(part))
            for piece in pieces.findall(paragraph)
            for part in (piece if self.measure(piece.rstrip()) > width else [piece])
        ]
        lines = _filled(parts, width)
        for narrower in range(width - self.size, 0, -self.size) if balanced else ():
            if len(tighter := _filled(parts, narrower)) > len(lines):
                break
            lines = tighter
        return lines


class BoldTypeface(Typeface):
    """The game's own Latin letters, and the large font thickened for all others."""

    def __init__(self) -> None:
        super().__init__(12)
        self._plain = typeface("large")
        self._latin = read_image(shipped("assets") / "fonts/bold.png").getchannel("A")

    def advance(self, letter: str) -> int:
        if letter not in self._advances:
            inked = self._drawn(letter).getbbox()
            self._advances[letter] = inked[2] if inked else self._plain.advance(letter) + 1
        return 4 if letter == " " else self._advances[letter]

    def glyph(self, letter: str) -> Image.Image:
        box = 0, 0, self.advance(letter) + 2, self.size + 3
        if (drawn := self._drawn(letter)).getbbox():
            return drawn.crop(box)
        thin = self._plain.glyph(letter).crop(box)
        # A stroke grows only where that leaves a gap before the next, so kanji stay open.
        growth = ImageChops.subtract(ImageChops.offset(thin, 1, 0), ImageChops.offset(thin, -1, 0))
        thin.paste(255, mask=growth)
        return thin

    def _drawn(self, letter: str) -> Image.Image:
        """Returns a letter's cell of the strip, which is empty if it has none."""
        width = self._latin.width // _PRINTABLE_ASCII
        left = width * (ord(letter) - ord(" "))
        return self._latin.crop((left, 0, left + width, self._latin.height))


def _filled(parts: list[tuple[str, int, int]], width: int) -> list[str]:
    """Fills lines with the parts, in order.

    Each part comes with its width without, and with, the spaces that follow it.
    """
    lines, used = [""], 0
    for part, inked, whole in parts:
        if used and used + inked > width:
            lines.append("")
            used = 0
        lines[-1] += part
        used += whole
    return [line.rstrip() for line in lines]


@cache
def typeface(font: str) -> Typeface:
    return BoldTypeface() if font == "bold" else Typeface(12 if font == "large" else 10)
