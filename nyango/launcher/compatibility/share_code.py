"""Share codes: a seed and a choice of rules, short enough to read out.

A code is `[EDITION.]DIGITS[/MODE][+PART...]`, and one with no edition is of the first. A part is
`MOD` for a bundled mod, `MOD@VERSION` for another, `MOD.MECHANIC` for a mod's mechanic that is off,
or `KEY=VALUE` for a setting. The digits are Crockford's base 32: the seed, a bit for each of the
edition's mechanics that is off, and a checksum, which also covers the edition and the settings.
"""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple
from urllib.parse import quote, unquote

from nyango.engine.core.random import MAX_SEED, derive_seed
from nyango.engine.files.errors import BadInput
from nyango.engine.files.messages import tr

ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
LONGEST_CODE = 4000
_CHECK_BITS = 10
_CODE = re.compile(
    r"(?:(\d{1,4})\.)?([0-9a-z-]{3,80})(?:/([\w%.~-]+))?((?:\+[\w%.~-]+(?:[=@][\w%.~-]*)?)*)",
    re.ASCII,
)
_DASHES = str.maketrans(dict.fromkeys("‐‑–—−ー", "-"))  # as chat programs and IMEs write them
_LOOKALIKES = str.maketrans("oil", "011", "-")


class Legend(NamedTuple):
    """What the digits of one edition's codes stand for."""

    mechanics: Sequence[str]
    salt: tuple[str, ...] = ()
    """It goes into the checksum, so that a code is never read against other rules."""


class Share(NamedTuple):
    """The content of a share code."""

    seed: int
    off: tuple[str, ...] = ()
    mode: str = ""
    """Empty for the main game."""
    mods: tuple[tuple[str, str], ...] = ()
    """Each with its version, or with "" where the edition has it."""
    settings: tuple[tuple[str, str], ...] = ()
    edition: int = 1

    def code(self, legend: Legend) -> str:
        order = sorted(legend.mechanics)
        off = sum(1 << place for place, name in enumerate(order) if name in self.off)
        number = self.seed << len(order) | off
        number = number << _CHECK_BITS | self._checksum(number, legend)
        digits = ""
        while number or len(digits) < 4:
            number, digit = divmod(number, len(ALPHABET))
            digits = ALPHABET[digit] + digits
        groups = "-".join(digits[at : at + 4] for at in range(0, len(digits), 4)).upper()
        parts = [
            *(f"{name}@{_quoted(version)}" if version else name for name, version in self.mods),
            *(_quoted(name) for name in self.off if "." in name),
            *(f"{_quoted(key)}={_quoted(value)}" for key, value in self.settings),
        ]
        edition = f"{self.edition}." if self.edition != 1 else ""
        mode = f"/{_quoted(self.mode)}" if self.mode else ""
        return edition + groups + mode + "".join(f"+{part}" for part in parts)

    @classmethod
    def parse(cls, code: str, legend_of: Callable[[int], Legend]) -> "Share":
        """Reads a code. Letter case, spaces, full-width letters and O for 0 make no difference."""
        typed = unicodedata.normalize("NFKC", code[: LONGEST_CODE + 1]).lower().translate(_DASHES)
        match = _CODE.fullmatch("".join(typed.split())) if len(code) <= LONGEST_CODE else None
        mistyped = BadInput(
            tr("{code} is no share code; check it for a typing mistake", code=repr(code[:60]))
        )
        if not match or not set(digits := match[2].translate(_LOOKALIKES)) <= set(ALPHABET):
            raise mistyped
        legend = legend_of(edition := int(match[1] or 1))
        order, number = sorted(legend.mechanics), 0
        for digit in digits:
            number = number * len(ALPHABET) + ALPHABET.index(digit)
        number, check = divmod(number, 1 << _CHECK_BITS)
        off = [name for place, name in enumerate(order) if number >> place & 1]
        mods, settings = [], []
        for part in match[4].split("+")[1:]:
            name, sign, value = map(unquote, part.partition("=" if "=" in part else "@"))
            if sign == "=":
                settings.append((name, value))
            elif "." in name:
                off.append(name)
            else:
                mods.append((name, value))
        mode = unquote(match[3] or "")
        share = cls(number >> len(order), tuple(off), mode, tuple(mods), tuple(settings), edition)
        if check != share._checksum(number, legend) or share.seed > MAX_SEED:
            raise mistyped
        return share

    def _checksum(self, number: int, legend: Legend) -> int:
        covered = *sorted(legend.mechanics), *legend.salt, *map("=".join, self.settings)
        return derive_seed(number, *covered) % (1 << _CHECK_BITS)


def _quoted(text: str) -> str:
    """Percent-encodes text, capitals included, as a code is read in any letter case."""
    return re.sub(
        "(%..)|[A-Z]", lambda found: found[1] or f"%{ord(found[0]):X}", quote(text, safe="")
    )
