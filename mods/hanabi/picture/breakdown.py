"""Draws how a burst's score was made."""

from collections.abc import Iterator

from nyango import Box, Drawable, Sprite, Text, Words, words

from ..input.layout import WIDTH
from ..rules.scoring import FACTORS
from ..rules.show import Burst
from . import wording

HEIGHT = 25
ALWAYS_SHOWN = ("size", "chain", "combo")
BASE_WIDTH, TOTAL_WIDTH, WIDEST = 24, 44, 50


def draw(burst: Burst, top: int) -> Iterator[Drawable]:
    """Draws a row of the factors, each under its name, from the base on the left to the total."""
    counts = {"chain": burst.chain, "combo": burst.combo}
    shown = [
        (name, factor)
        for name, factor in zip(FACTORS, burst.factors, strict=True)
        if name in ALWAYS_SHOWN or round(factor, 2) != 1
    ]
    pitch = min(WIDEST, (WIDTH - BASE_WIDTH - TOTAL_WIDTH) // len(shown))
    left = (WIDTH - BASE_WIDTH - TOTAL_WIDTH - pitch * len(shown)) // 2
    yield Box(0, top, WIDTH, HEIGHT, "hanabi_dark", 0.6)
    yield Sprite(f"hanabi_emblem.{burst.colour}", left + BASE_WIDTH // 2 - 4, top + 2)
    yield Text(str(burst.base), left + BASE_WIDTH // 2, top + 13, align="centre")
    for column, (name, factor) in enumerate(shown):
        x = left + BASE_WIDTH + pitch * column + pitch // 2
        label: Words = words(f"hanabi.factor.{name}")
        if name in counts and pitch >= WIDEST - 10 * (counts[name] < 10):
            label = words("hanabi.counted", name=label, n=counts[name])
        colour = "pink" if factor < 1 else "white" if factor == 1 else "yellow"
        yield Text(label, x, top + 1, "pink" if factor < 1 else "mist", align="centre")
        yield Text(wording.times(factor), x, top + 13, colour, align="centre")
    right = WIDTH - left - 2
    yield Text(words("hanabi.factor.total"), right, top + 1, "mist", align="right")
    yield Text(f"{burst.points:,}", right, top + 13, "white", align="right")
