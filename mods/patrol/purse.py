"""The koban that a patrol has to spend, and those that lie on the board."""

from nyango import (
    Actor,
    Cell,
    Drop,
    Effect,
    Hit,
    HudItem,
    Item,
    Popup,
    World,
    Worth,
    hookimpl,
    state,
)

from .config import Settings

COIN_MS = 600
KOBAN = Item("patrol_koban", glyph="", sprite="koban", sound="treasure")
WORTH: dict[Item | Cell, Worth] = {KOBAN: Worth(350, rolled=True)}


@state
class Purse:
    koban: int = 0


@state
class Hurt:
    times: int = 0


def earn(world: World, koban: int, cell: Cell | None = None) -> None:
    """Adds to the purse. With a cell, the amount pops up there."""
    world.run.state(Purse).koban += koban
    if cell and koban:
        x, y = cell.pixels
        coin = Effect("patrol_charm_fx.coin", x - 5, y - 11, ms=COIN_MS)  # Tells it from points.
        world.cue(coin, Popup(f"+{koban}", x + 8, y, "yellow"))


@hookimpl
def drop_chance(world: World) -> Drop | None:
    rate = world.settings(Settings).koban_rate
    return Drop(KOBAN, rate) if rate else None


@hookimpl
def can_pick_up(actor: Actor, item: Item) -> bool | None:
    return True if item is KOBAN and "rollable" in actor.tags else None


@hookimpl
def on_pickup(world: World, item: Item, cell: Cell) -> None:
    if item is KOBAN:
        earn(world, 1, cell)


@hookimpl
def on_damage(world: World, hit: Hit) -> None:
    if hit.target is world.cat and world.settings(Settings).unhurt_pay:
        world.state(Hurt).times += 1


@hookimpl
def on_stage_end(world: World) -> None:
    """Pays for a cleared stage, and gathers up the koban that still lie on it."""
    config = world.settings(Settings)
    if world.outcome == "cleared":
        lying = sum(pickup.kind is KOBAN for pickup in world.items.values())
        unhurt = 0 if world.state(Hurt).times else config.unhurt_pay
        earn(world, config.pay + unhurt + lying, world.cat.cell)


@hookimpl
def hud(world: World) -> HudItem | None:
    koban = str(world.run.state(Purse).koban)
    return HudItem("status", (KOBAN.sprite,), koban) if world.settings(Settings).pay else None


@hookimpl
def bot_worth() -> dict[Item | Cell, Worth]:
    return WORTH
