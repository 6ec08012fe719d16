"""The buttons, and a direction that repeats while it is held."""

import attrs

from nyango import Control, Direction, ticks

MODE = "hanabi"
LAUNCH = Control("launch", ("SPACE", "ENTER"), ("a",), mode=MODE)
NEXT = Control("next_card", ("LSHIFT", "E", "RSHIFT"), ("rightshoulder",), mode=MODE)
PREVIOUS = Control("previous_card", ("Q",), ("leftshoulder",), mode=MODE)
CARRY = Control("carry", ("X", "LCTRL"), ("x",), mode=MODE)
PUT_BACK = Control("put_back", ("BACKSPACE", "Z"), ("b",), mode=MODE)
CONTROLS = (LAUNCH, NEXT, PREVIOUS, CARRY, PUT_BACK)
REPEAT_AFTER, REPEAT_EVERY = ticks(350), ticks(110)


@attrs.define
class Repeater:
    held: Direction | None = None
    held_for: int = 0

    def step(self, direction: Direction | None) -> Direction | None:
        """Returns the direction, on the tick when it goes down and then at intervals."""
        self.held_for = self.held_for + 1 if direction is self.held else 0
        self.held = direction
        repeats = self.held_for >= REPEAT_AFTER and self.held_for % REPEAT_EVERY == 0
        return direction if repeats or not self.held_for else None
