"""Draws the crowd's request: a speech bubble, and a ring where it has asked for a place."""

from collections.abc import Iterator
from math import cos, sin, tau

from nyango import Box, Drawable, Sprite, Text, Words, ticks, words

from ..input.layout import PIXELS_A_UNIT, WIDTH
from ..night_state import NightState
from ..rules.request import Place, Request
from .animations import Animations

THANKS_TICKS = ticks(1500)
LEFT, TOP, BUBBLE_WIDTH, BUBBLE_HEIGHT = 4, 380, 198, 15
RING_DOTS = 28


def is_shown(night: NightState, animations: Animations, now: float) -> bool:
    return bool(night.show.request or _thanked_for(animations, now))


def draw(night: NightState, animations: Animations, now: float) -> Iterator[Drawable]:
    request = night.show.request
    if request and request.place:
        yield from _ring(night, request.place, animations.camera(now), now)
    if met := _thanked_for(animations, now):
        thanks = words("hanabi.request.thanks", points=f"{met.points:,}", coins=met.coins)
        yield from _bubble(thanks, "yellow", BUBBLE_WIDTH - 8)
    elif request:
        yield from _wish(night, animations, request)


def _thanked_for(animations: Animations, now: float) -> Request | None:
    granted = animations.granted
    return granted[1] if granted and now - granted[0] < THANKS_TICKS else None


def _wish(night: NightState, animations: Animations, request: Request) -> Iterator[Drawable]:
    wish = words("hanabi.request.place" if request.place else "hanabi.request.colours")
    if request.combo:
        shape = words(f"hanabi.shape.{animations.shape_of(request.combo).id}")
        wish = words("hanabi.request.shape", shape=shape, n=request.combo)
    emblems = 13 * len(request.colours)
    yield from _bubble(wish, "white", BUBBLE_WIDTH - 8 - emblems)
    done = 0 if request.combo else request.matched(night.show.played)
    for place, colour in enumerate(request.colours):
        x = LEFT + BUBBLE_WIDTH - 2 - emblems + 13 * place
        if place < done:
            yield Box(x - 1, TOP + 1, 12, BUBBLE_HEIGHT - 2, "yellow")
        yield Sprite(f"hanabi_emblem.{colour}", x, TOP + 3)


def _bubble(text: Words, colour: str, room: int) -> Iterator[Drawable]:
    yield Box(LEFT + 1, TOP, BUBBLE_WIDTH - 2, BUBBLE_HEIGHT, colour)
    yield Box(LEFT, TOP + 1, BUBBLE_WIDTH, BUBBLE_HEIGHT - 2, colour)
    for row in range(3):
        yield Box(LEFT + 22, TOP + BUBBLE_HEIGHT + row, 5 - 2 * row, 1, colour)
    yield Text(text, LEFT + 4, TOP + 2, "ink", width=room)


def _ring(night: NightState, place: Place, camera: float, now: float) -> Iterator[Drawable]:
    x, y = place.x * PIXELS_A_UNIT - camera, place.y * PIXELS_A_UNIT
    radius = place.radius * PIXELS_A_UNIT
    is_inside = place.holds(night.shell.shot(None, night.show.settings))
    colour = "yellow" if is_inside else "aqua"
    for dot in range(RING_DOTS):
        turn = tau * dot / RING_DOTS + now / 90
        dot_x, dot_y = x + radius * cos(turn), y + radius * sin(turn)
        if 0 < dot_x < WIDTH:
            yield Box(dot_x - 1, dot_y - 1, 2, 2, colour, 0.9)
    if 0 < x < WIDTH:  # The cross tells it from a ring of sparks.
        yield Box(x - 4, y, 9, 1, colour)
        yield Box(x, y - 4, 1, 9, colour)
    if not -radius / 2 < x < WIDTH + radius / 2:
        edge, angle = (10, -90) if x < 0 else (WIDTH - 10, 90)
        yield Sprite("hanabi_shell.arrow", edge, y, angle=angle)
