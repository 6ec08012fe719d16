"""The only input that rules ever see: one small command a tick."""

from enum import StrEnum
from typing import NamedTuple


class Direction(StrEnum):
    """Up, down, left or right."""

    dx: int
    dy: int
    opposite: "Direction"

    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"


# Plain attributes, as the rules read these on every step.
for _way, _dx, _dy, _back in (
    (Direction.UP, 0, -1, Direction.DOWN),
    (Direction.DOWN, 0, 1, Direction.UP),
    (Direction.LEFT, -1, 0, Direction.RIGHT),
    (Direction.RIGHT, 1, 0, Direction.LEFT),
):
    _way.dx, _way.dy, _way.opposite = _dx, _dy, _back

DIRECTIONS = tuple(Direction)


class Pointer(NamedTuple):
    """Where a mouse button or a finger is held down, in the view's units, camera aside."""

    x: int
    y: int


class Command(NamedTuple):
    """The player's input for one tick."""

    direction: Direction | None = None
    """The direction that is held."""
    pressed: tuple[str, ...] = ()
    """The ids of the controls that went down on this tick."""
    pointer: Pointer | None = None
    held: tuple[str, ...] = ()
    """The ids of the controls that are down. One that leaves it has been released."""


IDLE = Command()
POINTER_LOST = "pointer_lost"
"""In `pressed` where a pause cut a drag short, which the player did not mean as a release."""
GIVE_UP = ":give_up"
"""In `pressed`, it loses the stage at once. No stage sees it, and no control can have this id."""
