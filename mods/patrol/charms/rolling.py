"""Follows each roll of a real ball, and the powers that change one.

A push that meets no enemy ends where it always does. So the generator's route to a line, and the
hints, hold whatever is worn.
"""

from collections.abc import Container

import attrs

from nyango import Actor, Cell, Direction, Hit, World, state

from ..board import can_roll, enemy_in, lane, sides
from .blows import hurt, push, swipe, tell_hit
from .cascade import Act, Moment, cause_at, fresh_act, power
from .marks import lay_thread
from .triggering import set_off, use

REBOUND_MS = 80


@state
class Roll:
    act: Act | None = None
    """What began it; None once it is over."""
    direction: Direction = Direction.UP
    cells: int = 0
    met: list[int] = attrs.Factory(list)
    is_returning: bool = False
    thread: Act | None = None


def begin(world: World, ball: Actor, cell: Cell) -> None:
    """Starts following a ball that has been pushed on this tick, if it has moved or struck."""
    has_struck = enemy_in(world, cell.step(ball.facing)) and not ball.busy
    has_left = ball.heading and ball.since == world.tick
    if has_left or has_struck:
        act = cause_at(world, cell)
        ball.states[Roll] = Roll(act, ball.facing)
        set_off(world, Moment("push", cell, ball.facing, act))


def advance(world: World, ball: Actor, cell: Cell) -> None:
    roll = ball.state(Roll)
    if not (act := roll.act):
        return
    roll.cells += 1
    if ball.facing is not roll.direction:
        _turn(world, ball, cell.step(ball.facing.opposite))
    if spider := power(world, "web"):
        roll.thread = roll.thread or use(world, spider, cell, act)
        lay_thread(world, roll.thread, cell.step(ball.facing.opposite), spider.number)
    sweep(world, act, cell, ball.facing, roll.met)


def _turn(world: World, ball: Actor, cell: Cell) -> None:
    roll, compass = ball.state(Roll), power(world, "seek")
    assert roll.act
    roll.direction = ball.facing
    if compass and cell in world.tiles and "steering" not in world.tiles[cell].tags:
        roll.act = use(world, compass, cell, roll.act)
    set_off(
        world, Moment("turn", cell if cell in world.tiles else ball.cell, ball.facing, roll.act)
    )


def strike(world: World, ball: Actor, hit: Hit) -> None:
    roll, boomerang = ball.state(Roll), power(world, "rebound")
    if roll.act and hit.direction and hit.direction is not roll.direction:
        _turn(world, ball, hit.target.cell.step(hit.direction.opposite))
    act = roll.act or fresh_act()
    roll.met.append(hit.target.id)
    tell_hit(world, act, hit.target, hit.direction, hit.cause, hit.streak)
    if boomerang and roll.is_returning:
        hurt(world, act, hit.target, boomerang.number - 1, hit.direction)


def end(world: World, ball: Actor) -> None:
    roll = ball.state(Roll)
    act, roll.act = roll.act, None
    if not act:
        return
    stop = Moment("stop", ball.cell, roll.direction, act, size=roll.cells)
    set_off(world, stop)
    beside = (world.actor_at(cell) for cell in world.grid.exits[ball.cell].values())
    if "alignable" not in ball.tags:
        return
    if roll.cells and any(each and "alignable" in each.tags and not each.busy for each in beside):
        set_off(world, stop._replace(event="pair"))
    if roll.met and not roll.is_returning and power(world, "rebound"):
        # By then a ball that has made a line is pinned, or has hopped away.
        world.after(REBOUND_MS, _rebound, ball, roll.direction.opposite, act)


def _rebound(world: World, ball: Actor, direction: Direction, before: Act) -> None:
    boomerang, cell, ahead = power(world, "rebound"), ball.cell, ball.cell.step(direction)
    if boomerang and can_roll(ball) and (world.can_enter(ball, ahead) or enemy_in(world, ahead)):
        act = use(world, boomerang, cell, before)
        ball.states[Roll] = Roll(act, direction, is_returning=True)
        set_off(world, Moment("turn", cell, direction, act))
        world.rules.hooks.on_push(world=world, pusher=world.cat, cell=cell, direction=direction)


def seek(
    world: World, cell: Cell, direction: Direction, spared: Container[int] = ()
) -> Direction | None:
    """Returns the way that yarn turns toward an enemy at its side, unless one lies ahead."""
    if not (compass := power(world, "seek")):
        return None

    def sees(way: Direction, reach: int) -> bool:
        enemies = (enemy_in(world, each) for each in lane(world, cell, way, reach))
        return any(enemy and enemy.id not in spared for enemy in enemies)

    if sees(direction, 999):
        return None
    return next((way for way in sides(direction) if sees(way, compass.number)), None)


def sweep(world: World, act: Act, cell: Cell, direction: Direction, met: list[int]) -> None:
    """Hits the enemies on both sides of yarn that is passing through `cell`."""
    if broom := power(world, "sweep"):
        for way in sides(direction):
            if (enemy := enemy_in(world, cell.step(way))) and enemy.id not in met:
                met.append(enemy.id)
                hurt(world, use(world, broom, cell, act), enemy, broom.number, way, "yarn")


def pullable(world: World, direction: Direction) -> Actor | None:
    """Returns the ball that the cat could pull toward it from this way."""
    if not (rod := power(world, "pull")):
        return None
    between = list(lane(world, world.cat.cell, direction, rod.number - 1))
    ball = world.actor_at(between[-1].step(direction)) if between else None
    return ball if can_roll(ball) else None


def pull(world: World, direction: Direction) -> bool:
    rod, ball, cat = power(world, "pull"), pullable(world, direction), world.cat
    if not (rod and ball):
        return False
    swipe(world, direction)
    push(world, use(world, rod, cat.cell, fresh_act()), ball.cell, direction.opposite)
    return True
