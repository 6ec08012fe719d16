"""Input during the show: aiming, and choosing and moving cards."""

from itertools import accumulate

import attrs

from nyango import POINTER_LOST, Command, Direction, Pointer

from ..config import Settings
from ..rules.cards import Card
from ..rules.flight import Pull
from .controls import CARRY, LAUNCH, NEXT, PREVIOUS, PUT_BACK, Repeater
from .layout import HAND_TOP, LIFT, PIXELS_A_UNIT, hand_slots, stacking

DRAG_PIXELS = 6
STRETCH_A_TICK = 2
# Written out, because systems disagree on the last digit of a sine.
COS_2, SIN_2 = 0.9993908270190958, 0.03489949670250097
HEADINGS = list(
    accumulate(
        range(179),
        lambda way, _: Pull(way.x * COS_2 - way.y * SIN_2, way.x * SIN_2 + way.y * COS_2),
        initial=Pull(0.0, -1.0),
    )
)
"""Clockwise from straight up, two degrees apart."""


@attrs.define
class ShowInput:
    selected: int = 0
    by_keys: bool = False
    """Whether the keys or a pad were used last, and so their aim shows."""
    heading: int = 0
    stretch: int = 0
    anchor: Pointer | None = None
    """Where the pointer went down."""
    pointer: Pointer | None = None
    held: int | None = None
    """The place of the card that the pointer went down on."""
    grip: int = 0
    """How far from that card's left edge."""
    dragging: bool = False
    carrying: bool = False
    """Whether the keys have picked the selected card up."""
    repeater: Repeater = attrs.Factory(Repeater)

    @property
    def pull(self) -> Pull | None:
        """The aim, if one is being taken."""
        if self.by_keys:
            way = HEADINGS[self.heading]
            return Pull(way.x * self.stretch, way.y * self.stretch)
        if self.anchor and self.pointer and self.anchor.y < HAND_TOP - LIFT:
            across, down = self.anchor.x - self.pointer.x, self.anchor.y - self.pointer.y
            return Pull(across / PIXELS_A_UNIT, down / PIXELS_A_UNIT)
        return None

    def update(self, command: Command, hand: list[Card], settings: Settings) -> Pull | None:
        """Handles a command, and returns the pull that was let go on this tick, if any."""
        if POINTER_LOST in command.pressed or PUT_BACK.id in command.pressed:
            self.anchor, self.held, self.dragging, self.carrying = None, None, False, False
        if command.pointer or self.pointer:
            return self._point(command.pointer, hand)
        return self._press(command, hand, settings)

    def reset(self) -> None:
        """Selects the leftmost card again, after the hand has changed."""
        self.selected, self.held, self.dragging, self.carrying = 0, None, False, False

    def _point(self, pointer: Pointer | None, hand: list[Card]) -> Pull | None:
        if pointer is None:
            released = self.pull
            if self.held is not None and not self.dragging:
                self.selected = self.held
            self.anchor, self.pointer, self.held, self.dragging = None, None, None, False
            return released
        if self.pointer is None:
            self._grab(pointer, len(hand))
        self.pointer = pointer
        if self.held is not None and self.anchor:
            self.dragging |= abs(pointer.x - self.anchor.x) >= DRAG_PIXELS
            if self.dragging:
                gaps = [abs(pointer.x - self.grip - slot.x) for slot in hand_slots(len(hand))]
                chosen = hand[self.selected]
                self.held = _move(hand, self.held, gaps.index(min(gaps)))
                # A card that was singled out stays so. Otherwise the leftmost is next.
                self.selected = self.selected and hand.index(chosen)
        return None

    def _grab(self, pointer: Pointer, count: int) -> None:
        self.anchor, self.by_keys, self.carrying = pointer, False, False
        slots = hand_slots(count)
        for place in stacking(count, self.selected):
            across = pointer.x - slots[place].x
            if pointer.y >= HAND_TOP - LIFT and 0 <= across <= slots[place].width:
                self.held, self.grip = place, across

    def _press(self, command: Command, hand: list[Card], settings: Settings) -> Pull | None:
        pressed, way = command.pressed, command.direction
        self.by_keys |= bool(way or (pressed and POINTER_LOST not in pressed))
        step = (NEXT.id in pressed) - (PREVIOUS.id in pressed)
        repeated = self.repeater.step(way)
        if self.carrying:
            step = step or (repeated.dx if repeated else 0)
            self.selected = _move(hand, self.selected, (self.selected + step) % len(hand))
            self.carrying = not (CARRY.id in pressed or LAUNCH.id in pressed)
            return None
        if hand:
            self.selected = (self.selected + step) % len(hand)
            self.carrying = CARRY.id in pressed
        if way:
            self._aim(way, settings)
        return self.pull if LAUNCH.id in pressed else None

    def _aim(self, way: Direction, settings: Settings) -> None:
        self.heading = (self.heading + way.dx) % len(HEADINGS)
        self.stretch = min(max(self.stretch - way.dy * STRETCH_A_TICK, 10), settings.full_pull)


def _move(hand: list[Card], old: int, new: int) -> int:
    hand.insert(new, hand.pop(old))
    return new
