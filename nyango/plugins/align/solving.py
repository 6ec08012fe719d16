"""What the solver needs to know of lines."""

from collections.abc import Callable

from nyango import Aim, Leeway, Outlook, Position, World
from nyango.plugins.align.config import LINE, Settings


def pushes_to_a_line(position: Position) -> int:
    return 0 if position.has_line() else 1 if position.gaps() else 2


def pushes_left(world: World, start: Position) -> Callable[[Position], int] | None:
    could = world.settings(Settings).clears and start.balls.bit_count() >= LINE
    return pushes_to_a_line if could else None


def avoid(world: World, start: Position) -> Callable[[Position], bool] | None:
    """A line that clears nothing hops apart at random."""
    return None if world.settings(Settings).clears else Position.has_line


def widen(world: World, outlook: Outlook) -> None:
    if not outlook.could_line_up(LINE):
        return
    if world.settings(Settings).clears:
        outlook.ways.add("align")
    else:
        outlook.let_hop(world.tagged("alignable"))


SOLVING = [Aim("align", pushes_left, avoid), Leeway("align", widen)]
