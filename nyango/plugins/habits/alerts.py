"""What the habits share: startling an enemy, and sending it to a spot."""

from collections.abc import Iterator

from nyango import Actor, Cell, Effect, Sprite, Status, World, chase, state
from nyango.plugins.habits.config import Settings

ROUSED = Status("startled", tags={"roused"})
SENT = Status("sent")


@state
class Alert:
    due: bool = False
    """It is startled as soon as it has finished its step."""
    spot: Cell | None = None
    """Where it is to run. With none, it goes for the cat."""


def is_bird(enemy: Actor) -> bool:
    return "gang" in enemy.tags and "bird" in enemy.tags


def is_dog(enemy: Actor) -> bool:
    return "gang" in enemy.tags and "bird" not in enemy.tags


def is_idle(enemy: Actor) -> bool:
    return not enemy.is_under("roused") and SENT not in enemy.statuses


def is_near_cat(world: World, enemy: Actor) -> bool:
    return enemy.cell.distance(world.cat.cell) <= world.settings(Settings).near


def call_birds(world: World, source: Cell, reach: int, spot: Cell | None = None) -> None:
    """Alerts the birds that are nearest to `source`."""
    birds = [e for e in world.actors if is_bird(e) and e.cell.distance(source) <= reach]
    birds.sort(key=lambda bird: bird.cell.distance(source))
    for bird in birds[: world.settings(Settings).callers]:
        alert = bird.state(Alert)
        alert.due, alert.spot = is_idle(bird), spot


def warn(world: World, enemy: Actor) -> None:
    """Has an enemy stop and stare, so that the player sees it coming."""
    ms = world.settings(Settings).warning_ms
    enemy.facing = enemy.cell.facing(world.cat.cell)
    world.occupy(enemy, ms)
    world.pose(enemy, "idle", ms)
    x, y = enemy.cell.pixels
    world.cue(Effect("fx.alert", x, y - 4, ms))
    world.sound("caw" if is_bird(enemy) else "bark", volume=0.6)


def startle(world: World, bird: Actor, spot: Cell | None = None) -> None:
    """Sets a bird after the cat, or off to a spot, once it has given warning."""
    config, alert = world.settings(Settings), bird.state(Alert)
    alert.due, alert.spot = False, spot
    world.give(bird, SENT if spot else ROUSED, config.warning_ms + config.hunt_ms)
    warn(world, bird)


def answer(world: World, bird: Actor) -> bool:
    """Has a bird heed an alert, or run on to its spot. Says whether it had either to do."""
    config, alert = world.settings(Settings), bird.state(Alert)
    if alert.due:
        startle(world, bird, alert.spot)
    elif SENT not in bird.statuses:
        return False
    elif alert.spot and bird.cell.distance(alert.spot) > 1 and not is_near_cat(world, bird):
        chase(world, bird, alert.spot)
    else:
        # It has been seen running all the way, so it needs no second warning.
        world.take(bird, SENT)
        world.give(bird, ROUSED, config.hunt_ms)
        chase(world, bird)
    return True


def spots(world: World) -> Iterator[Sprite]:
    """Marks where birds are running to."""
    for spot in {each.state(Alert).spot for each in world.actors if SENT in each.statuses}:
        if spot:
            yield Sprite("mark.target", *spot.pixels)
