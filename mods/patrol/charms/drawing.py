"""Draws the worn charms on the HUD, and what they have put on the board."""

from collections.abc import Iterator

from nyango import TILE_PIXELS, Actor, Box, Drawable, HudItem, Sprite, Text, World, ticks

from ..board import lane, sides
from .cascade import Wearing, Worn, power, wearing
from .ghosts import STEP_TICKS, Ghosts
from .lines import ropes
from .marks import shown_marks
from .movement import HASTY, SHIELDED, SLOWING, is_charging
from .pouch import held
from .rolling import pullable
from .triggering import is_ready, is_spent
from .wording import EMPTY_ICON

LIT_TICKS = ticks(400)
FADING_TICKS = ticks(1000)
SLOTS_A_ROW = 5
SHORTEST_GAUGED_MS = 1000
STRIP_TICKS = ticks(1800)
STRIP_ICONS = 11
COUNT_WIDTH = 28


def readings(world: World) -> Iterator[HudItem]:
    """Yields the slots, then any set bonus. Each jumps as it goes off, or is dim if it cannot."""
    shown = [(worn.icon, _flash(world, worn), _gauge(world, worn)) for worn in wearing(world)]
    filled, slots = len(held(world.run)), world.setting("patrol.charms.slots")
    shown[filled:filled] = [(EMPTY_ICON, 0.0, None)] * (slots - filled)
    for first in range(0, len(shown), SLOTS_A_ROW):
        icons, flashes, gauges = zip(*shown[first : first + SLOTS_A_ROW], strict=True)
        yield HudItem("status", icons, flashes=flashes, gauges=gauges)


def _flash(world: World, worn: Worn) -> float:
    if (age := world.tick - worn.lit_at) < LIT_TICKS:
        return 1 - age / LIT_TICKS
    return 0 if is_ready(world, worn) and (worn.power or not is_spent(worn)) else -1


def _gauge(world: World, worn: Worn) -> float | None:
    """Returns how near a charm that mends, rests or counts is to going off again."""
    if worn.record.mending:
        return 1 - worn.record.mending / max(worn.number, worn.record.mending)
    if worn.power == "echo" and worn.number > 1:
        return worn.count % worn.number / (worn.number - 1)
    if not worn.rule or is_spent(worn):
        return None
    trigger = worn.rule.trigger
    if trigger.rest_ms >= SHORTEST_GAUGED_MS and world.tick < worn.rests_until:
        return 1 - (worn.rests_until - world.tick) / ticks(trigger.rest_ms)
    return worn.count % trigger.every / (trigger.every - 1) if trigger.every > 1 else None


def under(world: World, now: float) -> Iterator[Sprite]:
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
    if world.outcome == "playing":
        yield from _afterimages(world, now)
        yield from _sweeps(world, now)


def _afterimages(world: World, now: float) -> Iterator[Sprite]:
    """Trails a cat that is hasty, or whose dash is safe."""
    cat, way = world.cat, world.cat.facing
    if cat.busy and world.tick <= cat.until and (HASTY in cat.statuses or is_charging(world)):
        x, y = _pixels(cat, now)
        for behind, alpha in ((14, 0.3), (7, 0.55)):
            at = x - way.dx * behind, y - way.dy * behind
            yield Sprite(f"{cat.sprite}.dash_{way}", *at, alpha=alpha, flash=0.6)


def _sweeps(world: World, now: float) -> Iterator[Sprite]:
    """Shows how wide a rolling ball hits."""
    for ball in world.tagged("rollable") if power(world, "sweep") else ():
        x, y = _pixels(ball, now)
        for way in sides(ball.facing) if ball.busy and ball.gait == "roll" else ():
            at = x + way.dx * TILE_PIXELS, y + way.dy * TILE_PIXELS
            yield Sprite(f"patrol_charm_fx.sweep_{ball.facing}", *at)


def _pixels(actor: Actor, now: float) -> tuple[float, float]:
    column, row = actor.position(now)
    return column * TILE_PIXELS, row * TILE_PIXELS


def over(world: World, now: float) -> Iterator[Drawable]:
    for ghost in world.state(Ghosts).flying if world.outcome == "playing" else ():
        (x, y), way = ghost.cell.pixels, ghost.direction
        pixels = TILE_PIXELS * min((now - ghost.since) / STEP_TICKS, 1)
        for behind, alpha in ((10, 0.25), (5, 0.5), (0, 1.0)):
            at = pixels - behind
            yield Sprite("patrol_charm_fx.ghost", x + way.dx * at, y + way.dy * at, alpha=alpha)
    for clip, actor in _badges(world):
        yield Sprite(f"patrol_charm_fx.{clip}", *_pixels(actor, now))
    yield from _strip(world, now)


def _badges(world: World) -> Iterator[tuple[str, Actor]]:
    """Yields each actor that a charm has changed, with the clip that shows it."""
    if SHIELDED in world.cat.statuses:
        yield "shield", world.cat
    if SLOWING in world.cat.statuses:
        yield from (("slow", enemy) for enemy in world.enemies)
    if power(world, "pounce"):
        yield from (("paw", enemy) for enemy in world.enemies if world.is_stunned(enemy))
    if any(worn.record.charm.design == "iron_ball" for worn in wearing(world)):
        yield from (("studs", ball) for ball in world.tagged("alignable") if not ball.airborne)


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
