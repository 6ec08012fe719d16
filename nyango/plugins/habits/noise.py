"""Birds hunt by ear. They run to where the cat last pushed something, which lets it lure them."""

from nyango import Actor, World, roam
from nyango.plugins.habits import nap
from nyango.plugins.habits.alerts import call_birds, is_near_cat, startle
from nyango.plugins.habits.config import Settings


def make_noise(world: World) -> None:
    cell, earshot = world.cat.cell, world.settings(Settings).earshot
    world.effect("fx.howl", cell)
    call_birds(world, cell, earshot, spot=cell)
    for sleeper in nap.sleepers(world):
        if sleeper.cell.distance(cell) <= earshot:
            nap.wake(world, sleeper)


def listen(world: World, bird: Actor) -> None:
    if is_near_cat(world, bird):
        startle(world, bird)
    else:
        roam(world, bird)
