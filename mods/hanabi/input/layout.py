"""The positions of the cards and the screen's size, in pixels."""

from typing import NamedTuple

from nyango import Pointer

WIDTH, HEIGHT = 270, 480
PIXELS_A_UNIT = WIDTH / 400
CARD_WIDTH, CARD_HEIGHT = 52, 70
CARD_PITCH = CARD_WIDTH + 1
HAND_TOP = 407
LIFT = 5
"""How far the selected card stands out of the hand."""
MARGIN = 3


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self) -> Pointer:
        return Pointer(self.x + self.width // 2, self.y + self.height // 2)

    def holds(self, point: Pointer) -> bool:
        return 0 <= point.x - self.x < self.width and 0 <= point.y - self.y < self.height


def hand_slots(count: int) -> list[Rect]:
    """Returns where each card lies: centred side by side, or overlapping if there are too many."""
    span = min(CARD_PITCH * (count - 1), WIDTH - 2 * MARGIN - CARD_WIDTH)
    left = (WIDTH - CARD_WIDTH - span) // 2
    return [
        Rect(left + span * place // max(1, count - 1), HAND_TOP, CARD_WIDTH, CARD_HEIGHT)
        for place in range(count)
    ]


def stacking(count: int, selected: int) -> list[int]:
    """Returns the hand's places from the bottom up, fanning out from the selected one."""
    return sorted(range(count), key=lambda place: -abs(place - selected))
