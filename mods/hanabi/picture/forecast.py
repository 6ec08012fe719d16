"""Draws the coming nights in the workshop: as a strip of emblems, and as a table in words."""

from collections.abc import Iterator

from nyango import Box, Drawable, Panel, Sprite, Text, words

from ..input.layout import WIDTH, Rect
from ..night_state import NightState, Outlook
from ..rules import scoring
from . import wording

STRIP = Rect(3, 48, 264, 15)
CHIP_PITCH = 89
LINE = 13


def strip(night: NightState) -> Iterator[Drawable]:
    for place, (number, twist, judge) in enumerate(night.forecast):
        x, y = STRIP.x + CHIP_PITCH * place, STRIP.y
        yield Box(x, y, CHIP_PITCH - 3, STRIP.height, "wine" if judge else "night")
        yield Box(x, y, 14, STRIP.height, "pink" if judge else "slate")
        yield Text(str(number), x + 7, y + 2, "ink" if judge else "white", align="centre")
        marks = [(c, wording.times(by)) for c, by in twist.multipliers] if twist else []
        if twist and twist.burst_limit:
            marks = [("burst", words("hanabi.at_most", n=twist.burst_limit))]
        if not marks:
            yield Text("-" if twist else "?", x + 48, y + 2, "mist", align="centre")
        for column, (emblem, text) in enumerate(marks[:2]):
            yield Sprite(f"hanabi_emblem.{emblem}", x + 16 + 35 * column, y + 3)
            yield Text(text, x + 26 + 35 * column, y + 2)


def table(night: NightState, top: int, height: int) -> Iterator[Drawable]:
    """Draws tonight and the forecast, with each judge's rule under its night."""
    yield Panel("panel.bar", 3, top, WIDTH - 6, height)
    y = top + 5
    for number, twist, judge in (
        Outlook(night.number, night.show.twist, night.judge),
        *night.forecast,
    ):
        if y + LINE * (1 + bool(judge)) > top + height:
            return
        colour = "yellow" if number == night.number else "white"
        target = f"{scoring.target(number, night.show.settings):,}"
        yield Text(words("hanabi.night", number=number), 10, y, colour)
        yield Text(wording.twist(twist) if twist else "?", 62, y, colour, width=140)
        yield Text(target, WIDTH - 10, y, "mist", align="right")
        y += LINE
        if judge:
            yield Sprite("hanabi_emblem.judge", 12, y + 1)
            yield Text(wording.modifier(judge), 24, y, "pink", width=WIDTH - 32)
            y += LINE
