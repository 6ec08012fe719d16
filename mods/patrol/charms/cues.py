"""Shows and sounds the results that cover an area, each as a wave across its open cells."""

from collections.abc import Iterator

from nyango import Cell, Effect, Shake, World

from ..board import square

SHOWN_REACH = 4
"""A wider stun is shown as a ring, and on its enemies."""
WAVE_MS = 25
"""How long a wave takes to cross a cell."""


def blast(world: World, centre: Cell, reach: int) -> None:
    for cell in _open_cells(world, centre, reach):
        _play(world, "fire", cell, cell.distance(centre))
    world.sound("patrol_charm_blast")
    world.cue(Shake(min(reach, 3)))


def daze(world: World, centre: Cell, reach: int) -> None:
    if reach <= SHOWN_REACH:
        cells = list(_open_cells(world, centre, reach))
        world.sound("tree_stun", 0.6)
    else:
        cells = [enemy.cell for enemy in world.enemies]
        world.effect("patrol_gong", centre)
        world.sound("patrol_charm_gong")
    for cell in cells:
        _play(world, "daze", cell, cell.distance(centre))


def gust(world: World, centre: Cell, reach: int, inward: bool) -> None:
    """Shows arrows that fly from the centre, or to it."""
    reach = min(reach, SHOWN_REACH)
    for cell in _open_cells(world, centre, reach):
        if (away := cell.distance(centre)) and inward:
            _play(world, f"gust_{cell.facing(centre)}", cell, 2 * reach - away)
        elif away:
            _play(world, f"gust_{centre.facing(cell)}", cell, away)
    world.sound("patrol_charm_gust")


def _open_cells(world: World, centre: Cell, reach: int) -> Iterator[Cell]:
    """Yields the cells in reach, without the cat's, so that the player never loses sight of it."""
    cells = square(world, centre, reach)
    return (cell for cell in cells if not world.is_solid(cell) and cell != world.cat.cell)


def _play(world: World, clip: str, cell: Cell, cells_behind: int) -> None:
    world.cue(Effect(f"patrol_charm_fx.{clip}", *cell.pixels, delay_ms=WAVE_MS * cells_behind))
