"""A bottle of milk gives a life back."""

from nyango import Actor, Cell, Drop, Item, Popup, World, Worth, hookimpl, setting, settings, words

ICON = "milk"
MILK = Item("milk", glyph="m", tags={"healing"})
WORTH = {MILK: Worth(2500, essential=True)}


@settings
class Settings:
    lives: int = setting(1, "Lives that one bottle gives.", least=1, most=99)
    drop_rate: float = setting(0.10, "The chance that a defeated enemy drops one.", most=1)


@hookimpl
def drop_chance(world: World) -> Drop:
    return Drop(MILK, world.settings(Settings).drop_rate)


@hookimpl
def on_pickup(world: World, actor: Actor, item: Item, cell: Cell) -> None:
    if item is MILK and world.heal(actor, world.settings(Settings).lives):
        x, y = cell.pixels
        world.cue(Popup(words("milk.popup"), x + 8, y, "blush"))


@hookimpl
def bot_worth() -> dict[Item, Worth]:
    return WORTH
