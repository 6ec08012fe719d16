"""Verbs for the items on the floor."""

from math import fsum

from nyango.engine.core.time import ticks
from nyango.engine.grid.actors import Actor, Attempt, Drop, Pickup
from nyango.engine.grid.geometry import Cell
from nyango.engine.grid.kinds import Item
from nyango.engine.grid.settings import BoardSettings
from nyango.engine.grid.state import WorldState
from nyango.engine.grid.verbs.refusals import is_refused


def drop(world: WorldState, item: Item, cell: Cell, lasting: bool = False) -> None:
    """Puts an item in a cell, moving aside any that lies there. Unless `lasting`, it vanishes."""
    if displaced := world.items.pop(cell, None):
        _move_aside(world, displaced)
    pickup = world.items[cell] = Pickup(item, cell, world.tick)
    if not lasting:
        pickup.vanishes = world.tick + max(1, ticks(world.settings(BoardSettings).drop_ms))
        world.at(pickup.vanishes, _vanish, pickup)
        world.sound("item_drop")


def collect(world: WorldState, actor: Actor) -> None:
    """Offers an actor the item that it stands on."""
    item = world.items[actor.cell].kind
    allowed = world.rules.hooks.can_pick_up(world=world, actor=actor, item=item)
    if not (actor is world.cat if allowed is None else allowed):
        return
    cell = actor.cell
    # Whoever is asked may move the item, or the actor.
    if not is_refused(world, Attempt("pickup", cell, item, actor), cell) and cell in world.items:
        del world.items[cell]
        world.effect("fx.sparkle", cell)
        world.sound(item.sound)
        world.emit("on_pickup", actor=actor, item=item, cell=cell)


def drop_loot(world: WorldState, enemy: Actor) -> None:
    """Drops at most one of the items that the plugins offer.

    It is one draw, so that each keeps its own chance.
    """
    offers: list[Drop] = world.rules.hooks.drop_chance(world=world, enemy=enemy)
    offers.sort(key=lambda offer: world.rules.first_name(offer.item.id))
    draw = world.random("loot").fraction() * max(1.0, fsum(offer.chance for offer in offers))
    for offer in offers:
        draw -= offer.chance
        if draw < 0:
            drop(world, offer.item, enemy.cell)
            return


def _move_aside(world: WorldState, pickup: Pickup) -> None:
    grid = world.grid
    taken = world.solid_bodies | grid.mask(world.items) | grid.bit[pickup.cell]
    near = grid.bit[pickup.cell]
    while not near & ~taken:
        wider = near | grid.around(near) & ~world.solid_tiles
        if wider == near:
            return
        near = wider
    pickup.cell = next(grid.cells_of(near & ~taken))
    world.items[pickup.cell] = pickup


def _vanish(world: WorldState, pickup: Pickup) -> None:
    if world.items.get(pickup.cell) is pickup:
        del world.items[pickup.cell]
