"""Share codes: a seed and a choice of mechanics, short enough to read out.

A code is `DIGITS[/MODE][+MOD...][+MOD.MECHANIC...]`, the last for a mod's mechanics that are off.
The digits are Crockford's base 32: the seed, a bit for each mechanic that is off, and a checksum.
That also covers the list of mechanics, so a version with another list refuses the code instead of
misreading it.
"""

import os
import re
import unicodedata
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple
from urllib.parse import quote, unquote

from nyango.engine.kernel.errors import BadInput
from nyango.engine.kernel.random import derive_seed

ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
MAX_SEED = (1 << 63) - 1
_CHECK_BITS = 10
_CODE = re.compile(r"([0-9a-z-]{3,40})(?:/([\w%.~-]+))?((?:\+[\w.-]+)*)", re.ASCII)
_DASHES = str.maketrans(dict.fromkeys("‐‑–—−ー", "-"))  # as chat programs and IMEs write them
_LOOKALIKES = str.maketrans("oil", "011", "-")


class Share(NamedTuple):
    seed: int
    off: tuple[str, ...] = ()
    mode: str = ""
    """Empty for the main game."""
    mods: tuple[str, ...] = ()

    def code(self, mechanics: Sequence[str]) -> str:
        order = sorted(mechanics)
        off = sum(1 << place for place, name in enumerate(order) if name in self.off)
        number = self.seed << len(order) | off
        number = number << _CHECK_BITS | derive_seed(number, *order) % (1 << _CHECK_BITS)
        digits = ""
        while number or len(digits) < 4:
            number, digit = divmod(number, len(ALPHABET))
            digits = ALPHABET[digit] + digits
        groups = "-".join(digits[at : at + 4] for at in range(0, len(digits), 4)).upper()
        names = [*self.mods, *(name for name in self.off if "." in name)]
        mode = f"/{quote(self.mode, safe='')}" if self.mode else ""
        return groups + mode + "".join(f"+{name}" for name in names)

    @classmethod
    def parse(cls, code: str, mechanics: Sequence[str]) -> "Share":
        """Letter case, spaces, full-width letters and O for 0 make no difference."""
        typed = unicodedata.normalize("NFKC", code).lower().translate(_DASHES)
        match = _CODE.fullmatch("".join(typed.split()))
        digits = match[1].translate(_LOOKALIKES) if match else "?"
        order, number = sorted(mechanics), 0
        for digit in digits:
            number = number * len(ALPHABET) + ALPHABET.find(digit)
        number, check = divmod(number, 1 << _CHECK_BITS)
        seed = number >> len(order)
        sound = set(digits) <= set(ALPHABET) and check == derive_seed(number, *order) % (
            1 << _CHECK_BITS
        )
        if not match or not sound or seed > MAX_SEED:
            raise BadInput(
                f"{code[:60]!r} is no share code of this version; check it for a typing mistake"
            )
        off = tuple(name for place, name in enumerate(order) if number >> place & 1)
        names = match[3].split("+")[1:]
        off += tuple(name for name in names if "." in name)
        mods = tuple(name for name in names if "." not in name)
        return cls(seed, off, unquote(match[2] or ""), mods)


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(3))


def daily_seed() -> int:
    """Today's date in UTC, so that friends in other time zones play the same boards."""
    return int(f"{datetime.now(UTC):%Y%m%d}")
