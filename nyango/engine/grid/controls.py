"""Turns commands into the cat's steps, forgiving a press that comes a little early or late."""

from nyango.engine.core.command import Command, Direction
from nyango.engine.core.plugin import Control
from nyango.engine.core.time import millis, ticks
from nyango.engine.grid.actors import Actor
from nyango.engine.grid.state import WorldState
from nyango.engine.grid.verbs import motion, stepping

ACTION = Control("action", keys=("SPACE", "Z", "J"), buttons=("a",), icon="icon.action")
BUFFER_TICKS = ticks(130)
LATE_TURN = 0.4
PUSH_POSE_MS = 200


def drive(world: WorldState, command: Command) -> None:
    cat, pad, now = world.cat, world.pad, world.tick
    direction, pressed, _, held = command
    if pressed or held or pad.down:
        _track_held(world, (*pressed, *held))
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


def postpone_input(world: WorldState) -> None:
    """Keeps the cat still for this tick, and a tap or a push that is waiting for the next."""
    motion.occupy(world, world.cat, millis(1))
    world.pad.tapped_until += 1
    if ACTION.id in world.pad.presses:
        world.pad.presses[ACTION.id] += 1


def drop_input(world: WorldState) -> None:
    """Forgets the taps and presses that have not had their effect yet."""
    world.pad.tapped = None
    world.pad.presses.clear()


def _track_held(world: WorldState, controls: tuple[str, ...]) -> None:
    """Notes what is down, and tells of what has come up. The quickest tap lasts one tick."""
    down = world.pad.down
    for control in [each for each in down if each not in controls]:
        world.emit("on_control_release", control=control, ms=millis(world.tick - down.pop(control)))
    for control in controls:
        down.setdefault(control, world.tick)


def _offer_presses(world: WorldState, cat: Actor, direction: Direction | None) -> None:
    presses = world.pad.presses
    for control, last_tick in list(presses.items()):
        if not cat.plan:
            cat.facing = direction or cat.facing
        elif not cat.steerable:
            return
        if world.tick > last_tick or world.rules.direct["on_control"](world, control):
            del presses[control]
        elif control == ACTION.id and not cat.plan and world.is_solid(cat.cell.step(cat.facing)):
            del presses[control]
            world.pose(cat, "push", PUSH_POSE_MS)
            motion.push(world, cat, cat.facing)
            # Whoever turns and pushes means to push, not to follow.
            world.pad.tapped = None
            motion.occupy(world, cat, millis(1))


def _walk(world: WorldState, cat: Actor, direction: Direction) -> None:
    world.pad.tapped = None
    if stepping.move(world, cat, direction, motion.speed(world, cat)):
        cat.steerable, world.pad.step_ticks = True, cat.until - cat.since


def _change_course(world: WorldState, cat: Actor, direction: Direction) -> None:
    pad = world.pad
    if direction is cat.facing.opposite:
        if stepping.turn_back(world, cat, pad.step_ticks):
            pad.tapped, cat.steerable = None, True
        return
    # After turning back, the cat has yet to reach the cell behind it, so no turn there is late.
    retracing = cat.until - cat.since < pad.step_ticks
    if cat.heading and not retracing and world.tick - cat.since <= LATE_TURN * pad.step_ticks:
        # With this turning shut and the next one open, the player is early, not late.
        can_go = motion.can_enter(world, cat, cat.cell.step(direction))
        if can_go or not motion.can_enter(world, cat, cat.heading.step(direction)):
            motion.halt(world, cat)
            _walk(world, cat, direction)
