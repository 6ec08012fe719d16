"""Strokes of the pointer, a command for each tick."""

from collections.abc import Iterator

from nyango import Command, Pointer, Random

from ..input.layout import HEIGHT, PIXELS_A_UNIT, WIDTH
from ..rules.flight import Pull

Gesture = Iterator[Command]
ANCHOR = Pointer(WIDTH // 2, 230)


def wait(ticks: int) -> Gesture:
    return iter([Command()] * ticks)


def tap(point: Pointer) -> Gesture:
    return iter([Command(pointer=point), Command()])


def pulled(pull: Pull) -> Command:
    across, down = round(pull.x * PIXELS_A_UNIT), round(pull.y * PIXELS_A_UNIT)
    return Command(pointer=Pointer(ANCHOR.x - across, ANCHOR.y - down))


def random_gestures(random: Random) -> Gesture:
    """Taps and drags anywhere, for ever."""
    while True:
        for _ in range(random.between(1, 2)):
            point = Pointer(random.below(WIDTH), random.below(HEIGHT))
            yield from [Command(pointer=point)] * random.between(1, 8)
        yield from wait(random.between(1, 12))
