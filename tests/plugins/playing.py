"""Small boards for the rule tests, played with numbers that tuning the defaults leaves alone."""

from nyango.engine.core.command import IDLE, Command, Direction
from nyango.testing import scenario

UP, DOWN, LEFT, RIGHT = (Direction(name) for name in ("up", "down", "left", "right"))
LOOT = ("fishbone", "koban", "matatabi", "milk")
NO_LOOT = {f"{item}.drop_rate": 0 for item in LOOT} | {"koban.heavy_drop_rate": 0}
STILL = {"crow.speed": 0, "dog.speed": 0}
SURE_NAIL = {"nail.drop_rate": 1, "nail.drop_cap": 1}
STARTING = {
    "cat.speed": 5,
    "cat.lives": 3,
    "cat.most_lives": 5,
    "cat.grace_ms": 2000,
    "cat.streak_cap": 8,
    "yarn.speed": 16,
    "yarn.damage": 1,
    "yarn.stun_ms": 1000,
    "yarn.hop_after": 3,
    "align.hold_ms": 3000,
    "align.points": 1000,
    "churu.points": 3000,
    "churu.daze_ms": 500,
    "sand.points": 10,
    "tree.rest_ms": 2000,
    "nail.drop_cap": 0.14,
    "crow.speed": 4,
    "crow.points": 400,
    "crow.hunters": 2,
    "crow.turn_ms": 4000,
    "crow.sight": 6,
    "crow.caw_ms": 400,
    "crow.charge_speed": 9,
    "crow.daze_ms": 500,
    "dog.speed": 2,
    "dog.points": 1000,
    "dog_dig.dig_ms": 800,
    "dash.cells": 3,
    "dash.speed": 12,
    "dash.rest_ms": 1500,
    "fishbone.points": 500,
    "milk.lives": 1,
    "matatabi.factor": 1.5,
    "matatabi.lasts_ms": 8000,
    "wipeout.points": 3000,
    "clock.limit_ms": 60_000,
    "clock.points": 20,
    "koban.bonus_ms": 20_000,
}


def walled(picture):
    """A board from rows that are parted by spaces. One with no rim is given one."""
    rows = picture.split()
    if not rows[0].startswith("#"):
        edge = "#" * (len(rows[0]) + 2)
        rows = [edge, *(f"#{row}#" for row in rows), edge]
    return "\n".join(rows)


def start(picture, changes=None, **keys):
    return scenario(walled(picture), STARTING | NO_LOOT | (changes or {}), **keys)


def hold(world, count, direction=None):
    for _ in range(count):
        world.step(Command(direction))


def press(world, control="action", direction=None):
    world.step(Command(direction, (control,)))


def ticks_until(world, condition, command=IDLE, limit=2000):
    """Plays up to the first tick after which `condition` holds, and counts the ticks."""
    for count in range(limit):
        if condition():
            return count
        assert world.outcome == "playing", f"the stage was {world.outcome} first"
        world.step(command)
    raise AssertionError(f"it did not happen in {limit} ticks")


def statuses(world):
    return {status.id for status in world.cat.statuses}


def items(world):
    return [pickup.kind.id for pickup in world.items.values()]


def balls(world):
    return {ball.cell for ball in world.tagged("rollable")}


def has_line(cells):
    return any(
        cell.step(way) in cells and cell.step(way, 2) in cells
        for cell in cells
        for way in (RIGHT, DOWN)
    )
