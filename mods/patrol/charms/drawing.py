"""Draws the worn charms on the HUD, and what they have put on the board."""

from collections.abc import Iterator

from nyango import TILE_PIXELS, HudItem, Sprite, World, ticks

from .blows import lane
from .cascade import Worn, power, wearing
from .footwork import SHIELDED, SLOWING
from .ghosts import STEP_TICKS, Ghosts
from .lines import ropes
from .marks import shown_marks
from .rolling import pullable
from .triggering import is_ready, is_spent
from .wording import EMPTY_ICON

LIT_TICKS = ticks(400)
FADING_TICKS = ticks(1000)
SLOTS_A_ROW = 5


def readings(world: World) -> Iterator[HudItem]:
    """Yields the slots. A charm jumps as it goes off, and is dim while it cannot."""
    shown = [(worn.icon, _flash(world, worn)) for worn in wearing(world)]
    shown += [(EMPTY_ICON, 0.0)] * (world.setting("patrol.charms.slots") - len(shown))
    for first in range(0, len(shown), SLOTS_A_ROW):
        icons, flashes = zip(*shown[first : first + SLOTS_A_ROW], strict=True)
        yield HudItem("status", icons, flashes=flashes)


def _flash(world: World, worn: Worn) -> float:
    if (age := world.tick - worn.lit_at) < LIT_TICKS:
        return 1 - age / LIT_TICKS
    return 0 if is_ready(world, worn) and (worn.power or not is_spent(worn)) else -1


def under(world: World) -> Iterator[Sprite]:
    for cell, mark in shown_marks(world):
        alpha = min(1.0, (mark.until - world.tick) / FADING_TICKS + 0.2)
        yield Sprite(f"patrol_charm_fx.{mark.kind}", *cell.pixels, alpha=alpha)
    if rope := power(world, "wire"):
        alpha = 1.0 if is_ready(world, rope) else 0.3
        for cell, axis in ropes(world):
            yield Sprite(f"patrol_charm_fx.rope_{axis}", *cell.pixels, alpha=alpha)
    cat = world.cat
    if world.outcome == "playing" and not cat.heading and (ball := pullable(world, cat.facing)):
        for cell in lane(world, cat.cell, cat.facing):
            yield Sprite("mark.dot", *cell.pixels)
        yield Sprite("mark.stop", *ball.cell.pixels)


def over(world: World, now: float) -> Iterator[Sprite]:
    for ghost in world.state(Ghosts).flying if world.outcome == "playing" else ():
        (x, y), way = ghost.cell.pixels, ghost.direction
        pixels = TILE_PIXELS * min((now - ghost.since) / STEP_TICKS, 1)
        for behind, alpha in ((10, 0.25), (5, 0.5), (0, 1.0)):
            at = pixels - behind
            yield Sprite("patrol_charm_fx.ghost", x + way.dx * at, y + way.dy * at, alpha=alpha)
    statuses = world.cat.statuses
    marked = [("shield", world.cat)] if SHIELDED in statuses else []
    marked += [("slow", enemy) for enemy in world.enemies if SLOWING in statuses]
    for clip, actor in marked:
        column, row = actor.position(now)
        yield Sprite(f"patrol_charm_fx.{clip}", column * TILE_PIXELS, row * TILE_PIXELS)
