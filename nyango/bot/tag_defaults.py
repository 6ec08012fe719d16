"""What the bot assumes from tags about a thing that no hook names. Data mods have only tags."""

from collections.abc import Container, Iterator

from nyango.bot.answers import Ability, Charge, Worth
from nyango.engine.core.plugin import Control
from nyango.engine.core.time import TICKS_PER_SECOND
from nyango.engine.grid.actors import Actor
from nyango.engine.grid.controls import ACTION
from nyango.engine.grid.drawing import gathered
from nyango.engine.grid.kinds import Item, Tile
from nyango.engine.grid.world import World

ITEM_POINTS = {"power": 4000, "healing": 2500, "treasure": 100, "prize": 500, "weapon": 700}
"""The first of these tags that an item has counts."""
OTHER_ITEM_POINTS = 300
BURST, MELEE, STUN = Ability("burst", 3), Ability("melee", 1), Ability("stun", 2)
CHARGE_SPEED = 9.0


def worth(world: World, item: Item) -> Worth:
    """Returns an item's worth. A `weapon` has none to a cat that is `armed`."""
    tags = item.tags
    if "weapon" in tags and world.cat.is_under("armed"):
        return Worth(0)
    return Worth(
        next((ITEM_POINTS[tag] for tag in ITEM_POINTS if tag in tags), OTHER_ITEM_POINTS),
        essential="power" in tags or "healing" in tags,
        prize="prize" in tags,
        rolled="treasure" in tags,
        line_reward="power" in tags,
    )


def abilities(world: World, named: Container[object]) -> Iterator[tuple[Control | Tile, Ability]]:
    """Yields the controls and tiles that are not `named`, have a tag and do not seem to rest."""
    if world.cat.statuses and ACTION not in named and world.cat.is_under("armed"):
        yield ACTION, MELEE
    for control in world.rules.table(Control).values():
        if "burst" in control.tags and control not in named:
            buttons = gathered(world.rules.hooks.hud(world=world))
            if all(each.control != control.id or each.fraction is None for each in buttons):
                yield control, BURST
    for tile in world.layers:
        if "stunner" in tile.tags and tile not in named:
            animation = world.tile_poses.get(tile)
            if not animation or animation.until <= world.tick:
                yield tile, STUN


def add_charges(world: World, charges: dict[Actor, Charge | None]) -> None:
    """Adds each other `charger` that stands in an animation, or is outrunning its walk."""
    for enemy in world.actors:
        if "charger" in enemy.tags and enemy not in charges:
            # A step at walking speed may be a tick short, from rounding.
            is_fast = (enemy.until - enemy.since + 1) * world.speed(enemy) < TICKS_PER_SECOND
            is_warning = enemy.pose.until > world.tick and not enemy.gait
            if is_fast or is_warning:
                charges[enemy] = Charge(enemy.pose.until, CHARGE_SPEED)
