"""Draws the first night's lesson. Each step follows from the night's state."""

from collections.abc import Iterator

from nyango import Box, Drawable, Panel, Sprite, Text, millis, words

from ..input.layout import HAND_TOP, LIFT, PIXELS_A_UNIT, WIDTH, hand_slots
from ..night_state import NightState
from ..rules.cards import RAINBOW
from .animations import GROUND_Y

TOP, HEIGHT = GROUND_Y - 52, 35
TOO_HIGH = -40
GHOST_X, GHOST_Y, GHOST_MS = 200, 170, 1900
WITH_KEYS = ("launch", "burst", "match", "order")
"""The steps that have other words for keys and pads."""


def step(night: NightState) -> str:
    """Returns the id of the step that is due, if any."""
    show, cards_played = night.show, len(night.show.played)
    if not night.flights:
        return "launch"
    if night.shell.y < TOO_HIGH and show.hand:
        return "height"
    if night.flights > 1 or not night.shell.flying:
        return "no_waiting" if night.flights == 2 and night.shell.flying else _on_ground(night)
    if not show.hand:
        return "landing"
    if not cards_played:
        return "burst"
    if cards_played <= 2 and (place := _matching_place(night)) is not None:
        return "chain" if place == night.show_input.selected else "match"
    return "badge" if len(show.hand) > 1 else "combo"


def draw(night: NightState, name: str, now: float) -> Iterator[Drawable]:
    show_input = night.show_input
    # Until a key or the mouse has been used, the mouse is the likelier.
    has_keys = show_input.by_keys and name in WITH_KEYS
    text = words(f"hanabi.lesson.{name}{'_keys' * has_keys}")
    if name == "launch" and not (show_input.by_keys or show_input.pointer):
        keys = words("hanabi.lesson.or_keys")
        yield Text(keys, WIDTH // 2, TOP - 14, "steel", align="centre", outline="ink")
    yield Panel("panel.bar", 3, TOP, WIDTH - 6, HEIGHT, 0.9)
    yield Text(text, WIDTH // 2, TOP + 5, "cream", "small", "centre", WIDTH - 16, 2)
    if name in ("launch", "burst") and not show_input.pull:
        yield from _ghost_pull(night, now)
    elif name == "match" and (place := _matching_place(night)) is not None:
        x = hand_slots(len(night.show.hand))[place].centre.x
        y = HAND_TOP - LIFT - 8 + int(now / 15) % 2 * 3
        yield Sprite("hanabi_shell.arrow", x, y, tint="yellow", angle=180)


def _on_ground(night: NightState) -> str:
    return "order" if night.flights == 1 else ""


def _matching_place(night: NightState) -> int | None:
    """Returns a card that would go on with the chain: the selected one, if that would."""
    show = night.show
    places = (night.show_input.selected, *range(len(show.hand)))
    if show.last_colour == RAINBOW:
        return places[0]
    return next((n for n in places if show.hand[n].colour in (show.last_colour, RAINBOW)), None)


def _ghost_pull(night: NightState, now: float) -> Iterator[Drawable]:
    """Draws a hand that presses, pulls down and lets go, over and over."""
    done = millis(now) % GHOST_MS / GHOST_MS
    length = night.show.settings.full_pull * PIXELS_A_UNIT * min(1, max(0, done - 0.15) / 0.5)
    if done < 0.8:
        yield Sprite("hanabi_shell.anchor", GHOST_X, GHOST_Y)
        yield Box(GHOST_X - 1, GHOST_Y, 1, length, "mist", 0.7)
    alpha = min(1, 5 * (1 - done))
    yield Sprite("hanabi_shell.hand", GHOST_X, GHOST_Y + length, alpha=alpha, scale=2)
