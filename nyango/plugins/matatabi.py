"""Silver vine makes the cat faster for a while."""

from nyango import Actor, Drop, Item, Leeway, Outlook, Status, World, hookimpl, setting, settings

ICON = "matatabi"
MATATABI = Item("matatabi", glyph="a", tags={"boost"})
FRISKY = Status("matatabi", icon="matatabi")


@settings
class Settings:
    factor: float = setting(1.5, "How many times as fast the cat is.", least=0.1, most=6)
    lasts_ms: int = setting(8000, "How long it lasts.")
    drop_rate: float = setting(0.10, "The chance that a defeated enemy drops one.", most=1)


@hookimpl
def drop_chance(world: World) -> Drop:
    return Drop(MATATABI, world.settings(Settings).drop_rate)


@hookimpl
def on_pickup(world: World, actor: Actor, item: Item) -> None:
    if item is MATATABI:
        world.give(actor, FRISKY, world.settings(Settings).lasts_ms)


@hookimpl
def speed_factor(world: World, actor: Actor) -> float | None:
    return world.settings(Settings).factor if FRISKY in actor.statuses else None


def widen(world: World, outlook: Outlook) -> None:
    frisky = world.setting("cat.speed") * world.settings(Settings).factor
    outlook.cat_speed = max(outlook.cat_speed, frisky)


LEEWAY = Leeway("matatabi", widen)
