"""Draws the aiming aids: the arrow, the path, the zones and the marker. In screen pixels."""

from collections.abc import Iterator
from math import atan2, degrees

from nyango import Box, Drawable, Sprite, Text, words

from ..input.layout import PIXELS_A_UNIT, WIDTH
from ..night_state import NightState
from ..rules.flight import Pull
from ..rules.scoring import height_factor
from . import wording
from .animations import GROUND_Y, Animations
from .fire import stroke

MARKER_Y = 66
MOST_DOTS, DOT_SECONDS = 60, 0.085
BAND_TOP = 50


def aids(night: NightState, animations: Animations, now: float) -> Iterator[Drawable]:
    x, y = animations.shell_at(now)
    x -= animations.camera(now)
    if night.show.over:
        return
    if y < 0:
        yield from _marker(night, round(x))
        y = MARKER_Y + 12
    if night.show.hand:
        yield from _zone(night)
        if pull := night.show_input.pull:
            if night.shell.accepts(pull, night.show.settings):
                yield from _scoring_band(night)
                yield from _arc(night, pull, x)
            yield from _arrow(night, pull, x, y - 5 * (not night.shell.flying))
            yield from _band(night)


def _marker(night: NightState, x: int) -> Iterator[Drawable]:
    factor = wording.times(height_factor(night.shell.y, night.show.settings))
    x = min(max(x, 20), WIDTH - 20)
    yield Sprite("hanabi_shell.arrow", x, MARKER_Y, tint="yellow")
    yield Sprite("hanabi_shell.lit", x, MARKER_Y + 12)
    yield Text(factor, x, MARKER_Y + 20, "yellow", align="centre", outline="ink")


def _zone(night: NightState) -> Iterator[Drawable]:
    """Draws a dashed line where the selected card's condition on height begins to hold."""
    condition = night.show.card_pool.conditions[
        night.show.hand[night.show_input.selected].condition
    ]
    if condition.measure != "altitude":
        return
    for edge, side in ((condition.least, -13), (condition.most, 3)):
        if 0 < edge < 100:
            y = round(GROUND_Y * (1 - edge / 100))
            yield from (Box(x, y, 5, 1, "yellow", 0.5) for x in range(2, WIDTH, 10))
            yield Text(words(f"hanabi.condition.{condition.id}"), 4, y + side, "yellow", alpha=0.7)


def _scoring_band(night: NightState) -> Iterator[Drawable]:
    """Marks the edges of the part of the sky in which a burst scores in full."""
    for x in (0, WIDTH - 2):
        yield Box(x, 0, 2, GROUND_Y, "aqua", 0.45)
    yield Box(0, 0, WIDTH, 2, "aqua", 0.45)
    if not night.shell.flying or night.teaches:
        yield Text(words("hanabi.band"), 6, BAND_TOP, "aqua", alpha=0.8)


def _arc(night: NightState, pull: Pull, x: float) -> Iterator[Drawable]:
    """Draws the shell's path down to the ground, and warns of one that leaves the screen."""
    settings, shell = night.show.settings, night.shell
    vx, vy = shell.velocity(pull, settings)
    top = shell.y - min(vy, 0) ** 2 / (2 * settings.gravity)
    factor = height_factor(top, settings)
    colour = "pink" if factor < 0.95 else "aqua"
    for dot in range(2, MOST_DOTS):
        time = dot * DOT_SECONDS
        dot_x = x + vx * time * PIXELS_A_UNIT
        dot_y = (shell.y + (vy + settings.gravity * time / 2) * time) * PIXELS_A_UNIT
        if 0 < dot_y < GROUND_Y and 0 < dot_x < WIDTH:
            is_rising = vy + settings.gravity * time < 0
            yield Box(dot_x - 1, dot_y - 1, 2, 2, colour, 0.8 if is_rising else 0.35)
    if factor < 0.95 and shell.y >= 0:
        warning = words("hanabi.too_high", times=wording.times(factor))
        yield Text(warning, WIDTH // 2, MARKER_Y, "pink", align="centre", outline="ink")


def _arrow(night: NightState, pull: Pull, x: float, y: float) -> Iterator[Drawable]:
    settings = night.show.settings
    accepted, power = night.shell.accepts(pull, settings), pull.power(settings)
    colour = "steel" if not accepted else "yellow" if power == 1 else "cream"
    if pull.length:
        across, down, reach = pull.x / pull.length, pull.y / pull.length, 16 + 44 * power
        tip = x + across * reach, y + down * reach
        yield stroke(x + across * 9, y + down * 9, *tip, 3, colour, 0.9)
        yield Sprite("hanabi_shell.arrow", *tip, tint=colour, angle=degrees(atan2(across, -down)))
    if not accepted or power == 1:
        label = words("hanabi.condition.full_pull" if accepted else "hanabi.cancel")
        left = min(max(round(x), 30), WIDTH - 30)
        below = 21 if night.shell.y < 0 else 14  # The marker has a line of its own.
        yield Text(label, left, round(y) + below, colour, align="centre", outline="ink")


def _band(night: NightState) -> Iterator[Drawable]:
    """Draws a line from where the pointer went down to where it is."""
    anchor, pointer = night.show_input.anchor, night.show_input.pointer
    if anchor and pointer:
        yield stroke(*anchor, *pointer, 1, "mist", 0.35)
        yield Sprite("hanabi_shell.anchor", *anchor, alpha=0.5)
