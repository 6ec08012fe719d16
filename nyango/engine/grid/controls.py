"""Turns commands into the cat's steps, forgiving a press that comes a little early or late."""

from __future__ import annotations

from typing import TYPE_CHECKING

import attrs

from nyango.engine.core.time import millis, ticks
from nyango.engine.grid import motion
from nyango.engine.grid.plugins.cat import ACTION

if TYPE_CHECKING:
    from nyango.engine.core.command import Command, Direction
    from nyango.engine.grid.actors import Actor
    from nyango.engine.grid.world import World

BUFFER_TICKS = ticks(130)
LATE_TURN = 0.4
PUSH_POSE_MS = 200


@attrs.define(on_setattr=attrs.setters.NO_OP)
class Pad:
    """Input that has not had its effect yet."""

    held: Direction | None = None
    tapped: Direction | None = None
    tapped_until: int = 0
    presses: dict[str, int] = attrs.Factory(dict)
    """Each control, with the last tick on which it still counts."""
    step_ticks: int = 0
    """How long the latest step takes from one cell to the next."""


def drive(world: World, command: Command) -> None:
    cat, pad, now = world.cat, world.pad, world.tick
    direction, pressed, _ = command
    if direction is not pad.held:
        pad.held = direction
        if direction:
            pad.tapped, pad.tapped_until = direction, now + BUFFER_TICKS
    elif not (direction or pressed or pad.presses or pad.tapped):
        return
    if now > pad.tapped_until:
        pad.tapped = None
    for control in pressed:
        # A step outlasts the buffer, and a push has to wait for its end.
        step_end = cat.until if cat.steerable and control == ACTION.id else 0
        pad.presses[control] = max(now + BUFFER_TICKS, step_end)
    if cat.plan and not cat.steerable:
        return
    direction = direction or pad.tapped
    if pad.presses:
        _offer_presses(world, cat, direction)
    if direction is None:
        return
    if not cat.plan:
        _walk(world, cat, direction)
    elif cat.steerable and direction is not cat.facing:
        _change_course(world, cat, direction)


def _offer_presses(world: World, cat: Actor, direction: Direction | None) -> None:
    presses = world.pad.presses
    for control, last_tick in list(presses.items()):
        if not cat.plan:
            cat.facing = direction or cat.facing
        elif not cat.steerable:
            return
        if world.tick > last_tick or world.rules.hooks.on_control(world=world, control=control):
            del presses[control]
        elif control == ACTION.id and not cat.plan and world.is_solid(cat.cell.step(cat.facing)):
            del presses[control]
            world.pose(cat, "push", PUSH_POSE_MS)
            world.push(cat, cat.facing)
            # Whoever turns and pushes means to push, not to follow.
            world.pad.tapped = None
            world.occupy(cat, millis(1))


def _walk(world: World, cat: Actor, direction: Direction) -> None:
    world.pad.tapped = None
    if world.move(cat, direction, world.speed(cat)):
        cat.steerable, world.pad.step_ticks = True, cat.until - cat.since


def _change_course(world: World, cat: Actor, direction: Direction) -> None:
    pad = world.pad
    if direction is cat.facing.opposite:
        if motion.turn_back(world, cat, pad.step_ticks):
            pad.tapped, cat.steerable = None, True
        return
    # After turning back, the cat has yet to reach the cell behind it, so no turn there is late.
    retracing = cat.until - cat.since < pad.step_ticks
    if cat.heading and not retracing and world.tick - cat.since <= LATE_TURN * pad.step_ticks:
        # With this turning shut and the next one open, the player is early, not late.
        can_go = world.can_enter(cat, cat.cell.step(direction))
        if can_go or not world.can_enter(cat, cat.heading.step(direction)):
            world.halt(cat)
            _walk(world, cat, direction)
