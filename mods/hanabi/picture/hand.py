"""Draws the hand, and the cards that are leaving it."""

from collections.abc import Iterator

from nyango import Box, Drawable, Sprite

from ..input.layout import HAND_TOP, LIFT, hand_slots, stacking
from ..night_state import NightState
from ..rules.cards import Card
from . import card_faces
from .animations import Animations, eased

LEAVING_TICKS = 16
HELD_LIFT = 16


def draw(night: NightState, animations: Animations, now: float) -> Iterator[Drawable]:
    show, show_input = night.show, night.show_input
    slots = hand_slots(len(show.hand))
    held = (
        show_input.held
        if show_input.dragging
        else show_input.selected
        if show_input.carrying
        else None
    )
    shot = night.shell.shot(show_input.pull, show.settings)
    if held is not None:
        yield Box(*slots[held], "cream", 0.2)
    for place in sorted(stacking(len(slots), show_input.selected), key=lambda place: place == held):
        card, slot, chosen = show.hand[place], slots[place], place == show_input.selected
        x = animations.card_x.get(card.serial, slot.x)
        if not (show_input.dragging and place == held):
            x = eased(x, slot.x, animations.between(now))
        left, top = round(x), HAND_TOP - (HELD_LIFT if place == held else LIFT * chosen)
        lit = night.shell.flying and not show.over and show.holds(card, shot)
        card = show.painted(card) if chosen else card
        if chosen or place == held:
            yield card_faces.halo(left, top, "aqua" if place == held else "white")
        yield from card_faces.face(
            card, show.card_pool, left, top, lit, show.multiplier(card.colour)
        )
    yield from _leaving(animations, now)


def hovered(night: NightState) -> Card | None:
    """Returns the card that the mouse rests on."""
    hand, show_input = night.show.hand, night.show_input
    if not night.hover or show_input.pointer:
        return None
    slots = hand_slots(len(hand))
    top_first = reversed(stacking(len(hand), show_input.selected))
    return next((hand[place] for place in top_first if slots[place].holds(night.hover)), None)


def _leaving(animations: Animations, now: float) -> Iterator[Drawable]:
    """Draws played cards rising and burning away, and discarded ones flashing and dropping."""
    for tick, card, x, played, met in animations.leaving:
        if (done := (now - tick) / LEAVING_TICKS) < 1:
            y = HAND_TOP + (-LIFT - 46 * done if played else 50 * done * done)
            flash = 0.7 if met or not played else 0
            yield Sprite(f"hanabi_card.{card.colour}", x, y, 0, 1 - done, flash=flash)
