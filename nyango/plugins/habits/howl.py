"""Birds lie in wait. A dog that scents the cat howls, and they run to cut the cat off."""

from nyango import Actor, Cell, World, state, ticks
from nyango.plugins.habits.alerts import call_birds, is_bird, is_dog, is_near_cat, startle
from nyango.plugins.habits.config import Settings

STEPS_AHEAD = 3


@state
class Breath:
    until: int = 0


def has_dogs(world: World) -> bool:
    return any(map(is_dog, world.actors))


def lurk(world: World, bird: Actor) -> None:
    bird.facing = bird.cell.facing(world.cat.cell)
    if is_near_cat(world, bird):
        startle(world, bird)


def howls(world: World, dog: Actor) -> bool:
    """Starts a howl if one is due, and says whether it has. A stun cuts it short."""
    config, breath = world.settings(Settings), world.state(Breath)
    if world.tick < breath.until or dog.cell.distance(world.cat.cell) > config.scent:
        return False
    if not any(map(is_bird, world.actors)):
        return False
    breath.until = world.tick + ticks(config.breath_ms)
    world.occupy(dog, config.howl_ms, send_birds)
    world.pose(dog, "idle", config.howl_ms)
    world.effect("fx.howl", dog.cell, config.howl_ms)
    world.sound("bark")
    return True


def send_birds(world: World, dog: Actor) -> None:
    spot = way_out(world, dog)
    call_birds(world, spot, world.grid.width + world.grid.height, spot)


def way_out(world: World, dog: Actor) -> Cell:
    """Returns where the cat would be after a few steps away from the dog."""
    cell = world.cat.cell
    for _ in range(STEPS_AHEAD):
        ways = [near for near in world.grid.exits[cell].values() if not world.is_solid(near)]
        cell = max([cell, *ways], key=dog.cell.distance)
    return cell
