"""Defeating the last enemy clears the stage."""

from collections.abc import Callable
from functools import cache, partial

from nyango import Aim, Grid, Leeway, Outlook, Position, Setup, World, hookimpl, setting, settings

ICON = "icon.wipeout"


@settings
class Settings:
    points: int = setting(3000, "For defeating every enemy.", most=1_000_000)


@hookimpl(trylast=True)
def on_defeat(world: World) -> None:
    if not world.enemies and world.outcome == "playing":
        world.award(world.settings(Settings).points, "wipeout")
        world.finish("cleared", "wipeout")


@hookimpl
def can_clear(setup: Setup) -> bool:
    return bool(setup.enemies) and any(setup.rules.hooks.can_defeat(setup=setup))


@hookimpl
def points_left(world: World) -> dict[str, int]:
    return {"wipeout": world.settings(Settings).points * bool(world.enemies)}


def straight_rolls(grid: Grid, still: tuple[int, ...]) -> int:
    """Returns the least that straight rolls could do it in.

    A roll stops at the first survivor. And it keeps to one row or column, so there must be one for
    each of the most enemies that share neither.
    """
    if not still:
        return 0
    cells, row_in = [*grid.cells_of(still[0])], dict[int, int]()

    def match(row: int, tried: set[int]) -> bool:
        for x in (cell.x for cell in cells if cell.y == row and cell.x not in tried):
            tried.add(x)
            if x not in row_in or match(row_in[x], tried):
                row_in[x] = row
                return True
        return False

    apart = sum(match(row, set()) for row in {cell.y for cell in cells})
    return max(apart, 1 + sum(tough.bit_count() for tough in still[1:]))


def pushes_left(world: World, start: Position) -> Callable[[Position], int] | None:
    if not start.still:
        return None
    least = len if start.unpredictable else cache(partial(straight_rolls, start.grid))
    return lambda position: least(position.still)


def widen(world: World, outlook: Outlook) -> None:
    if world.enemies and all(outlook.places[enemy] & outlook.harm for enemy in world.enemies):
        outlook.ways.add("wipeout")


SOLVING = [Aim("wipeout", pushes_left), Leeway("wipeout", widen)]
