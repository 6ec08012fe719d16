"""A run's commands as columns of small numbers, which compress far better than rows."""

from array import array
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

import attrs

from nyango.engine.core.command import Command, Direction, Pointer
from nyango.engine.files.messages import tr

FARTHEST_POINTER = 1_000_000


@attrs.frozen
class Inputs:
    """A run's commands as they are stored. Each column is whole numbers with spaces between."""

    kinds: list[tuple[str, list[str], bool, list[str]]]
    """Each distinct direction, list of presses, state of the pointer, and list of what is held."""
    picks: str
    """For each command, its place among the kinds."""
    waits: str
    """For each command, the ticks since the one before."""
    across: str
    down: str
    """With `across`, how far the pointer has moved, for each command in which it is down."""

    @classmethod
    def of(cls, commands: list[tuple[int, Command]]) -> "Inputs":
        kinds: dict[tuple[str, tuple[str, ...], bool, tuple[str, ...]], int] = {}
        picks = [
            kinds.setdefault((direction or "", pressed, pointer is not None, held), len(kinds))
            for _, (direction, pressed, pointer, held) in commands
        ]
        pointers = [command.pointer for _, command in commands if command.pointer]
        return cls(
            [(str(way), [*pressed], pointing, [*held]) for way, pressed, pointing, held in kinds],
            " ".join(map(str, picks)),
            _steps(tick for tick, _ in commands),
            _steps(pointer.x for pointer in pointers),
            _steps(pointer.y for pointer in pointers),
        )

    def commands(self) -> list[tuple[int, Command]]:
        """Returns the commands with their ticks. Raises ValueError if the columns disagree."""
        kinds = [
            Command(Direction(way) if way else None, tuple(pressed), None, tuple(held))
            for way, pressed, _, held in self.kinds
        ]
        picks, waits = _numbers(self.picks), _numbers(self.waits)
        xs, ys = (list(accumulate(_numbers(column))) for column in (self.across, self.down))
        if len(picks) != len(waits) or not set(picks) <= set(range(len(kinds))):
            raise ValueError(tr("some of its commands are missing"))
        if min(waits, default=0) < 0:
            raise ValueError(tr("its commands are out of order"))
        if max(map(abs, xs + ys), default=0) > FARTHEST_POINTER:
            raise ValueError(tr("its pointer is off the screen"))
        commands = [kinds[pick] for pick in picks]
        pointing = [place for place, pick in enumerate(picks) if self.kinds[pick][2]]
        if not len(pointing) == len(xs) == len(ys):
            raise ValueError(tr("some of its pointer's moves are missing"))
        for place, pointer in zip(pointing, map(Pointer, xs, ys), strict=True):
            commands[place] = commands[place]._replace(pointer=pointer)
        return list(zip(accumulate(waits), commands, strict=True))


def _steps(values: Iterable[int]) -> str:
    return " ".join(str(after - before) for before, after in pairwise([0, *values]))


def _numbers(column: str) -> Sequence[int]:
    """Parses a column of 32-bit numbers. One huge step would make every later sum huge."""
    try:
        return array("i", map(int, column.split()))
    except (ValueError, OverflowError):
        raise ValueError(tr("its commands are unreadable")) from None
