"""Draws what goes over any boss: its guard, its bar, and what its large picture would hide."""

from collections.abc import Iterator

from nyango import TILE_PIXELS, Actor, Box, Drawable, Enemy, Sprite, Text, World

from .attacks import Attack, is_flying
from .config import PHASES
from .fights import GUARDED

BAR_WIDTH = 144
ACROSS, ABOVE = 2, 2
"""How many cells its picture reaches to each side, and upward."""


def draw_boss(world: World, boss: Actor, row: int, now: float) -> Iterator[Drawable]:
    """Draws a boss's guard, bar and overlaps. `row` counts the bosses before it."""
    yield from show_through(world, boss, now)
    if GUARDED in boss.statuses and not is_flying(world, boss):
        x, y = boss.position(now)
        yield Sprite("giant_crow_guard", x * TILE_PIXELS, y * TILE_PIXELS)
    yield from health_bar(world, boss, top=3 + 13 * row)


def show_through(world: World, boss: Actor, now: float) -> Iterator[Sprite]:
    """Yields the corners of the boss's cell, and faint copies of the marks and actors behind it."""
    if is_flying(world, boss) or world.outcome != "playing":
        return
    left, top = boss.position(now)

    def is_covered(x: float, y: float) -> bool:
        return abs(x - left) <= ACROSS and -ABOVE <= y - top <= 0

    for cell in () if world.is_stunned(boss) else boss.state(Attack).marks:
        if abs(cell.x - left) <= ACROSS + 1 and -ABOVE <= cell.y - top <= 1:
            yield Sprite("giant_crow_fx.danger", *cell.pixels, alpha=0.45)
    yield Sprite("giant_crow_cell", left * TILE_PIXELS, top * TILE_PIXELS)
    for actor in (*world.actors, world.cat):
        x, y = actor.position(now)
        if actor.kind is not boss.kind and not actor.airborne and is_covered(x, y):
            gait = actor.gait if actor.position(now + 1) != (x, y) else "idle"
            clip = actor.pose.clip if now < actor.pose.until else gait
            sprite = f"{actor.sprite}.{clip}_{actor.facing}"
            yield Sprite(sprite, x * TILE_PIXELS, y * TILE_PIXELS, alpha=0.8)


def health_bar(world: World, boss: Actor, top: int) -> Iterator[Drawable]:
    """Draws any boss's bar along the top wall, with phase notches and the sprite `ID_icon`."""
    assert isinstance(boss.kind, Enemy)
    left = (world.grid.width * TILE_PIXELS - BAR_WIDTH) // 2
    filled = round(BAR_WIDTH * boss.hp / world.settings(boss.kind.stats).hp)
    # A boss by the top wall stands behind it, so then only a thin strip is drawn.
    height = 3 if boss.cell.y <= 1 else 8
    yield Box(left - 2, top - 2, BAR_WIDTH + 4, height + 4, "ink")
    yield Box(left - 1, top - 1, BAR_WIDTH + 2, height + 2, "cream")
    yield Box(left, top, BAR_WIDTH, height, "night")
    yield Box(left, top, filled, height, "red")
    yield Box(left, top, filled, height // 4, "pink")
    for notch in range(1, PHASES):
        yield Box(left + BAR_WIDTH * notch // PHASES, top, 1, height, "cream")
    yield Sprite(f"{boss.kind.id}_icon", left - 16, top - 4)
    yield Text(str(boss.hp), left + BAR_WIDTH + 5, top - 2, font="digits")
