"""Dogs, and any other enemy tagged `digger`, break the sand that is in their way."""

from nyango import Actor, Cell, Leeway, Outlook, World, hookimpl, setting, settings

REQUIRES = ("dog",)
ICON = "icon.dog_dig"


@settings
class Settings:
    dig_ms: int = setting(800, "How long a dog takes to break one pile.", least=1)
    eager: bool = setting(True, "Whether a dog digs even where it could walk round.")


@hookimpl
def breaks_through(world: World, enemy: Actor) -> str | None:
    if world.settings(Settings).eager:
        return "diggable"
    return None if world.reachable(world.cat.cell) & world.grid.bit[enemy.cell] else "diggable"


@hookimpl
def on_push(world: World, pusher: Actor, cell: Cell) -> bool | None:
    if "digger" not in pusher.tags or "diggable" not in world.tiles[cell].tags:
        return None
    ms = world.settings(Settings).dig_ms
    world.occupy(pusher, ms, break_through, cell)
    world.pose(pusher, "dig", ms)
    world.sound("dig", volume=0.6)
    return True


def break_through(world: World, digger: Actor, cell: Cell) -> None:
    if "diggable" in world.tiles[cell].tags:
        world.break_tile(cell, digger)


def widen(world: World, outlook: Outlook) -> None:
    for digger in world.tagged("digger"):
        is_able = "enemy" in digger.tags and world.speed(digger) > 0
        if is_able and (dug := world.mask("diggable") & world.grid.around(outlook.places[digger])):
            outlook.ground |= dug
            outlook.let_walk(digger)
            outlook.luck = True


LEEWAY = Leeway("dog_dig", widen)
