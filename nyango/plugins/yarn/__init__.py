"""Balls of yarn roll when they are pushed, and knock over the enemies in their way.

It rolls any body that is tagged `rollable`, unless a status tagged `pinned` holds it.
"""

from collections.abc import Iterator

import attrs

from nyango import (
    Actor,
    Cell,
    Direction,
    Push,
    Setup,
    Sprite,
    Words,
    World,
    hookimpl,
    state,
    ticks,
    words,
)
from nyango.plugins.yarn.config import YARN, Settings
from nyango.plugins.yarn.course import PREDICTION, enemy_in, onward, preview
from nyango.plugins.yarn.leeway import LEEWAY
from nyango.plugins.yarn.placing import GUARANTEES, STEPS

__all__ = ["GUARANTEES", "LEEWAY", "PREDICTION", "STEPS", "YARN", "Settings"]

ICON = "yarn"


@state
class Roll:
    turns: list[Push] = attrs.Factory(list)
    defeats: int = 0
    met: list[int] = attrs.Factory(list)


@state
class Jam:
    """The latest blocked pushes of one ball."""

    count: int = 0
    last_push: tuple[int, int] = (0, 0)


@hookimpl
def on_push(world: World, pusher: Actor, cell: Cell, direction: Direction) -> bool | None:
    ball = world.actor_at(cell)
    if ball is None or "rollable" not in ball.tags:
        return None
    if ball.busy:
        return True
    if ball.is_under("pinned"):
        wobble(world, ball)
    elif is_blocked(world, ball, cell.step(direction)):
        jam(world, ball, pusher)
    else:
        world.sound("yarn_push")
        ball.states[Roll] = Roll()
        roll(world, ball, direction)
    return True


def is_blocked(world: World, ball: Actor, cell: Cell) -> bool:
    return not world.can_enter(ball, cell) and not enemy_in(world, cell)


def roll(world: World, ball: Actor, direction: Direction) -> None:
    ahead = ball.cell.step(direction)
    if enemy := enemy_in(world, ahead):
        strike(world, ball, enemy, direction)
    speed = world.settings(Settings).speed
    if not world.move(ball, direction, speed, roll_on, direction, gait="roll"):
        stop(world, ball)


def roll_on(world: World, ball: Actor, direction: Direction) -> None:
    if step := onward(world, ball, ball.cell, direction, ball.state(Roll).turns):
        if step.at != ball.cell:
            world.place(ball, step.at)
        roll(world, ball, step.direction)
    else:
        stop(world, ball)


def stop(world: World, ball: Actor) -> None:
    world.sound("yarn_stop")
    world.pose(ball, "wobble", 250)
    world.emit("on_rest", actor=ball)


def strike(world: World, ball: Actor, enemy: Actor, direction: Direction) -> None:
    config, journey = world.settings(Settings), ball.state(Roll)
    if enemy.id in journey.met:
        return
    journey.met.append(enemy.id)
    # One that is only stepping into the lane is caught too: a near miss would feel like a cheat.
    world.place(enemy, ball.cell.step(direction), ms=60)
    world.sound("yarn_hit")
    hurt = world.damage(enemy, config.damage, "yarn", ball, journey.defeats + 1, direction)
    if enemy.gone:
        journey.defeats += 1
    elif hurt or not config.damage:
        world.stun(enemy, config.stun_ms, cause="yarn")


def jam(world: World, ball: Actor, pusher: Actor) -> None:
    config, stuck = world.settings(Settings), ball.state(Jam)
    in_a_row = stuck.last_push == (pusher.id, pusher.pushes - 1)
    stuck.count = stuck.count + 1 if in_a_row else 1
    stuck.last_push = pusher.id, pusher.pushes
    if 0 < config.hop_after <= stuck.count and (
        landing := world.fresh_cell(ball, world.random("yarn"), config.lane)
    ):
        stuck.count = 0
        world.hop(ball, landing)
        world.sound("yarn_hop")
    else:
        wobble(world, ball)


def wobble(world: World, ball: Actor) -> None:
    world.pose(ball, "wobble", 250)
    world.sound("yarn_wobble")


@hookimpl
def can_defeat(setup: Setup) -> bool:
    config = setup.settings(Settings)
    balls = YARN.glyph in setup.plan.board if setup.plan.board else config.most > 0
    return balls and config.damage > 0


def faced_ball(world: World) -> Actor | None:
    cat = world.cat
    ball = None if cat.heading else world.actor_at(cat.cell.step(cat.facing))
    return ball if ball and "rollable" in ball.tags and not ball.busy else None


@hookimpl
def draw_under(world: World) -> Iterator[Sprite]:
    """Previews where the ball that the cat faces would stop."""
    ball = faced_ball(world)
    if ball and not ball.is_under("pinned") and world.outcome == "playing":
        yield from preview(world, ball, world.cat.facing)


@hookimpl
def tip(world: World) -> Words | None:
    if ball := faced_ball(world):
        will_hop = ball.state(Jam).count and world.settings(Settings).hop_after
        return words("tip.jam" if will_hop else "tip.push")
    return words("tip.push") if world.tick > ticks(4000) and world.tagged("rollable") else None
