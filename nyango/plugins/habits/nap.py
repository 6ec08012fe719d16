"""Sleepers are harmless. They wake one by one, or sooner if they are disturbed."""

from nyango import Actor, Status, World, ticks
from nyango.plugins.habits.alerts import is_bird, is_dog, is_near_cat, warn
from nyango.plugins.habits.config import Settings

ASLEEP = Status("asleep", tags={"drowsy"})
WAKING = Status("waking", tags={"drowsy"})
POSE_MS = 6000


def sleepers(world: World) -> list[Actor]:
    return [enemy for enemy in world.actors if ASLEEP in enemy.statuses]


def put_to_sleep(world: World) -> None:
    config = world.settings(Settings)
    for enemy in world.actors:
        if (config.way == "nap" and is_bird(enemy)) or (config.dogs_sleep and is_dog(enemy)):
            world.give(enemy, ASLEEP)
            world.pose(enemy, "sleep", POSE_MS)
    if sleepers(world):
        world.after(config.wake_ms, wake_nearest)


def wake_nearest(world: World) -> None:
    if left := sleepers(world):
        wake(world, min(left, key=lambda enemy: enemy.cell.distance(world.cat.cell)))
        world.after(world.settings(Settings).wake_ms, wake_nearest)


def wake(world: World, enemy: Actor) -> None:
    world.take(enemy, ASLEEP)
    if not world.is_stunned(enemy):
        world.give(enemy, WAKING, world.settings(Settings).warning_ms)
        warn(world, enemy)


def doze(world: World, enemy: Actor) -> None:
    if is_near_cat(world, enemy) or enemy.is_under("roused"):
        wake(world, enemy)
    elif enemy.pose.until < world.tick + ticks(1000):
        world.pose(enemy, "sleep", POSE_MS)
