"""Draws the worn charms on the HUD, and what they have put on the board."""

from collections.abc import Iterator

from nyango import TILE_PIXELS, Box, Drawable, HudItem, Sprite, Text, World, ticks

from .blows import lane
from .cascade import Wearing, Worn, power, wearing
from .ghosts import STEP_TICKS, Ghosts
from .lines import ropes
from .marks import shown_marks
from .movement import SHIELDED, SLOWING
from .pouch import held
from .rolling import pullable
from .triggering import is_ready, is_spent
from .wording import EMPTY_ICON

LIT_TICKS = ticks(400)
FADING_TICKS = ticks(1000)
SLOTS_A_ROW = 5
STRIP_TICKS = ticks(1800)
STRIP_ICONS = 11
COUNT_WIDTH = 28


def readings(world: World) -> Iterator[HudItem]:
    """Yields the slots, then any set bonus. A charm jumps as it goes off, and is dim while it cannot."""
    shown = [(worn.icon, _flash(world, worn)) for worn in wearing(world)]
    filled = len(held(world.run))
    shown[filled:filled] = [(EMPTY_ICON, 0.0)] * (world.setting("patrol.charms.slots") - filled)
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


def over(world: World, now: float) -> Iterator[Drawable]:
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
    yield from _strip(world, now)


def _strip(world: World, now: float) -> Iterator[Drawable]:
    """Spells out the latest cascade on the bottom wall, where it hides nothing that matters."""
    cascade = world.state(Wearing).shown
    if not cascade or (age := now - cascade.latest) >= STRIP_TICKS:
        return
    icons, alpha = cascade.icons[-STRIP_ICONS:], min(1.0, 5 * (1 - age / STRIP_TICKS))
    width = TILE_PIXELS * len(icons) + COUNT_WIDTH
    left, top = (world.grid.width * TILE_PIXELS - width) // 2, (world.grid.height - 1) * TILE_PIXELS
    yield Box(left - 3, top - 1, width + 6, TILE_PIXELS + 2, "ink", 0.85 * alpha)
    for place, icon in enumerate(icons):
        lift = max(0, 6 - age) if place == len(icons) - 1 else 0
        yield Sprite(icon, left + TILE_PIXELS * place, top - lift, alpha=alpha)
    count = f"x{len(cascade.icons)}"
    yield Text(count, left + width, top + 2, "yellow", "digits", "right", alpha=alpha)
