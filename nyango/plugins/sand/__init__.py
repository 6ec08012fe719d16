"""Piles of sand block the way until they are pushed, and then crumble."""

from nyango import Actor, Cell, Leeway, Outlook, Prediction, Tile, Words, World, hookimpl, words
from nyango.plugins.sand.config import SAND, Settings
from nyango.plugins.sand.measures import GUARANTEES
from nyango.plugins.sand.steps import STEPS

__all__ = ["GUARANTEES", "SAND", "STEPS", "Settings"]

ICON = "sand.lone"
CRUMBLES = Prediction("pile", lambda position, pile, direction: 0)


@hookimpl
def on_push(world: World, pusher: Actor, cell: Cell) -> bool | None:
    if pusher is not world.cat or "diggable" not in world.tiles[cell].tags:
        return None
    world.break_tile(cell, pusher)
    return True


@hookimpl
def on_tile_break(world: World, cell: Cell, tile: Tile, breaker: Actor | None) -> None:
    if tile is SAND:
        world.effect("fx.dust", cell)
        world.sound("sand_crumble", volume=1.0 if breaker is world.cat else 0.5)
        if breaker is world.cat:
            world.award(world.settings(Settings).points, "sand", cell)


@hookimpl
def tip(world: World) -> Words | None:
    faced = world.tiles.get(world.cat.cell.step(world.cat.facing))
    return words("tip.sand") if faced is SAND and not world.cat.busy else None


def widen(world: World, outlook: Outlook) -> None:
    piles = world.mask("diggable")
    outlook.ground |= world.grid.flood(outlook.cat, outlook.ground | piles)


LEEWAY = Leeway("sand", widen)
