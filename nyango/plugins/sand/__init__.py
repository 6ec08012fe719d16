"""Piles of sand block the way until they are pushed, and then crumble."""

from nyango import Actor, Cell, Tile, Words, World, hookimpl, setting, settings, words

ICON = "sand.lone"
SAND = Tile("sand", glyph="s", tags={"solid", "diggable"})


@settings
class Settings:
    points: int = setting(10, "For each pile that the cat crumbles.", most=1_000_000)
    open_rate: float = setting(0.55, "The share of inside cells without sand.", least=0.1, most=1)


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
