"""Names the typing keys by where they are, and labels them by what they type.

A key's position is the name of the key in that place on a US keyboard, so `W` is the one above
`S` on every layout. Arrows, modifiers and the like mean the same everywhere, and have no position.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from nyango.engine.assets.typeface import typeface

_PUNCTUATION = {
    "-": "MINUS",
    "=": "EQUAL",
    "[": "BRACKETLEFT",
    "]": "BRACKETRIGHT",
    ";": "SEMICOLON",
    "'": "APOSTROPHE",
    "`": "QUOTELEFT",
    "\\": "BACKSLASH",
    ",": "COMMA",
    ".": "PERIOD",
    "/": "SLASH",
}
_SHIFTED = dict(
    zip(
        (
            *("EXCLAMATION", "AT", "POUND", "DOLLAR", "PERCENT", "ASCIICIRCUM", "AMPERSAND"),
            *("ASTERISK", "PARENLEFT", "PARENRIGHT", "UNDERSCORE", "PLUS", "BRACELEFT"),
            *("BRACERIGHT", "COLON", "DOUBLEQUOTE", "ASCIITILDE", "BAR", "LESS", "GREATER"),
            "QUESTION",
        ),
        "1234567890-=[];'`\\,./",
        strict=True,
    )
)
_ROWS = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'`", 43: "\\ZXCVBNM,./"}


def position_of(letter: str) -> str:
    """Returns the position of the key that types this on a US keyboard."""
    return _PUNCTUATION.get(letter) or "_" * letter.isdigit() + letter


SCANCODES = {
    first + step: position_of(letter)
    for first, row in _ROWS.items()
    for step, letter in enumerate(row)
}
"""The positions by the PC keyboard's own codes, which Windows and Linux share."""
ISO_KEY, YEN_KEY, RO_KEY = "INTL_BACKSLASH", "INTL_YEN", "INTL_RO"
"""The keys that European and Japanese keyboards have, and a US one lacks."""
_US_LETTERS = {position_of(letter): letter for row in _ROWS.values() for letter in row}


class KeyboardLayout(NamedTuple):
    """What the player's keyboard types."""

    letters: Mapping[str, str]
    """What the key at each position types without Shift."""
    positions: Mapping[str, str]
    """The position of each key, by pyglet's name for it on this layout."""

    def label(self, name: str) -> str:
        """Returns the letter on a key, or its US one if the font lacks that. Others have none."""
        usual, letter = _US_LETTERS.get(name, ""), self.letters.get(name, "")
        if usual.isdigit():  # French and Czech keys need Shift for them, and still go by them.
            return usual
        capital = letter.upper() if letter.upper().lower() == letter else letter
        return capital if _is_drawable(capital) else usual

    def typing(self, name: str) -> str:
        """Returns the position of the key that pyglet calls `name`, or else of the US one."""
        if name in _SHIFTED and name not in self.positions:
            return position_of(_SHIFTED[name])
        return self.positions.get(name, name)

    def declared(self, name: str) -> str:
        """Returns the position of a `Control`'s key. One such as `PLUS` goes by what it types."""
        return name if name in _US_LETTERS else self.typing(name)


US = KeyboardLayout(_US_LETTERS, {})


@cache
def _is_drawable(letter: str) -> bool:
    if len(letter) != 1 or letter.isspace() or not letter.isprintable():
        return False
    return letter.isascii() or all(typeface(font).has(letter) for font in ("small", "large"))
