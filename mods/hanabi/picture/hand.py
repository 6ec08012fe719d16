"""Draws the hand, and the cards that are leaving it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from nyango import Box, Drawable, Sprite

from ..handling.layout import HAND_TOP, LIFT, hand_slots, stacking
from . import faces
from .spectacle import eased

if TYPE_CHECKING:
    from ..night import Night

LEAVING_TICKS = 16
HELD_LIFT = 16


def draw(night: Night, now: float) -> Iterator[Drawable]:
    show, sling, spectacle = night.show, night.sling, night.spectacle
    slots = hand_slots(len(show.hand))
    held = sling.held if sling.dragging else sling.selected if sling.carrying else None
    shot = night.shell.shot(sling.pull.power(show.settings) if sling.pull else 0)
    if held is not None:
        yield Box(*slots[held], "cream", 0.2)
    for place in sorted(stacking(len(slots), sling.selected), key=lambda place: place == held):
        card, slot, chosen = show.hand[place], slots[place], place == sling.selected
        x = spectacle.card_x.get(card.serial, slot.x)
        if not (sling.dragging and place == held):
            x = eased(x, slot.x, spectacle.between(now))
        left, top = round(x), HAND_TOP - (HELD_LIFT if place == held else LIFT * chosen)
        lit = night.shell.flying and not show.over and show.holds(card, shot)
        card = show.painted(card) if chosen else card
        if chosen or place == held:
            yield faces.halo(left, top, "aqua" if place == held else "white")
        yield from faces.face(card, show.book, left, top, lit, show.twist.multiplier(card.colour))
    yield from _leaving(night, now)


def _leaving(night: Night, now: float) -> Iterator[Drawable]:
    """A played card rises and burns away. A discarded one flashes and drops."""
    for tick, card, x, played, met in night.spectacle.leaving:
        if (done := (now - tick) / LEAVING_TICKS) < 1:
            y = HAND_TOP + (-LIFT - 46 * done if played else 50 * done * done)
            flash = 0.7 if met or not played else 0
            yield Sprite(f"hanabi_card.{card.colour}", x, y, 0, 1 - done, flash=flash)
