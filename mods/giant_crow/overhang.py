"""The boss is drawn far larger than its one cell, so what it covers is shown through it."""

from collections.abc import Iterator

from nyango import TILE_PIXELS, Actor, Sprite, World

from .attacks import Attack, is_flying

ACROSS, ABOVE = 2, 2
"""How many cells its picture reaches to each side, and upward."""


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
