"""Lookouts patrol, and see only ahead. One that spots the cat calls the birds around it."""

from collections.abc import Iterator

from nyango import TILE_PIXELS, Actor, Box, Cell, Drawable, Sprite, World, roam
from nyango.plugins.habits.alerts import call_birds, is_bird, is_idle, startle
from nyango.plugins.habits.config import Settings


def beam(world: World, bird: Actor) -> Iterator[Cell]:
    """Yields the cells that a lookout sees."""
    for count in range(1, world.settings(Settings).sight + 1):
        cell = bird.cell.step(bird.facing, count)
        if world.is_solid(cell):
            return
        yield cell


def spots_cat(world: World, bird: Actor) -> bool:
    """Raises the alarm if a lookout sees the cat, and says whether it does."""
    if world.cat.cell not in beam(world, bird):
        return False
    call_birds(world, bird.cell, world.settings(Settings).earshot)
    world.effect("fx.howl", bird.cell)
    startle(world, bird)
    return True


def patrol(world: World, bird: Actor) -> None:
    # It looks round a corner before it takes it, so that it never walks into the cat unannounced.
    if not spots_cat(world, bird) and roam(world, bird):
        spots_cat(world, bird)


def beams(world: World) -> Iterator[Drawable]:
    for bird in world.actors:
        if is_bird(bird) and is_idle(bird) and not world.is_stunned(bird):
            for count, cell in enumerate(beam(world, bird)):
                yield Box(*cell.pixels, TILE_PIXELS, TILE_PIXELS, "yellow", 0.4 * 0.8**count)
                yield Sprite("mark.dot", *cell.pixels, tint="red")
